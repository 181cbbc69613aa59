/* The path of a ball, for the ball and for those who dodge it. */
#pragma once

#include "world/grid.h"

/* Moves `at` one tile along `course`, or turns `course` if a wall is in the way and returns true.
 */
static inline bool ricochet_advance(const Grid *grid, Point *at, Point *course)
{
    const Point next = {at->x + course->x, at->y + course->y};
    const bool wall_across = grid_footing(grid, (Point){next.x, at->y}) == FOOTING_BLOCKED;
    const bool wall_along = grid_footing(grid, (Point){at->x, next.y}) == FOOTING_BLOCKED;
    if (grid_footing(grid, next) != FOOTING_BLOCKED && !(wall_across && wall_along)) {
        *at = next;
        return false;
    }
    if (wall_across || !wall_along)
        course->x = -course->x;
    if (wall_along || !wall_across)
        course->y = -course->y;
    return true;
}
