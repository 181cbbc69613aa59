/* Ground that hangs together: what a blow on it shakes, and an island. */
#pragma once

#include "world/grid.h"

enum { PATCH_MOST = 224 };

typedef struct {
    int count;
    Point tiles[PATCH_MOST]; /* nearest first */
} Patch;

/* `from`, and the firm tiles within `steps` of walking from it. */
void patch_around(Patch *patch, const Grid *grid, Point from, int steps);
/* Likewise at any distance, but by no bridge. */
void patch_of_island(Patch *patch, const Grid *grid, Point from);
bool patch_holds(const Patch *patch, Point at);
