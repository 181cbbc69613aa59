/* Proves a room with pieces, or one for two. Its dead ends are no traps, since they can be rewound.
 */
#pragma once

#include "level/map.h"
#include "level/par.h"
#include "level/solution.h"

/* Those who set out from one of the map's starts. */
Party party_at_start(const Map *map, int start);

Solution puzzle_solve(const Grid *grid, Party party);

/* Of any map, from its first start; NO_PAR if there is no way out, or it is too hard to find in
 * play. */
int par_of_map(const Map *map);
