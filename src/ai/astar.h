/* A few steps toward a goal by A*, for crowds: the search is cut short, however large the room. */
#pragma once

#include "world/grid.h"

enum { ASTAR_MAX_TILES = 160 };

/* The first `steps` (at most 14) toward `goal`, or toward the nearest tile to it that the search
 * found, two bits each below a leading 1. */
int32_t astar_plan(const Grid *grid, Point from, Point goal, int steps);

/* Takes the next step off a plan. False if there is none. */
static inline bool astar_next(int32_t *plan, Direction *direction)
{
    if (*plan < DIRECTION_COUNT)
        return false;
    *direction = (Direction)(*plan % DIRECTION_COUNT);
    *plan /= DIRECTION_COUNT;
    return true;
}
