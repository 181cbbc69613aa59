/* Where things are drawn. A cell is twice as tall as wide, so half a row is as tall as a column. */
#pragma once

#include "term/canvas.h"

/* The side of a tile, in columns and in half rows. */
typedef enum { SIZE_SMALL = 2, SIZE_MEDIUM, SIZE_LARGE } TileSize;

/* On the canvas, in columns and half rows. */
typedef struct {
    int x, y;
} Place;

static inline Place place_plus(Place place, Point offset)
{
    return (Place){place.x + offset.x, place.y + offset.y};
}

static inline Place place_of_cell(Point cell)
{
    return (Place){cell.x, 2 * cell.y};
}

/* The first whole cell at or below it. */
static inline Point place_cell(Place place)
{
    return (Point){place.x, (place.y + (place.y & 1)) / 2};
}
