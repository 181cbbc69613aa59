#include "content/tiles.h"

const TileKind tile_kinds[TILE_COUNT] = {
    [TILE_VOID] = {' ', FOOTING_BLOCKED, GRIP_SLIPS},
    [TILE_FLOOR] = {'.', FOOTING_FIRM, GRIP_PASSES},
    [TILE_LAVA] = {'~', FOOTING_BURNS, GRIP_PASSES},
    [TILE_WALL] = {'#', FOOTING_BLOCKED, GRIP_HOLDS},
    [TILE_SLICK_WALL] = {'=', FOOTING_BLOCKED, GRIP_SLIPS},
    [TILE_POST] = {'+', FOOTING_BLOCKED, GRIP_HOLDS},
    [TILE_CHEST] = {'&', FOOTING_BLOCKED, GRIP_HOLDS},
    [TILE_OPEN_CHEST] = {0, FOOTING_BLOCKED, GRIP_HOLDS},
    [TILE_EXIT] = {0, FOOTING_FIRM, GRIP_PASSES},
};

const ItemKind item_kinds[ITEM_COUNT] = {
    [ITEM_NONE] = {0, "nothing"},
    [ITEM_COIN] = {'$', "coin"},
    [ITEM_FRUIT] = {'%', "fruit"},
    [ITEM_BOMB] = {'*', "bomb"},
};
