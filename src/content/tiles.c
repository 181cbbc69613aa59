#include "content/tiles.h"

const TileKind tile_kinds[TILE_COUNT] = {
    [TILE_VOID] = {' ', FOOTING_BLOCKED, HOOK_SLIPS, true},
    [TILE_FLOOR] = {'.', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_LAVA] = {'~', FOOTING_BURNS, HOOK_PASSES, false},
    [TILE_WALL] = {'#', FOOTING_BLOCKED, HOOK_HOLDS, true},
    [TILE_SLICK_WALL] = {'=', FOOTING_BLOCKED, HOOK_SLIPS, true},
    [TILE_POST] = {'+', FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_CHEST] = {'&', FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_OPEN_CHEST] = {0, FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_EXIT] = {0, FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_KEY] = {0, FOOTING_FIRM, HOOK_TRIGGERS, false},
    /* Slick, so that opening a door takes no anchor away from anyone. */
    [TILE_DOOR] = {0, FOOTING_BLOCKED, HOOK_SLIPS, false},
    [TILE_OPEN_DOOR] = {0, FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_LEVER] = {'/', FOOTING_BLOCKED, HOOK_TRIGGERS, false},
    [TILE_BRIDGE] = {'-', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_SUNK_BRIDGE] = {'_', FOOTING_BURNS, HOOK_PASSES, false},
    [TILE_ICE] = {':', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_VENT] = {'^', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_WATER] = {',', FOOTING_DEEP, HOOK_PASSES, false},
    [TILE_TORCH] = {'\'', FOOTING_BLOCKED, HOOK_HOLDS, true},
    [TILE_STALL] = {'"', FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_TREE] = {';', FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_CLIFF] = {'<', FOOTING_BLOCKED, HOOK_HOLDS, true},
    [TILE_ROAD] = {'|', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_BUSH] = {'`', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_ROCK] = {'0', FOOTING_BLOCKED, HOOK_HOLDS, false},
    [TILE_DIRT] = {'\\', FOOTING_BLOCKED, HOOK_HOLDS, false},
};

const ItemKind item_kinds[ITEM_COUNT] = {
    [ITEM_NONE] = {0, "nothing"},
    [ITEM_COIN] = {'$', "coin"},
    [ITEM_FRUIT] = {'%', "fruit"},
    [ITEM_BOMB] = {'*', "bomb"},
};

const char *const theme_names[THEME_COUNT] = {"keep", "forge",  "cistern", "frost",  "crypt",
                                              "town", "castle", "grass",   "desert", "dirt",
                                              "snow", "stone",  "circuit"};
