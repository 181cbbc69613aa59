/* Puts a sprite on the view, in whichever of its forms suits the look and the scale. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    const char *sprite;
    Point cell; /* top left */
    int frame;
    bool mirrored;
    Color color;    /* in place of the sprite's own, if not 0 */
    Color flash;    /* for every pixel, if not 0 */
    uint32_t glyph; /* of a creature */
} SpriteDraw;

void sprite_draw(const View *view, SpriteDraw figure);
