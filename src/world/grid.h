/* The tiles of a room and the items on them. */
#pragma once

#include <stdint.h>

#include "base/point.h"
#include "base/util.h"
#include "content/tiles.h"

enum { GRID_MAX_SIDE = 256, GRID_MAX_TILES = GRID_MAX_SIDE * GRID_MAX_SIDE };

typedef struct {
    uint8_t tile;  /* Tile */
    uint8_t item;  /* Item */
    char letter;   /* which exit this is, or the symbol of a key or door */
    bool secret;   /* an exit that looks like a cracked wall */
    uint8_t under; /* the Tile that a crate or a swapstone stands on */
} Square;

/* In one room. */
enum { MAX_MOVABLE = 64, MAX_PLATES = 64, MAX_GATES = 256, MAX_SHIFTS = 256 };

/* A tile of an arena, as it is in each phase of the boss. */
enum { STAGE_COUNT = 3 };
typedef struct {
    uint16_t index;
    uint8_t tiles[STAGE_COUNT];
} Shift;

/* The state of a room's mechanisms: a bit for each metal whose key is taken, and one for the
 * switches, which all move together. The solver's work doubles with each, hence the cap. */
typedef uint8_t MechanismState;
enum {
    MECHANISM_LEVER = 1 << KEY_METALS,
    MECHANISM_KEYS = MECHANISM_LEVER - 1,
    MECHANISM_STATES = 2 * MECHANISM_LEVER
};

typedef struct {
    int32_t width, height;
    MechanismState mechanisms;
    MechanismState mechanisms_present; /* the bits that can change here */
    bool is_puzzle;                    /* it has pieces, or is for two */
    bool is_for_two;                   /* the party hold each other's hooks, and leave together */
    uint32_t version; /* changes when a piece or a gate moves, for those who cache */
    int32_t plate_count, gate_count, shift_count;
    uint16_t plates[MAX_PLATES], gates[MAX_GATES]; /* by `grid_index` */
    Shift shifts[MAX_SHIFTS];
    Square squares[GRID_MAX_TILES]; /* rows of `width`, so a small room touches little memory */
} Grid;

static inline int grid_area(const Grid *grid)
{
    return grid->width * grid->height;
}

static inline bool grid_contains(const Grid *grid, Point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < grid->width && at.y < grid->height;
}

static inline int grid_index(const Grid *grid, Point at)
{
    return at.y * grid->width + at.x;
}

static inline Point grid_point(const Grid *grid, int index)
{
    return (Point){index % grid->width, index / grid->width};
}

/* Everything outside the grid is void. */
static inline Square grid_square(const Grid *grid, Point at)
{
    return grid_contains(grid, at) ? grid->squares[grid_index(grid, at)] : (Square){0};
}

static inline Tile grid_tile(const Grid *grid, Point at)
{
    return (Tile)grid_square(grid, at).tile;
}

static inline Item grid_item(const Grid *grid, Point at)
{
    return (Item)grid_square(grid, at).item;
}

static inline Footing grid_footing(const Grid *grid, Point at)
{
    return tile_kinds[grid_tile(grid, at)].footing;
}

static inline bool grid_is_firm(const Grid *grid, Point at)
{
    return grid_footing(grid, at) == FOOTING_FIRM;
}

/* `at` must be inside the grid. */
static inline Square *grid_edit(Grid *grid, Point at)
{
    return &grid->squares[grid_index(grid, at)];
}

void grid_copy(Grid *to, const Grid *from);

/* Without the crate or the swapstone on it, if any. */
static inline Square square_bare(Square square)
{
    if (tile_is_movable((Tile)square.tile)) {
        square.tile = square.under;
        square.under = TILE_VOID;
    }
    return square;
}

/* With a crate or a swapstone put on it. */
static inline Square square_with_piece(Square square, Tile piece)
{
    if (square.tile == TILE_LAVA)
        return (Square){.tile = TILE_SUNK_CRATE};
    square.under = square.tile;
    square.tile = (uint8_t)piece;
    return square;
}

/* Which metal a key or door is of, from 0. */
int square_metal(Square square);

/* The state after a key or a lever is triggered; for any other square, the state as it is. */
static inline MechanismState mechanisms_after(MechanismState mechanisms, Square square)
{
    if (square.tile == TILE_KEY)
        return (MechanismState)(mechanisms | 1 << square_metal(square));
    return square.tile == TILE_LEVER ? mechanisms ^ MECHANISM_LEVER : mechanisms;
}

/* What becomes of a square when the mechanisms go from one state to another. */
Square square_changed(Square square, MechanismState from, MechanismState to);

/* The square as it would be with the mechanisms in this state. */
static inline Square grid_square_in(const Grid *grid, MechanismState mechanisms, Point at)
{
    const Square square = grid_square(grid, at);
    return mechanisms == grid->mechanisms ? square
                                          : square_changed(square, grid->mechanisms, mechanisms);
}

/* A square of a map's own grid, as it would be with the mechanisms in this state. */
static inline Square square_as_mapped(const Grid *map, MechanismState mechanisms, int index)
{
    return grid_square_in(map, mechanisms, grid_point(map, index));
}

/* Takes keys away, opens their doors and swaps the bridges to match. */
void grid_set_mechanisms(Grid *grid, MechanismState mechanisms);

/* Finds the mechanisms and the pieces, once the tiles are laid. */
void grid_find_mechanisms(Grid *grid);

int grid_count(const Grid *grid, Tile tile);
/* NULL where the tile stays as it is. */
const Shift *grid_shift_at(const Grid *grid, int index);
/* The nearest that is firm and no exit; `to` itself if there is none. */
Point grid_nearest_firm(const Grid *grid, Point to);

static inline bool grid_is_arena(const Grid *grid)
{
    return grid->shift_count > 0;
}

/* The nearest tile that is in it. */
static inline Point grid_clamp(const Grid *grid, Point at)
{
    return (Point){clamp_int(at.x, 0, grid->width - 1), clamp_int(at.y, 0, grid->height - 1)};
}
