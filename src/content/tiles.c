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
    [TILE_CRATE] = {'o', FOOTING_BLOCKED, HOOK_DRAGS, false},
    [TILE_SWAPSTONE] = {'x', FOOTING_BLOCKED, HOOK_SWAPS, false},
    [TILE_PLATE] = {'u', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_GATE] = {'h', FOOTING_BLOCKED, HOOK_SLIPS, false},
    [TILE_RISING_MIRROR] = {'y', FOOTING_BLOCKED, HOOK_TURNS, false},
    [TILE_FALLING_MIRROR] = {'z', FOOTING_BLOCKED, HOOK_TURNS, false},
    [TILE_OPEN_GATE] = {'i', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_SUNK_CRATE] = {'j', FOOTING_FIRM, HOOK_PASSES, false},
    [TILE_CRACK] = {'!', FOOTING_FIRM, HOOK_PASSES, true},
};

const char *const piece_names[TILE_COUNT] = {
    [TILE_CRATE] = "crate",
    [TILE_SWAPSTONE] = "swapstone",
    [TILE_PLATE] = "plate",
    [TILE_GATE] = "gate",
    [TILE_RISING_MIRROR] = "rising mirror",
    [TILE_FALLING_MIRROR] = "falling mirror",
};

const ItemKind item_kinds[ITEM_COUNT] = {
    [ITEM_NONE] = {0, "nothing"},
    [ITEM_COIN] = {'$', "coin"},
    [ITEM_FRUIT] = {'%', "fruit"},
    [ITEM_BOMB] = {'*', "bomb"},
};

const char *const theme_names[THEME_COUNT] = {"keep",  "forge",   "cistern",   "frost",  "crypt",
                                              "town",  "castle",  "grass",     "desert", "dirt",
                                              "snow",  "stone",   "circuit",   "cellar", "barracks",
                                              "stair", "rookery", "clockwork", "camp"};
