/* What sets the three caves apart. */
#pragma once

#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

typedef struct {
    const char *name, *word;
    const char *warning; /* at its mouth */
    Theme theme;
    Home home;
    const char *boss;
    Tile liquid;
    Tile hazard;       /* strewn over the floor; TILE_FLOOR for bombs */
    int sight;         /* of the lamp */
    School schools[2]; /* that its relics lean to */
} Biome;

extern const Biome biomes[CAVES];

static inline const Biome *biome_of(const WildsState *wilds)
{
    return &biomes[max_int(wilds->cave - 1, 0)];
}
