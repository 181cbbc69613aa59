/* What the glyphs mean, drawn by the code that draws the room. */
#pragma once

#include "ui/view/view.h"

typedef struct {
    Tile tile;
    Item item;
    const char *creature; /* or else a sprite */
    const char *meaning;
} LegendEntry;

/* For a mode that paints some tiles in its own way. */
typedef void TilePainter(const View *view, Point tile);

/* What it is drawn with. */
typedef struct {
    const Bestiary *bestiary;
    const Sprites *sprites;
    RenderOptions render;
    Theme theme;
    TileSize size; /* small or large */
    Style text;
    TilePainter *paint_over; /* may be NULL */
} Legend;

int legend_entry_rows(const Legend *legend, const LegendEntry *entry);

/* The sample, and after it the meaning, in the last of those rows. */
void legend_draw_entry(const Legend *legend, Canvas *canvas, Rect rows, const LegendEntry *entry);

/* In two columns. `entries` ends with an empty one. */
void legend_draw(const Legend *legend, Canvas *canvas, Rect area, const LegendEntry entries[]);

enum { LEGEND_MOST = 32 };

/* The entries of two lists that are in the room now, and any other creature there; creatures first,
 * as the second list describes them. Returns how many. */
int legend_of_room(const Game *game, const LegendEntry *const lists[2],
                   LegendEntry found[LEGEND_MOST]);
