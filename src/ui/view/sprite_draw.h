/* Puts a sprite on the view, in whichever of its forms suits the terminal and the size. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    const char *sprite;
    Place place; /* of its tile */
    int frame;
    Direction facing;
    Color color;       /* in place of the sprite's own, if not 0 */
    Color flash;       /* for every pixel, if not 0 */
    bool is_bystander; /* drawn a little dimmer at the large size */
    Color badge;       /* behind it, in place of the sprite's own ground, if not 0 */
    uint32_t glyph;    /* of a creature */
    bool is_outlined;  /* at the large size its badge goes round all of it */
} SpriteDraw;

void sprite_draw(const View *view, SpriteDraw figure);
