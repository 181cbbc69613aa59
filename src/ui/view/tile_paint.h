/* What the painters of the ground share. */
#pragma once

#include "ui/view/themes.h"
#include "ui/view/view.h"

/* One tile about to be painted. */
typedef struct {
    const View *view;
    const Palette *palette;
    Point tile;
    int size;
    int grain; /* a number of its own, to 255 */
} TilePaint;

/* A half cell of ground, and the glyph for its cell if that is the cell's lower half. */
typedef struct {
    Color color;
    uint32_t glyph; /* 0 for none */
    Color ink;
} Surface;

/* `part` counts columns and half rows from the tile's top left. */
typedef Surface Painter(const TilePaint *paint, Point part);

static inline Tile paint_neighbour(const TilePaint *paint, Direction direction)
{
    return grid_tile(&paint->view->world->grid, point_next(paint->tile, direction));
}

/* The middle of that part, in the room. */
static inline Vector paint_position(const TilePaint *paint, Point part)
{
    /* A small tile has only one row. */
    const Fixed down =
        paint->size == SIZE_SMALL ? FIXED_HALF : (2 * part.y + 1) * FIXED_HALF / paint->size;
    return (Vector){paint->tile.x * FIXED_ONE + (2 * part.x + 1) * FIXED_HALF / paint->size,
                    paint->tile.y * FIXED_ONE + down};
}

/* Whether the part is where a tile's one speck goes. */
static inline bool paint_is_middle(const TilePaint *paint, Point part)
{
    return part.x == (paint->size > SIZE_SMALL) && (paint->size < SIZE_LARGE || part.y >= 2);
}

/* At `percent` of its brightness under the light that falls there. With 256 colours it is left as
 * it is. */
Color paint_lit(const TilePaint *paint, Point part, Color color, int percent);

/* Smooth noise from 0 to 255, in patches about `tiles` across. */
int paint_noise(Vector at, int tiles, int salt);
