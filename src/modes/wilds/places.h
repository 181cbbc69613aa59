/* What is worth a detour above ground. */
#pragma once

#include "base/rng.h"
#include "content/bestiary.h"
#include "level/map.h"

typedef enum {
    PLACE_PEDLAR,
    PLACE_SHRINE,
    /* Each of the rest has a chest, and its own way of keeping it. */
    PLACE_WOLF_RING,
    PLACE_EEL_POND,
    PLACE_THICKET,
    PLACE_NEST,
    PLACE_COUNT
} WildPlace;

enum { FIRST_HOARD = PLACE_WOLF_RING, HOARDS = PLACE_COUNT - FIRST_HOARD };

/* Well away from the start and from every creature so far. It bars no way that was open. */
void places_add(Map *map, const Bestiary *bestiary, Rng *rng, WildPlace place);
