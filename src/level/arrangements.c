#include "level/arrangements.h"

#include <string.h>

/* Like pieces are interchangeable, so the key is a sum. Among a million arrangements the odds of
 * two with one key are under one in ten million. */
static uint64_t key_of(PiecePlace place)
{
    return place.tile ? rng_next(&(Rng){(uint64_t)place.tile << 16 | place.index}) : 0;
}

static int32_t add(Arrangements *all, const PiecePlace *places)
{
    uint64_t key = 0;
    for (int i = 0; i < all->piece_count; i++)
        key += key_of(places[i]);
    const int32_t count = all->table.count;
    const int32_t number = key_table_add(&all->table, key);
    if (number < count)
        return number;
    all->places = with_space_at(all->places, (number + 1) * all->piece_count, &all->capacity,
                                sizeof(PiecePlace));
    memcpy(&all->places[number * all->piece_count], places,
           (size_t)all->piece_count * sizeof(PiecePlace));
    return number;
}

void arrangements_begin(Arrangements *all, const Grid *grid)
{
    key_table_free(&all->table);
    grid_copy(&all->grid, grid);
    PiecePlace places[MAX_MOVABLE];
    all->piece_count = 0;
    for (int i = 0; i < grid_area(grid) && all->piece_count < MAX_MOVABLE; i++)
        if (tile_is_movable((Tile)grid->squares[i].tile))
            places[all->piece_count++] = (PiecePlace){(uint16_t)i, grid->squares[i].tile};
    all->shown = add(all, places);
}

void arrangements_free(Arrangements *all)
{
    key_table_free(&all->table);
    free(all->places);
}

const Grid *arrangements_show(Arrangements *all, int32_t number)
{
    if (number == all->shown)
        return &all->grid;
    Square *squares = all->grid.squares;
    const PiecePlace *old = &all->places[all->shown * all->piece_count];
    const PiecePlace *new = &all->places[number * all->piece_count];
    for (int i = 0; i < all->piece_count; i++)
        squares[old[i].index] = old[i].tile == TILE_SUNK_CRATE ? (Square){.tile = TILE_LAVA}
                                                               : square_bare(squares[old[i].index]);
    /* First, since another may stand on it. */
    for (int i = 0; i < all->piece_count; i++)
        if (new[i].tile == TILE_SUNK_CRATE)
            squares[new[i].index].tile = TILE_SUNK_CRATE;
    for (int i = 0; i < all->piece_count; i++)
        if (tile_is_movable((Tile) new[i].tile))
            squares[new[i].index] = square_with_piece(squares[new[i].index], (Tile) new[i].tile);
    all->shown = number;
    return &all->grid;
}

int32_t arrangements_after(Arrangements *all, const Outcome *shot)
{
    if (shot->type == OUTCOME_BITES)
        return all->shown;
    const Grid *grid = &all->grid;
    PiecePlace places[MAX_MOVABLE];
    for (int i = 0; i < all->piece_count; i++) {
        places[i] = all->places[all->shown * all->piece_count + i];
        if (!tile_is_movable((Tile)places[i].tile))
            continue;
        if (shot->type == OUTCOME_TRIGGERS) {
            /* Not `grid_square_in`: it sinks even if the lever has only gone back to its start. */
            if (square_changed(grid->squares[places[i].index], grid->mechanisms,
                               shot->after.mechanisms)
                    .tile != places[i].tile)
                places[i].tile = TILE_VOID;
        } else if (places[i].index == grid_index(grid, shot->target)) {
            places[i] = (PiecePlace){
                (uint16_t)grid_index(grid, shot->piece_to),
                square_with_piece(grid_square(grid, shot->piece_to), (Tile)places[i].tile).tile};
        }
    }
    return add(all, places);
}
