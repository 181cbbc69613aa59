#include "level/solver.h"

#include <string.h>

#include "level/boss_reach.h"
#include "level/deep_vents.h"
#include "world/rules.h"

static void mark(Solution *solution, const Grid *grid, Point at, Mark bits)
{
    solution->marks[grid_index(grid, at)] |= (uint8_t)bits;
}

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
        mark(solution, grid, move->from.at, MARK_WALKED);
        /* Things put in the line of a shot would stop it, and a shot may take a step back. */
        const int reach = move->type == MOVE_TRIGGER ? HOOK_RANGE : move_tiles(move);
        for (int n = move->type == MOVE_TRIGGER ? -1 : 1; move_is_shot(move) && n <= reach; n++)
            if (grid_contains(grid, move_along(move, n)))
                mark(solution, grid, move_along(move, n), MARK_CROSSED);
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
            mark(solution, survey->grid, boss->at, MARK_MISSED);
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

static void count_goals(Solution *solution, const Grid *grid)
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

    for (int i = 0; i < grid_area(grid); i++) {
        const bool is_chest = grid->squares[i].tile == TILE_CHEST;
        const bool reachable_chest =
            is_chest && reached_beside(solution, grid, grid_point(grid, i));
        solution->chests += is_chest;
        solution->chests_reachable += reachable_chest;
        if ((is_chest && !reachable_chest) || (exit_bit(&grid->squares[i]) & ~exits_reached))
            solution->marks[i] |= MARK_MISSED;
    }
}

static Solution solve(const Grid *grid, Point start, const Bosses *bosses)
{
    Solution solution = {.marks = allocate((size_t)grid_area(grid), 1)};
    Survey survey = survey_begin(grid, start);
    for (int i = 0; i < survey_size(&survey); i++) {
        const RoomState state = survey_state(&survey, i);
        mark(&solution, grid, state.at, MARK_REACHED);
        if (!solution.solvable && grid_tile(grid, state.at) == TILE_EXIT)
            take_route(&solution, &survey, state);
    }
    count_goals(&solution, grid);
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

Solution solver_solve_map(const Map *map, Point start, const Bestiary *bestiary)
{
    Bosses bosses = {bestiary, allocate((size_t)map->creature_count + 1, sizeof(Placement)), 0};
    for (int i = 0; i < map->creature_count; i++)
        if (bestiary->kinds[map->creatures[i].kind].is_boss)
            bosses.placements[bosses.count++] = map->creatures[i];
    Grid *passable = deep_vents_as_lava(&map->grid);
    Solution solution = solve(passable ? passable : &map->grid, start, &bosses);
    /* Where such vents bar the way out, the route over them shows the author where. */
    if (passable && !solution.route) {
        solution_free(&solution);
        solution = solve(&map->grid, start, &bosses);
    }
    free(passable);
    free(bosses.placements);
    return solution;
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
