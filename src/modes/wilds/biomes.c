#include "modes/wilds/biomes.h"

const Biome biomes[CAVES] = {
    {"Ember Hollow", "Ember", "Lava and vents. Much here is light, or explodes. Relics of chain and powder.",
     THEME_FORGE, HOME_EMBER, "kiln", TILE_LAVA, TILE_VENT, 8, {SCHOOL_CHAIN, SCHOOL_POWDER}},
    {"Weeping Deep", "Weeping", "Dark, wet and mined. Much here punishes the hook. Relics of fist and lamp.",
     THEME_CISTERN, HOME_WEEPING, "mother", TILE_WATER, TILE_FLOOR, 6, {SCHOOL_FIST, SCHOOL_LAMP}},
    {"Rime Stair", "Rime", "Ice over lava. Shields, and things that charge. Relics of flight and purse.",
     THEME_FROST, HOME_RIME, "knight", TILE_LAVA, TILE_ICE, 8, {SCHOOL_FLIGHT, SCHOOL_PURSE}},
};
