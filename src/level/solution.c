#include "level/solution.h"

Solution solution_new(const Grid *grid)
{
    return (Solution){.par = NO_PAR, .marks = allocate((size_t)grid_area(grid), 1)};
}

void solution_mark(Solution *solution, const Grid *grid, Point at, Mark bits)
{
    solution->marks[grid_index(grid, at)] |= (uint8_t)bits;
}

/* Not from an exit, which takes the hero before they can turn. */
static bool reached_beside(const Solution *solution, const Grid *grid, Point at)
{
    FOR_EACH_DIRECTION (direction) {
        const Point beside = point_next(at, direction);
        if (grid_contains(grid, beside) && grid_tile(grid, beside) != TILE_EXIT &&
            (solution->marks[grid_index(grid, beside)] & MARK_REACHED))
            return true;
    }
    return false;
}

static uint32_t exit_bit(const Square *square)
{
    return square->tile == TILE_EXIT ? UINT32_C(1) << (square->letter - 'A') : 0;
}

bool solution_count_goals(Solution *solution, const Grid *grid)
{
    uint32_t exits = 0;
    uint32_t exits_reached = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        exits |= exit_bit(&grid->squares[i]);
        if (solution->marks[i] & MARK_REACHED)
            exits_reached |= exit_bit(&grid->squares[i]);
    }
    solution->exits = __builtin_popcount(exits);
    solution->exits_reachable = __builtin_popcount(exits_reached);

    solution->chests = solution->chests_reachable = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        solution->marks[i] &= (uint8_t)~MARK_MISSED;
        const bool is_chest = grid->squares[i].tile == TILE_CHEST;
        const bool reachable_chest =
            is_chest && reached_beside(solution, grid, grid_point(grid, i));
        solution->chests += is_chest;
        solution->chests_reachable += reachable_chest;
        if ((is_chest && !reachable_chest) || (exit_bit(&grid->squares[i]) & ~exits_reached))
            solution->marks[i] |= MARK_MISSED;
    }
    return exits_reached == exits && solution->chests_reachable == solution->chests;
}

void solution_free(Solution *solution)
{
    free(solution->route);
    free(solution->marks);
    *solution = (Solution){0};
}

bool solution_is_sound(const Solution *solution)
{
    return solution->solvable && solution->traps == 0 && solution->strandings == 0 &&
           solution->chests_reachable == solution->chests &&
           solution->exits_reachable == solution->exits;
}
