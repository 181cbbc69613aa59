#include "level/solver.h"

#include "level/search.h"

/* More than any number of steps, so that pulls are minimised first. */
static const int64_t pull_cost = INT64_C(1) << 32;

static int64_t pulls_then_steps(const void *context, const Move *move)
{
    (void)context;
    return move->type == MOVE_PULL ? pull_cost : 1;
}

static void mark(Solution *solution, const Grid *grid, Point at, Mark bits)
{
    solution->marks[grid_index(grid, at)] |= (uint8_t)bits;
}

static void take_route(Solution *solution, const Grid *grid, const Search *search, Point exit)
{
    solution->solvable = true;
    solution->pulls = (int)(search_cost(search, exit) / pull_cost);
    solution->route_length = search_path_length(search, exit);
    solution->route = allocate((size_t)solution->route_length, sizeof(Move));
    search_path(search, exit, solution->route);
    for (int i = 0; i < solution->route_length; i++) {
        const Move *move = &solution->route[i];
        mark(solution, grid, move->from, MARK_WALKED);
        for (int n = 1; move->type == MOVE_PULL && n <= point_steps(move->from, move->to); n++)
            mark(solution, grid, point_toward(move->from, move->direction, n), MARK_CROSSED);
    }
}

/* The moves into each tile, as linked lists. */
typedef struct {
    int32_t from, next;
} Arrival;

/* Everything reached is a trap until a flood backward from the exits gets to it. */
static void find_traps(Solution *solution, const Grid *grid, const Search *search)
{
    const int reached = search_visited_count(search);
    int32_t *first_arrival = allocate((size_t)grid_area(grid), sizeof(int32_t));
    Arrival *arrivals = allocate((size_t)reached * MAX_MOVES + 1, sizeof(Arrival));
    int32_t *queue = allocate((size_t)reached, sizeof(int32_t));
    int arrival_count = 1; /* 0 ends a list */
    int queued = 0;

    for (int i = 0; i < reached; i++) {
        const Point at = search_visited(search, i);
        mark(solution, grid, at, MARK_REACHED);
        if (grid_tile(grid, at) == TILE_EXIT) {
            queue[queued++] = grid_index(grid, at);
            continue;
        }
        mark(solution, grid, at, MARK_TRAP);
        Move moves[MAX_MOVES];
        for (int m = moves_from(grid, at, moves) - 1; m >= 0; m--) {
            int32_t *first = &first_arrival[grid_index(grid, moves[m].to)];
            arrivals[arrival_count] = (Arrival){grid_index(grid, at), *first};
            *first = arrival_count++;
        }
    }
    for (int i = 0; i < queued; i++) {
        for (int32_t a = first_arrival[queue[i]]; a; a = arrivals[a].next) {
            uint8_t *marks = &solution->marks[arrivals[a].from];
            if (*marks & MARK_TRAP) {
                *marks &= (uint8_t)~MARK_TRAP;
                queue[queued++] = arrivals[a].from;
            }
        }
    }
    solution->traps = reached - queued;
    free(first_arrival);
    free(arrivals);
    free(queue);
}

static bool reached_beside(const Search *search, Point at)
{
    FOR_EACH_DIRECTION (direction)
        if (search_reached(search, point_next(at, direction)))
            return true;
    return false;
}

static uint32_t exit_bit(const Square *square)
{
    return square->tile == TILE_EXIT ? UINT32_C(1) << (square->letter - 'A') : 0;
}

static void count_goals(Solution *solution, const Grid *grid, const Search *search)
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
        const bool reachable_chest = is_chest && reached_beside(search, grid_point(grid, i));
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
    search_run(search, grid, start, &(SearchRules){.cost = pulls_then_steps});
    for (int i = 0; i < search_visited_count(search) && !solution.solvable; i++)
        if (grid_tile(grid, search_visited(search, i)) == TILE_EXIT)
            take_route(&solution, grid, search, search_visited(search, i));
    find_traps(&solution, grid, search);
    count_goals(&solution, grid, search);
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
    return solution->solvable && solution->traps == 0 &&
           solution->chests_reachable == solution->chests &&
           solution->exits_reachable == solution->exits;
}
