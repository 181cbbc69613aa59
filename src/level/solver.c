#include "level/solver.h"

#include <string.h>

#include "level/boss_reach.h"
#include "level/deep_vents.h"
#include "level/puzzle_solver.h"
#include "world/rules.h"

static void take_route(Solution *solution, const Survey *survey, RoomState exit)
{
    const Grid *grid = survey->grid;
    const Search *search = survey->search;
    solution->solvable = true;
    solution->pulls = survey_pulls(survey, exit);
    solution->route_length = search_path(search, exit, NULL, 0);
    solution->route = allocate((size_t)solution->route_length, sizeof(Move));
    search_path(search, exit, solution->route, solution->route_length);
    for (int i = 0; i < solution->route_length; i++) {
        const Move *move = &solution->route[i];
        solution_mark(solution, grid, move->from.at, MARK_WALKED);
        /* Things put in the line of a shot would stop it, and a shot may take a step back. */
        const int reach = move->type == MOVE_TRIGGER ? HOOK_RANGE : move_tiles(move);
        for (int n = move->type == MOVE_TRIGGER ? -1 : 1; move_is_shot(move) && n <= reach; n++)
            if (grid_contains(grid, move_along(move, n)))
                solution_mark(solution, grid, move_along(move, n), MARK_CROSSED);
    }
}

/* The bosses who hold a room's exits shut. */
typedef struct {
    const Bestiary *bestiary;
    Placement *placements;
    int count;
} Bosses;

/* Narrows `finishes` to the states from which each boss can be beaten on the way out. One who can
 * be fought from nowhere is marked instead. */
static void require_bosses(Solution *solution, Survey *survey, const Bosses *bosses, bool *finishes)
{
    const int size = survey_size(survey);
    BossReach reach = boss_reach_begin(survey);
    bool *fights = allocate((size_t)size, sizeof(bool));
    bool *fights_all = allocate((size_t)size, sizeof(bool));
    memcpy(fights_all, finishes, (size_t)size * sizeof(bool));
    for (const Placement *boss = bosses->placements; boss < bosses->placements + bosses->count;
         boss++) {
        if (boss_reach_is_known(&reach, *boss))
            continue;
        boss_reach_find(&reach, *boss, bosses->bestiary, fights);
        if (!memchr(fights, true, (size_t)size)) {
            solution->has_boss_out_of_reach = true;
            solution_mark(solution, survey->grid, boss->at, MARK_MISSED);
            continue;
        }
        for (int i = 0; i < size; i++)
            fights[i] &= finishes[i];
        survey_flood_back(survey, fights);
        for (int i = 0; i < size; i++)
            fights_all[i] &= fights[i];
    }
    memcpy(finishes, fights_all, (size_t)size * sizeof(bool));
    free(fights);
    free(fights_all);
    boss_reach_free(&reach);
}

/* Marks with `dead_end` each tile that is not already a trap, and from which in some state the room
 * cannot be finished. Returns how many it marked. */
static int mark_dead_ends(Solution *solution, Survey *survey, const Bosses *bosses, Mark dead_end)
{
    const Grid *grid = survey->grid;
    const int size = survey_size(survey);
    bool *finishes = allocate((size_t)size, sizeof(bool));
    for (int i = 0; i < size; i++)
        finishes[i] = grid_tile(grid, survey_state(survey, i).at) == TILE_EXIT;
    survey_flood_back(survey, finishes);
    if (bosses->count > 0)
        require_bosses(solution, survey, bosses, finishes);
    int marked = 0;
    for (int i = 0; i < size; i++) {
        if (finishes[i])
            continue;
        uint8_t *marks = &solution->marks[grid_index(grid, survey_state(survey, i).at)];
        if (!(*marks & (MARK_TRAP | dead_end))) {
            *marks |= (uint8_t)dead_end;
            marked++;
        }
    }
    free(finishes);
    return marked;
}

static Solution solve(const Grid *grid, Point start, const Bosses *bosses)
{
    Solution solution = solution_new(grid);
    Survey survey = survey_begin(grid, start);
    for (int i = 0; i < survey_size(&survey); i++) {
        const RoomState state = survey_state(&survey, i);
        solution_mark(&solution, grid, state.at, MARK_REACHED);
        if (!solution.solvable && grid_tile(grid, state.at) == TILE_EXIT)
            take_route(&solution, &survey, state);
    }
    solution_count_goals(&solution, grid);
    survey_add_mishaps(&survey, bosses->count > 0);
    solution.traps = mark_dead_ends(&solution, &survey, bosses, MARK_TRAP);
    if (grid->mechanisms_present) {
        survey_add_company(&survey);
        solution.strandings = mark_dead_ends(&solution, &survey, bosses, MARK_STRANDS);
    }
    solution.solvable &= !solution.has_boss_out_of_reach;
    survey_free(&survey);
    return solution;
}

Solution solver_solve(const Grid *grid, Point start)
{
    return solve(grid, start, &(Bosses){0});
}

static void add_par(Solution *solution, const Grid *grid, Party party)
{
    Par *par = par_new();
    par_begin(par, grid, party, PAR_CHECK_BUDGET);
    if (par_run(par, INT32_MAX) == PAR_FOUND && !solution->has_boss_out_of_reach)
        solution->par = par_shots(par);
    par_free(par);
}

/* A room without pieces has too few states for the search to give up. */
static Solution solve_any(const Grid *grid, Party party, const Bosses *bosses)
{
    _Static_assert(GRID_MAX_TILES * MECHANISM_STATES < PAR_CHECK_BUDGET,
                   "a room without pieces must fit the budget");
    if (grid->is_puzzle)
        return puzzle_solve(grid, party);
    Solution solution = solve(grid, party.at[0], bosses);
    add_par(&solution, grid, party);
    return solution;
}

Solution solver_solve_map(const Map *map, int start, const Bestiary *bestiary)
{
    const Party party = party_at_start(map, start);
    Bosses bosses = {bestiary, allocate((size_t)map->creature_count + 1, sizeof(Placement)), 0};
    for (int i = 0; i < map->creature_count; i++)
        if (bestiary->kinds[map->creatures[i].kind].is_boss)
            bosses.placements[bosses.count++] = map->creatures[i];
    Grid *passable = deep_vents_as_lava(&map->grid);
    Solution solution = solve_any(passable ? passable : &map->grid, party, &bosses);
    /* Where such vents bar the way out, the route over them shows the author where. */
    if (passable && !solution.route) {
        solution_free(&solution);
        solution = solve_any(&map->grid, party, &bosses);
    }
    free(passable);
    free(bosses.placements);
    return solution;
}
