#include "level/deep_vents.h"

#include "level/moves.h"
#include "world/rules.h"
#include "world/vent.h"

/* In steps, there and back, rounded in the map's favour. */
enum { DEEPEST = (VENT_PERIOD - VENT_FIRE_TICKS) / STEP_TICKS / 2 + 2 };

/* Ground that does not burn, or a vent from which the hook leads away. */
static bool is_refuge(const Grid *grid, Point at)
{
    for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++) {
        if ((mechanisms ^ grid->mechanisms) & ~grid->mechanisms_present)
            continue;
        const RoomState state = {at, (MechanismState)mechanisms};
        const Tile tile = (Tile)grid_square_in(grid, state.mechanisms, at).tile;
        if (tile != TILE_VENT && tile_kinds[tile].footing == FOOTING_FIRM)
            return true;
        Move moves[MAX_MOVES];
        for (int i = tile == TILE_VENT ? moves_from(grid, state, moves) : 0; i-- > 0;)
            if (moves[i].type == MOVE_PULL)
                return true;
    }
    return false;
}

/* For each tile: 1 + the steps over vents to a refuge, or 0 if there is none near enough. */
static uint8_t *measure_depths(const Grid *grid)
{
    uint8_t *depths = allocate((size_t)grid_area(grid), 1);
    Point *queue = allocate((size_t)grid_area(grid), sizeof(Point));
    int queued = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        depths[i] = is_refuge(grid, grid_point(grid, i));
        if (depths[i])
            queue[queued++] = grid_point(grid, i);
    }
    for (int i = 0; i < queued && depths[grid_index(grid, queue[i])] <= DEEPEST; i++) {
        FOR_EACH_DIRECTION (direction) {
            const Point to = point_next(queue[i], direction);
            if (grid_tile(grid, to) != TILE_VENT || depths[grid_index(grid, to)])
                continue;
            depths[grid_index(grid, to)] = (uint8_t)(depths[grid_index(grid, queue[i])] + 1);
            queue[queued++] = to;
        }
    }
    free(queue);
    return depths;
}

Grid *deep_vents_as_lava(const Grid *grid)
{
    if (grid_count(grid, TILE_VENT) <= DEEPEST)
        return NULL;
    uint8_t *depths = measure_depths(grid);
    Grid *copy = NULL;
    for (int i = 0; i < grid_area(grid); i++) {
        if (grid->squares[i].tile != TILE_VENT || depths[i])
            continue;
        if (!copy) {
            copy = allocate(1, sizeof(Grid));
            *copy = *grid;
        }
        copy->squares[i].tile = TILE_LAVA;
    }
    free(depths);
    return copy;
}
