/* Open country from noise, as data/wilds.json tunes it: cliffs, roads, and grass with woods. */
#pragma once

#include "base/rng.h"
#include "level/map.h"

/* Clears the map to this size first. */
bool terrain_lay(Map *map, int width, int height, Rng *rng, Problem *problem);
