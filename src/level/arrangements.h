/* The ways that a room's crates and swapstones have lain during a search, numbered from 0 for the
 * way they began. */
#pragma once

#include "base/key_table.h"
#include "world/rulebook.h"

typedef struct {
    uint16_t index; /* in the grid */
    uint8_t tile;   /* TILE_CRATE, TILE_SWAPSTONE, TILE_SUNK_CRATE, or TILE_VOID once lost */
} PiecePlace;

/* Starts as {0}. */
typedef struct {
    KeyTable table;
    PiecePlace *places; /* `piece_count` for each arrangement */
    int piece_count, capacity;
    int32_t shown;
    Grid grid; /* with the pieces as in that one */
} Arrangements;

void arrangements_begin(Arrangements *all, const Grid *grid);
void arrangements_free(Arrangements *all);

/* Lays one out. The grid holds until the next call. */
const Grid *arrangements_show(Arrangements *all, int32_t number);

/* The one that a shot in the one shown leads to. */
int32_t arrangements_after(Arrangements *all, const Outcome *shot);
