#include "level/verdict.h"

#include "level/puzzle_solver.h"
#include "level/route.h"

Verdict verdict_of(const Map *map, int start, const Bestiary *bestiary)
{
    Verdict verdict = {.solution = solver_solve_map(map, start, bestiary)};
    if (verdict.solution.solvable)
        verdict.route =
            route_keys(&map->grid, party_at_start(map, start), &verdict.solution, bestiary);
    verdict.is_sound = solution_is_sound(&verdict.solution) && verdict.route;
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    free(verdict->route);
    solution_free(&verdict->solution);
}

const char *verdict_fault(const Verdict *verdict)
{
    const Solution *solution = &verdict->solution;
    if (verdict->is_sound)
        return NULL;
    if (solution->has_boss_out_of_reach)
        return "the exits never open: a boss cannot be beaten";
    if (solution->gave_up)
        return "the search gave up: the room has too many states to prove";
    if (!solution->solvable)
        return "no exit can be reached";
    if (!verdict->route)
        return "the route crosses more vents in a row than can be outrun";
    if (solution->traps || solution->strandings)
        return "a hero can be trapped";
    return "a chest or an exit is out of reach";
}
