/* The whole room in a few rows of the panel, with its exits and heroes. */
#pragma once

#include "ui/view/view.h"

#define MINIMAP_CAVE_COLOR COLOR(0x62d894, 78)

/* Returns the rows used. */
int minimap_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render);

/* Its two halves, for a mode with marks of its own. The first fits itself to the top of `area`,
 * leaves `spare_rows` below it, and returns where it is. Unless it `is_fine` it has no roads, and
 * with 256 colours no half rows, which cost bytes whenever the panel is repainted. */
Rect minimap_draw_ground(const Grid *grid, Canvas *canvas, Rect area, int spare_rows, bool is_fine,
                         RenderOptions render);
void minimap_mark(Canvas *canvas, Rect map, const Grid *grid, Point tile, uint32_t glyph,
                  Style style);
