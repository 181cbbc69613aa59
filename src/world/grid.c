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

MechanismState grid_mechanisms_after(const Grid *grid, Point at)
{
    const Square square = grid_square(grid, at);
    if (square.tile == TILE_KEY)
        return (MechanismState)(grid->mechanisms | 1 << square_metal(square));
    return square.tile == TILE_LEVER ? grid->mechanisms ^ MECHANISM_LEVER : grid->mechanisms;
}

void grid_set_mechanisms(Grid *grid, MechanismState mechanisms)
{
    const bool swapped = (grid->mechanisms ^ mechanisms) & MECHANISM_LEVER;
    grid->mechanisms = mechanisms;
    for (Square *square = grid->squares; square < grid->squares + grid_area(grid); square++) {
        if (square->tile == TILE_KEY && (mechanisms >> square_metal(*square) & 1))
            *square = (Square){.tile = TILE_FLOOR};
        else if (square->tile == TILE_DOOR && (mechanisms >> square_metal(*square) & 1))
            square->tile = TILE_OPEN_DOOR;
        else if (swapped && (square->tile == TILE_BRIDGE || square->tile == TILE_SUNK_BRIDGE))
            square->tile = square->tile == TILE_BRIDGE ? TILE_SUNK_BRIDGE : TILE_BRIDGE;
    }
}

bool grid_slides_on(const Grid *grid, Point at, Direction direction)
{
    return grid_tile(grid, at) == TILE_ICE && grid_is_firm(grid, point_next(at, direction));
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
        grid->mechanisms_present |= grid_mechanisms_after(grid, grid_point(grid, i));
}
