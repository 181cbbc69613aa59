/* Who lives where in the Wilds. */
#pragma once

#include "base/rng.h"
#include "level/map.h"

/* Any kind that is at home there, and met by that floor of its cave. */
KindId wildlife_pick(const Bestiary *bestiary, Rng *rng, Home home, int floor);

/* Puts its pack on the vacant floor round a tile. Returns how many there was room for. */
int wildlife_settle(Map *map, const Bestiary *bestiary, KindId kind, Point around);
