/* The floors of the caves, made and proved on the spot. */
#pragma once

#include "modes/wilds/biomes.h"

typedef struct {
    uint64_t seed;
    int depth; /* from 1; the last floor of each cave is a lair */
    const Biome *biome;
    const char *leads_to;
    bool may_have_vault; /* a second exit, which leads there too */
} FloorRequest;

/* The fewest pulls that a floor at this depth takes. */
int caves_pulls(int depth);

void caves_make_floor(Map *map, const FloorRequest *request, const Bestiary *bestiary);
