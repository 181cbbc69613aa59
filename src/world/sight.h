/* Whether one tile can be seen from another. */
#pragma once

#include "world/grid.h"

/* No wall lies between them; either may be one. It is the same from both ends. */
bool sight_is_clear(const Grid *grid, Point a, Point b);
