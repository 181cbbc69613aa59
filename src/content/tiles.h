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
    TILE_KEY,
    TILE_DOOR,
    TILE_OPEN_DOOR,
    TILE_LEVER,
    TILE_BRIDGE,
    TILE_SUNK_BRIDGE,
    TILE_ICE,
    TILE_VENT,
    TILE_WATER,
    TILE_TORCH,
    TILE_STALL,
    TILE_TREE,
    TILE_CLIFF,
    TILE_ROAD,
    TILE_BUSH,
    TILE_ROCK,
    TILE_DIRT,
    TILE_CRATE,
    TILE_SWAPSTONE,
    TILE_PLATE,
    TILE_GATE,
    TILE_RISING_MIRROR,
    TILE_FALLING_MIRROR,
    TILE_OPEN_GATE,
    TILE_SUNK_CRATE,
    TILE_CRACK, /* a wall to the eye, and a way for the feet */
    TILE_COUNT
} Tile;

/* Those that a map's legend can name. */
enum { FIRST_PIECE = TILE_CRATE, LAST_PIECE = TILE_FALLING_MIRROR };

static inline bool tile_is_piece(Tile tile)
{
    return (int)tile >= FIRST_PIECE && (int)tile <= LAST_PIECE;
}

static inline bool tile_is_movable(Tile tile)
{
    return tile == TILE_CRATE || tile == TILE_SWAPSTONE;
}

typedef enum { FOOTING_BLOCKED, FOOTING_FIRM, FOOTING_BURNS, FOOTING_DEEP } Footing;

/* What the hook makes of a tile. */
typedef enum {
    HOOK_PASSES,
    HOOK_HOLDS,
    HOOK_SLIPS,
    HOOK_TRIGGERS,
    HOOK_TURNS,
    HOOK_DRAGS,
    HOOK_SWAPS
} HookResponse;

typedef struct {
    char symbol; /* in files; 0 where there is none, or more than one. A letter needs a legend. */
    Footing footing;
    HookResponse hook;
    bool is_wall; /* stops light */
} TileKind;

extern const TileKind tile_kinds[TILE_COUNT];

/* In a map's legend; NULL for a tile that is no piece. */
extern const char *const piece_names[TILE_COUNT];

typedef enum { ITEM_NONE, ITEM_COIN, ITEM_FRUIT, ITEM_BOMB, ITEM_COUNT } Item;

typedef struct {
    char symbol;
    const char *name;
} ItemKind;

extern const ItemKind item_kinds[ITEM_COUNT];

/* Keys and their doors are written as pairs of brackets, a pair for each metal. */
#define KEY_SYMBOLS "([{"
#define DOOR_SYMBOLS ")]}"
enum { KEY_METALS = 3 };

/* The region a room belongs to, which sets its look, its music and how wheels take it. */
typedef enum {
    THEME_KEEP,
    THEME_FORGE,
    THEME_CISTERN,
    THEME_FROST,
    THEME_CRYPT,
    THEME_TOWN,
    THEME_CASTLE,
    THEME_GRASS,
    THEME_DESERT,
    THEME_DIRT,
    THEME_SNOW,
    THEME_STONE,
    THEME_CIRCUIT,
    THEME_CELLAR,
    THEME_BARRACKS,
    THEME_STAIR,
    THEME_ROOKERY,
    THEME_CLOCKWORK,
    THEME_CAMP,
    THEME_COUNT
} Theme;

extern const char *const theme_names[THEME_COUNT];
