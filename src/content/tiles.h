/* What the ground is made of, and what can lie on it. */
#pragma once

#include <stdbool.h>

typedef enum {
    TILE_VOID,
    TILE_FLOOR,
    TILE_LAVA,
    TILE_WALL,
    TILE_SLICK_WALL,
    TILE_POST,
    TILE_CHEST,
    TILE_OPEN_CHEST,
    TILE_EXIT,
    TILE_COUNT
} Tile;

typedef enum { FOOTING_BLOCKED, FOOTING_FIRM, FOOTING_BURNS } Footing;

/* What the hook makes of a tile. */
typedef enum { GRIP_PASSES, GRIP_HOLDS, GRIP_SLIPS } Grip;

typedef struct {
    char symbol; /* in map files; 0 where there is none, or more than one */
    Footing footing;
    Grip grip;
} TileKind;

extern const TileKind tile_kinds[TILE_COUNT];

typedef enum { ITEM_NONE, ITEM_COIN, ITEM_FRUIT, ITEM_BOMB, ITEM_COUNT } Item;

typedef struct {
    char symbol;
    const char *name;
} ItemKind;

extern const ItemKind item_kinds[ITEM_COUNT];
