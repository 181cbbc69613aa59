/* What the painters of the ground share. */
#pragma once

#include "ui/view/themes.h"
#include "ui/view/view.h"

/* One tile about to be painted, a cell at a time. */
typedef struct {
    const View *view;
    const Palette *palette;
    Point tile;
    Glow glow;
    int grain, shimmer;
} Patch;

/* `cell` counts from the tile's first. */
typedef Cell Painter(const Patch *patch, Point cell);

static inline Cell cell_of(uint32_t glyph, Color fg, Color bg)
{
    return (Cell){glyph, style_of(fg, bg)};
}

static inline Tile patch_neighbour(const Patch *patch, Direction direction)
{
    return grid_tile(&patch->view->world->grid, point_next(patch->tile, direction));
}

static inline bool patch_is_last_row(const Patch *patch, Point cell)
{
    return cell.y == patch->view->scale - 1;
}
