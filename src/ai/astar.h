/* A few steps toward a goal by A*, for crowds: the search is cut short, however large the room. */
#pragma once

#include "world/grid.h"

enum { ASTAR_MAX_TILES = 160 };

/* The first `steps` (at most 14) toward `goal`, or toward the nearest tile to it that the search
 * found, in the form of `Actor.route`. */
int32_t astar_route(const Grid *grid, Point from, Point goal, int steps);

/* Takes the next step off a route. False if there is none. */
static inline bool astar_next(int32_t *route, Direction *direction)
{
    if (*route < DIRECTION_COUNT)
        return false;
    *direction = (Direction)(*route % DIRECTION_COUNT);
    *route /= DIRECTION_COUNT;
    return true;
}
