/* What the glyphs mean, drawn by the code that draws the room. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    Tile tile;
    Item item;
    const char *creature; /* or else a sprite */
    const char *meaning;
} LegendEntry;

/* `meanings` ends with an empty one. */
void legend_draw(Canvas *canvas, Rect area, const LegendEntry entries[], const Bestiary *bestiary,
                 const Sprites *sprites, RenderOptions render);
