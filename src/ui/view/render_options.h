/* How lavishly to draw, given the terminal, the link and the player's wishes. */
#pragma once

#include "match/preferences.h"
#include "term/display.h"

typedef struct {
    bool unicode;
    bool painted;       /* enough glyphs and colours to draw with light and shade */
    bool lively;        /* motion between tiles, moving light and flourishes */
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
        .flashes = !preferences->reduced_motion,
        .paging = display->strain != STRAIN_NONE,
        .shimmer_period = preferences->reduced_motion ? 0 : shimmer_periods[display->strain],
    };
}
