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

static Square ground_changed(Square square, MechanismState from, MechanismState to)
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

/* A piece goes down with its bridge. */
Square square_changed(Square square, MechanismState from, MechanismState to)
{
    const Square ground = ground_changed(square_bare(square), from, to);
    return tile_is_movable((Tile)square.tile) && ground.tile != TILE_SUNK_BRIDGE
               ? square_with_piece(ground, (Tile)square.tile)
               : ground;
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
    grid->plate_count = grid->gate_count = 0;
    grid->is_puzzle = grid->is_for_two;
    for (int i = 0; i < grid_area(grid); i++) {
        const Tile tile = (Tile)grid->squares[i].tile;
        grid->mechanisms_present |= mechanisms_after(0, grid->squares[i]);
        grid->is_puzzle |= tile_is_piece(tile);
        if (tile == TILE_PLATE && grid->plate_count < MAX_PLATES)
            grid->plates[grid->plate_count++] = (uint16_t)i;
        if (tile == TILE_GATE && grid->gate_count < MAX_GATES)
            grid->gates[grid->gate_count++] = (uint16_t)i;
    }
}

const Shift *grid_shift_at(const Grid *grid, int index)
{
    for (const Shift *shift = grid->shifts; shift < grid->shifts + grid->shift_count; shift++)
        if (shift->index == index)
            return shift;
    return NULL;
}

Point grid_nearest_firm(const Grid *grid, Point to)
{
    Point nearest = to;
    int least = INT32_MAX;
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        if (grid_is_firm(grid, at) && grid_tile(grid, at) != TILE_EXIT &&
            point_steps(at, to) < least) {
            least = point_steps(at, to);
            nearest = at;
        }
    }
    return nearest;
}
