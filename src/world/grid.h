/* The tiles of a room and the items on them. */
#pragma once

#include <stdint.h>

#include "base/point.h"
#include "content/tiles.h"

enum { GRID_MAX_SIDE = 256, GRID_MAX_TILES = GRID_MAX_SIDE * GRID_MAX_SIDE };

typedef struct {
    uint8_t tile; /* Tile */
    uint8_t item; /* Item */
    char letter;  /* which exit this is */
} Square;

typedef struct {
    int32_t width, height;
    Square squares[GRID_MAX_TILES]; /* rows of `width`, so a small room touches little memory */
} Grid;

static inline int grid_area(const Grid *grid)
{
    return grid->width * grid->height;
}

static inline bool grid_contains(const Grid *grid, Point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < grid->width && at.y < grid->height;
}

static inline int grid_index(const Grid *grid, Point at)
{
    return at.y * grid->width + at.x;
}

static inline Point grid_point(const Grid *grid, int index)
{
    return (Point){index % grid->width, index / grid->width};
}

/* Everything outside the grid is void. */
static inline Square grid_square(const Grid *grid, Point at)
{
    return grid_contains(grid, at) ? grid->squares[grid_index(grid, at)] : (Square){0};
}

static inline Tile grid_tile(const Grid *grid, Point at)
{
    return (Tile)grid_square(grid, at).tile;
}

static inline Item grid_item(const Grid *grid, Point at)
{
    return (Item)grid_square(grid, at).item;
}

static inline Footing grid_footing(const Grid *grid, Point at)
{
    return tile_kinds[grid_tile(grid, at)].footing;
}

static inline bool grid_is_firm(const Grid *grid, Point at)
{
    return grid_footing(grid, at) == FOOTING_FIRM;
}

/* `at` must be inside the grid. */
static inline Square *grid_edit(Grid *grid, Point at)
{
    return &grid->squares[grid_index(grid, at)];
}

void grid_copy(Grid *to, const Grid *from);
