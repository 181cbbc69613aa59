/* Where a chain lies: straight on, but for a quarter turn at each mirror. */
#pragma once

#include "world/grid.h"

typedef struct {
    Point at;
    Direction heading; /* in which the chain leaves the tile */
} ChainLink;

static inline Direction heading_past(Tile tile, Direction heading)
{
    if (tile == TILE_RISING_MIRROR)
        return (Direction)(DIRECTION_UP - heading);
    return tile == TILE_FALLING_MIRROR ? (Direction)(heading ^ 1) : heading;
}

static inline ChainLink chain_next(const Grid *grid, ChainLink link)
{
    const Point at = point_next(link.at, link.heading);
    return (ChainLink){at, heading_past(grid_tile(grid, at), link.heading)};
}

/* The link `tiles` out along a chain that leaves `from` that way. */
static inline ChainLink chain_link(const Grid *grid, Point from, Direction heading, int tiles)
{
    ChainLink link = {from, heading};
    while (tiles-- > 0)
        link = chain_next(grid, link);
    return link;
}
