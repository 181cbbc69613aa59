/* The colours of each region: ramps from dark to lit, chosen by eye from the 256. */
#pragma once

#include "content/tiles.h"
#include "term/canvas.h"

enum { RAMP_STEPS = 6 };

typedef Color Ramp[RAMP_STEPS];

typedef struct {
    Ramp floor, speck;
    const char *specks; /* the glyphs of the floor, commonest first */
    Ramp wall_top, wall_face;
    Color slick, gleam;
    Ramp melt, ripple; /* of its lava */
} Palette;

const Palette *theme_palette(Theme theme);

static inline Color ramp_at(const Ramp ramp, int level)
{
    return ramp[clamp_int(level, 0, RAMP_STEPS - 1)];
}
