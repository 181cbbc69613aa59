#include "world/sight.h"

/* A half goes toward the start, so the line from the other end differs only there. */
static int part_of(int whole, int step, int steps)
{
    const int part = (2 * abs(whole) * step + steps - 1) / (2 * steps);
    return whole < 0 ? -part : part;
}

static bool is_clear_from(const Grid *grid, Point from, Point to)
{
    const Point gap = {to.x - from.x, to.y - from.y};
    const int steps = max_int(abs(gap.x), abs(gap.y));
    for (int step = 1; step < steps; step++) {
        const Point at = {from.x + part_of(gap.x, step, steps),
                          from.y + part_of(gap.y, step, steps)};
        if (tile_kinds[grid_tile(grid, at)].is_wall)
            return false;
    }
    return true;
}

bool sight_is_clear(const Grid *grid, Point a, Point b)
{
    return is_clear_from(grid, a, b) || is_clear_from(grid, b, a);
}
