/* Vents too far from safety for anyone to reach and leave between two fires. */
#pragma once

#include "world/grid.h"

/* A copy of `grid` with lava in their place, for the caller to free; NULL if it has none. */
Grid *deep_vents_as_lava(const Grid *grid);
