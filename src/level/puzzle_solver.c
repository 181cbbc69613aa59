#include "level/puzzle_solver.h"

#include <string.h>

#include "world/chain_path.h"

Party party_at_start(const Map *map, int start)
{
    if (!map->grid.is_for_two)
        return (Party){.count = 1, .at = {map->starts[start]}};
    return (Party){.count = 2, .at = {map->starts[0], map->starts[map->start_count - 1]}};
}

static void take_route(Solution *solution, const Grid *grid, Par *par)
{
    const Move *route = par_route(par, &solution->route_length);
    solution->solvable = true;
    solution->par = par_shots(par);
    solution->route = allocate((size_t)solution->route_length, sizeof(Move));
    memcpy(solution->route, route, (size_t)solution->route_length * sizeof(Move));
    for (const Move *move = route; move < route + solution->route_length; move++) {
        solution->pulls += move->type == MOVE_PULL;
        solution_mark(solution, grid, move->from.at, MARK_WALKED);
        for (ChainLink link = {move->from.at, move->direction};
             move_is_shot(move) && !point_equal(link.at, move->target);) {
            link = chain_next(grid, link);
            solution_mark(solution, grid, link.at, MARK_CROSSED);
        }
    }
}

static bool has_reached_all(Solution *solution, const Grid *grid, const Par *par)
{
    for (int i = 0; i < grid_area(grid); i++)
        if (par_has_reached(par, i))
            solution->marks[i] |= MARK_REACHED;
    return solution_count_goals(solution, grid);
}

Solution puzzle_solve(const Grid *grid, Party party)
{
    Solution solution = solution_new(grid);
    Par *par = par_new();
    par_begin(par, grid, party, PAR_CHECK_BUDGET);
    ParStatus status = par_run(par, INT32_MAX);
    if (status == PAR_FOUND)
        take_route(&solution, grid, par);
    /* Other exits and chests may lie deeper. They are counted less and less often. */
    bool is_done = has_reached_all(&solution, grid, par);
    while (!is_done && status == PAR_FOUND) {
        const int32_t count_again_at = 2 * par_states_seen(par);
        while (status == PAR_FOUND && par_states_seen(par) < count_again_at)
            status = par_run_on(par);
        is_done = has_reached_all(&solution, grid, par);
    }
    solution.gave_up = status == PAR_GAVE_UP && !(is_done && solution.solvable);
    par_free(par);
    return solution;
}

int par_of_map(const Map *map)
{
    Par *par = par_new();
    par_begin(par, &map->grid, party_at_start(map, 0), PAR_PLAY_BUDGET);
    const int shots = par_run(par, INT32_MAX) == PAR_FOUND ? par_shots(par) : NO_PAR;
    par_free(par);
    return shots;
}
