/* Proves a room: what can be reached from a start, and whether the way out always stays open. */
#pragma once

#include "level/map.h"
#include "level/solution.h"

/* For a room without pieces. Creatures are ignored. */
Solution solver_solve(const Grid *grid, Point start);

/* For any room, from one of its starts; in a room for two, from both. It finds par too. Without
 * pieces, the exits stay shut until the map's bosses are beaten. */
Solution solver_solve_map(const Map *map, int start, const Bestiary *bestiary);
