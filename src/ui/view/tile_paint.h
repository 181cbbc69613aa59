/* What the painters of the ground share. */
#pragma once

#include "ui/view/themes.h"
#include "ui/view/view.h"

/* One tile about to be painted, a cell at a time. */
typedef struct {
    const View *view;
    const Palette *palette;
    Point tile;
    TileLight glow;
    int grain, shimmer;
} TilePaint;

/* `cell` counts from the tile's first. */
typedef Cell Painter(const TilePaint *paint, Point cell);

static inline Cell cell_of(uint32_t glyph, Color fg, Color bg)
{
    return (Cell){glyph, style_of(fg, bg)};
}

static inline Tile paint_neighbour(const TilePaint *paint, Direction direction)
{
    return grid_tile(&paint->view->world->grid, point_next(paint->tile, direction));
}

static inline bool paint_is_last_row(const TilePaint *paint, Point cell)
{
    return cell.y == paint->view->scale - 1;
}
