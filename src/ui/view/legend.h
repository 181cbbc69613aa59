/* What the glyphs mean, drawn by the code that draws the room. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    Tile tile;
    Item item;
    const char *creature; /* or else a sprite */
    const char *meaning;
} LegendEntry;

/* What it is drawn with. */
typedef struct {
    const Bestiary *bestiary;
    const Sprites *sprites;
    RenderOptions render;
    Theme theme;
    Style text;
} Legend;

/* The sample, and after it the meaning. */
void legend_draw_entry(const Legend *legend, Canvas *canvas, Rect row, const LegendEntry *entry);

/* In two columns. `entries` ends with an empty one. */
void legend_draw(const Legend *legend, Canvas *canvas, Rect area, const LegendEntry entries[]);

enum { LEGEND_MOST = 32 };

/* Those of `entries` that are in the room now, and any other creature there; creatures first.
 * Returns how many. */
int legend_of_room(const Game *game, const LegendEntry entries[], LegendEntry found[LEGEND_MOST]);
