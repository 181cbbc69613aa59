#include "world/grid.h"

#include <stddef.h>
#include <string.h>

void grid_copy(Grid *to, const Grid *from)
{
    memcpy(to, from, offsetof(Grid, squares) + (size_t)grid_area(from) * sizeof(Square));
}

int square_metal(Square square)
{
    const char *symbols = square.tile == TILE_KEY ? KEY_SYMBOLS : DOOR_SYMBOLS;
    return (int)(strchr(symbols, square.letter) - symbols);
}

Square square_changed(Square square, MechanismState from, MechanismState to)
{
    const bool swapped = (from ^ to) & MECHANISM_LEVER;
    if (square.tile == TILE_KEY && (to >> square_metal(square) & 1))
        return (Square){.tile = TILE_FLOOR};
    if (square.tile == TILE_DOOR && (to >> square_metal(square) & 1))
        square.tile = TILE_OPEN_DOOR;
    else if (swapped && (square.tile == TILE_BRIDGE || square.tile == TILE_SUNK_BRIDGE))
        square.tile = square.tile == TILE_BRIDGE ? TILE_SUNK_BRIDGE : TILE_BRIDGE;
    return square;
}

void grid_set_mechanisms(Grid *grid, MechanismState mechanisms)
{
    for (Square *square = grid->squares; square < grid->squares + grid_area(grid); square++)
        *square = square_changed(*square, grid->mechanisms, mechanisms);
    grid->mechanisms = mechanisms;
}

int grid_count(const Grid *grid, Tile tile)
{
    int count = 0;
    for (int i = 0; i < grid_area(grid); i++)
        count += grid->squares[i].tile == tile;
    return count;
}

void grid_find_mechanisms(Grid *grid)
{
    grid->mechanisms = grid->mechanisms_present = 0;
    for (int i = 0; i < grid_area(grid); i++)
        grid->mechanisms_present |= mechanisms_after(0, grid->squares[i]);
}
