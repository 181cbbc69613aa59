#include "world/patch.h"

bool patch_holds(const Patch *patch, Point at)
{
    for (int i = patch->count - 1; i >= 0; i--)
        if (point_equal(patch->tiles[i], at))
            return true;
    return false;
}

static void spread(Patch *patch, const Grid *grid, Point from, int steps, Tile barrier)
{
    patch->count = 1;
    patch->tiles[0] = from;
    for (int next = 0; steps > 0 && next < patch->count; steps--) {
        for (const int end = patch->count; next < end; next++) {
            FOR_EACH_DIRECTION (direction) {
                const Point at = point_next(patch->tiles[next], direction);
                if (patch->count < PATCH_MOST && grid_is_firm(grid, at) &&
                    grid_tile(grid, at) != barrier && !patch_holds(patch, at))
                    patch->tiles[patch->count++] = at;
            }
        }
    }
}

void patch_around(Patch *patch, const Grid *grid, Point from, int steps)
{
    spread(patch, grid, from, steps, TILE_VOID);
}

void patch_of_island(Patch *patch, const Grid *grid, Point from)
{
    spread(patch, grid, from, PATCH_MOST, TILE_BRIDGE);
}
