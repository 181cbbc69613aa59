#include "level/solver.h"

#include "level/search.h"
#include "world/rules.h"

/* More than any number of steps, so that pulls are minimised first. */
static const int64_t pull_cost = INT64_C(1) << 32;

/* The moves that the search has tried, kept so that dead ends are found without asking the rulebook
 * again. */
typedef struct {
    int32_t from; /* by `search_rank` */
    int32_t next; /* of those into the same state; 0 ends the list */
    RoomState to;
} Arrival;

typedef struct {
    Search *search;
    Arrival *arrivals; /* from 1 */
    int count, capacity;
} Survey;

static int64_t pulls_then_steps(const void *context, const Move *move)
{
    Survey *survey = *(Survey *const *)context;
    if (++survey->count >= survey->capacity) {
        survey->capacity = 2 * survey->capacity + 256;
        survey->arrivals = reallocate(survey->arrivals, (size_t)survey->capacity, sizeof(Arrival));
    }
    survey->arrivals[survey->count] =
        (Arrival){.from = search_visited_count(survey->search) - 1, .to = move->to};
    return move->type == MOVE_PULL ? pull_cost : 1;
}

static void mark(Solution *solution, const Grid *grid, Point at, Mark bits)
{
    solution->marks[grid_index(grid, at)] |= (uint8_t)bits;
}

static void take_route(Solution *solution, const Grid *grid, const Search *search, RoomState exit)
{
    solution->solvable = true;
    solution->pulls = (int)(search_cost(search, exit) / pull_cost);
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

/* Floods backward from the exits, and marks with `dead_end` each tile that is not already a trap
 * and that the flood misses in some state. Returns how many it marked. */
static int mark_dead_ends(Solution *solution, const Grid *grid, Survey *survey, Mark dead_end)
{
    const Search *search = survey->search;
    const int reached = search_visited_count(search);
    int32_t *first_arrival = allocate((size_t)reached, sizeof(int32_t));
    Arrival *arrivals = survey->arrivals;
    int32_t *queue = allocate((size_t)reached, sizeof(int32_t));
    bool *gets_out = allocate((size_t)reached, sizeof(bool));

    int queued = 0;

    for (int i = 0; i < reached; i++) {
        const RoomState state = search_visited(search, i);
        gets_out[i] = grid_tile(grid, state.at) == TILE_EXIT;
        if (gets_out[i])
            queue[queued++] = i;
    }
    for (int32_t a = 1; a <= survey->count; a++) {
        int32_t *first = &first_arrival[search_rank(search, arrivals[a].to)];
        arrivals[a].next = *first;
        *first = a;
    }
    for (int i = 0; i < queued; i++) {
        for (int32_t a = first_arrival[queue[i]]; a; a = arrivals[a].next) {
            if (!gets_out[arrivals[a].from])
                queue[queued++] = arrivals[a].from;
            gets_out[arrivals[a].from] = true;
        }
    }
    int marked = 0;
    for (int i = 0; i < reached; i++) {
        uint8_t *marks = &solution->marks[grid_index(grid, search_visited(search, i).at)];
        if (!gets_out[i] && !(*marks & (MARK_TRAP | dead_end))) {
            *marks |= (uint8_t)dead_end;
            marked++;
        }
    }
    free(first_arrival);

    free(queue);
    free(gets_out);
    return marked;
}

/* With company, the room can change around a hero wherever they stand: to any state that anyone
 * can bring about, though keys are never given back. */
static void add_changes_by_others(Search *search, const Grid *grid, const SearchRules *rules)
{
    bool possible[MECHANISM_STATES] = {false};
    for (int known = 0; known < search_visited_count(search);) {
        for (; known < search_visited_count(search); known++)
            possible[search_visited(search, known).mechanisms] = true;
        for (int i = 0; i < known; i++) {
            const RoomState state = search_visited(search, i);
            for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++)
                if (possible[mechanisms] && !(state.mechanisms & MECHANISM_KEYS & ~mechanisms) &&
                    tile_kinds[grid_square_in(grid, (MechanismState)mechanisms, state.at).tile]
                            .footing == FOOTING_FIRM)
                    search_extend(search, (RoomState){state.at, (MechanismState)mechanisms}, rules);
        }
    }
}

static bool reached_beside(const Solution *solution, const Grid *grid, Point at)
{
    FOR_EACH_DIRECTION (direction) {
        const Point beside = point_next(at, direction);
        if (grid_contains(grid, beside) &&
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

Solution solver_solve(const Grid *grid, Point start)
{
    Solution solution = {.marks = allocate((size_t)grid_area(grid), 1)};
    Search *search = search_new();
    Survey *survey = &(Survey){.search = search};
    const SearchRules rules = {.cost = pulls_then_steps, .context = &survey};
    search_run(search, grid, (RoomState){start, grid->mechanisms}, &rules);
    for (int i = 0; i < search_visited_count(search); i++) {
        const RoomState state = search_visited(search, i);
        mark(&solution, grid, state.at, MARK_REACHED);
        if (!solution.solvable && grid_tile(grid, state.at) == TILE_EXIT)
            take_route(&solution, grid, search, state);
    }
    solution.traps = mark_dead_ends(&solution, grid, survey, MARK_TRAP);
    count_goals(&solution, grid);
    if (grid->mechanisms_present) {
        add_changes_by_others(search, grid, &rules);
        solution.strandings = mark_dead_ends(&solution, grid, survey, MARK_STRANDS);
    }
    free(survey->arrivals);
    search_free(search);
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
