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

Works grid_works_after(const Grid *grid, Point at)
{
    const Square square = grid_square(grid, at);
    if (square.tile == TILE_KEY)
        return (Works)(grid->works | 1 << square_metal(square));
    return square.tile == TILE_SWITCH ? grid->works ^ WORKS_SWITCH : grid->works;
}

void grid_set_works(Grid *grid, Works works)
{
    const bool swapped = (grid->works ^ works) & WORKS_SWITCH;
    grid->works = works;
    for (Square *square = grid->squares; square < grid->squares + grid_area(grid); square++) {
        if (square->tile == TILE_KEY && (works >> square_metal(*square) & 1))
            *square = (Square){.tile = TILE_FLOOR};
        else if (square->tile == TILE_DOOR && (works >> square_metal(*square) & 1))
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

void grid_survey_works(Grid *grid)
{
    grid->works = grid->mechanisms = 0;
    for (int i = 0; i < grid_area(grid); i++)
        grid->mechanisms |= grid_works_after(grid, grid_point(grid, i));
}
