/* A heavy creature, a fox or a relic can put a hero where no anchor leads, so a floor must have a
 * way back from every tile. */
#pragma once

#include "level/map.h"

/* Floods the ground that has none, with the foes on it. False if that would drown anyone else, or
 * the secret room. */
bool pockets_flood(Map *map, const Bestiary *bestiary, Tile liquid);
