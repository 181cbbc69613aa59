/* What the glyphs mean, drawn by the code that draws the room. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    Tile tile;
    Item item;
    const char *creature; /* or else a sprite */
    const char *meaning;
} Meaning;

/* `meanings` ends with an empty one. */
void legend_draw(Canvas *canvas, Rect area, const Meaning meanings[], const Bestiary *bestiary,
                 const Sprites *sprites, Look look);
