/* How lavishly to draw, given the terminal, the link and the player's wishes. */
#pragma once

#include "match/preferences.h"
#include "term/display.h"

typedef struct {
    bool unicode;
    bool painted;       /* enough glyphs and colours to draw with light and shade */
    bool true_color;    /* and with soft light */
    bool lively;        /* the link can bear flourishes */
    bool moves;         /* motion between tiles, moving light, and effects */
    bool flashes;       /* blinking, and sudden changes of brightness */
    bool paging;        /* scroll a page at a time */
    int shimmer_period; /* beats between changes of animated ground; 0 for none */
} RenderOptions;

static inline RenderOptions render_options_for(const Display *display,
                                               const Preferences *preferences)
{
    static const int shimmer_periods[] = {[STRAIN_NONE] = 1, [STRAIN_SOME] = 3, [STRAIN_HEAVY] = 0};
    return (RenderOptions){
        .unicode = display->unicode,
        .painted = display->unicode && display->depth >= DEPTH_256,
        .lively = display->strain != STRAIN_HEAVY,
        .true_color = display->unicode && display->depth == DEPTH_DIRECT,
        .moves = display->strain != STRAIN_HEAVY && !preferences->reduced_motion,
        .flashes = !preferences->reduced_motion,
        .paging = display->strain != STRAIN_NONE,
        .shimmer_period = preferences->reduced_motion ? 0 : shimmer_periods[display->strain],
    };
}
