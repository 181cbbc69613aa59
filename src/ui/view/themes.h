/* The colours of each region. Ground is dark and quiet, so that what is on it stands out; only what
 * the hook can hold is light. Each index into the 256 colours is chosen by eye. */
#pragma once

#include "content/tiles.h"
#include "term/canvas.h"

typedef struct {
    Color floor;
    uint8_t lit_floor; /* under a lantern, among the 256 */
    Color speck;
    const char *specks; /* eight glyphs of the floor, each as likely as the next */
    Color wall, wall_face;
    Color slick, gleam;
    Color crust, melt, ripple; /* of its lava, from cool to hot */
} Palette;

const Palette *theme_palette(Theme theme);
