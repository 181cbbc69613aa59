/* Places the items a map leaves to the seed. */
#pragma once

#include "level/map.h"

/* Adds them to `grid`, a copy of the map's. They go only where every hero can get and get away,
 * and never spoil the route that `--check` prints. What does not fit is left out. */
void scatter_items(Grid *grid, const Map *map, uint64_t seed);
