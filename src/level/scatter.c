#include "level/scatter.h"

#include "level/puzzle_solver.h"
#include "level/solver.h"

enum { BOMB_CLEARANCE = 3 }; /* tiles kept clear around a start */

typedef enum { SUITS_ANY, SUITS_PRIZES, SUITS_NOTHING } Suitability;

static void restrict_to(uint8_t *suits, Suitability limit)
{
    *suits = (uint8_t)max_int(*suits, (int)limit);
}

/* A bomb there would stop a slide where the solver has not looked. */
static bool borders_ice(const Grid *grid, Point at)
{
    FOR_EACH_DIRECTION (direction)
        if (grid_tile(grid, point_next(at, direction)) == TILE_ICE)
            return true;
    return false;
}

static void survey_from(uint8_t *suits, const Grid *grid, Point start, Party party)
{
    Solution solution = grid->is_puzzle ? puzzle_solve(grid, party) : solver_solve(grid, start);
    for (int i = 0; i < grid_area(grid); i++) {
        const uint8_t marks = solution.marks[i];
        const bool is_trap = solution.solvable && (marks & MARK_TRAP);
        if (!(marks & MARK_REACHED) || is_trap || (marks & MARK_CROSSED))
            restrict_to(&suits[i], SUITS_NOTHING);
        if ((marks & MARK_WALKED) || borders_ice(grid, grid_point(grid, i)) ||
            point_within(grid_point(grid, i), start, BOMB_CLEARANCE))
            restrict_to(&suits[i], SUITS_PRIZES);
    }
    suits[grid_index(grid, start)] = SUITS_NOTHING;
    solution_free(&solution);
}

static void place(Grid *grid, const uint8_t *suits, Item item, int wanted, Rng *rng)
{
    const Suitability limit = item == ITEM_BOMB ? SUITS_ANY : SUITS_PRIZES;
    int32_t *open = allocate((size_t)grid_area(grid), sizeof(int32_t));
    int count = 0;
    for (int i = 0; i < grid_area(grid); i++)
        if (suits[i] <= limit && grid->squares[i].tile == TILE_FLOOR && !grid->squares[i].item)
            open[count++] = i;
    for (; wanted > 0 && count > 0; wanted--) {
        const int pick = rng_below(rng, count);
        grid->squares[open[pick]].item = (uint8_t)item;
        open[pick] = open[--count];
    }
    free(open);
}

void scatter_items(Grid *grid, const Map *map, uint64_t seed)
{
    if (!map->scatter[ITEM_COIN] && !map->scatter[ITEM_FRUIT] && !map->scatter[ITEM_BOMB])
        return;
    uint8_t *suits = allocate((size_t)grid_area(grid), 1);
    for (int i = 0; i < map->start_count; i++)
        survey_from(suits, grid, map->starts[i], party_at_start(map, i));
    for (int i = 0; i < map->creature_count; i++)
        suits[grid_index(grid, map->creatures[i].at)] = SUITS_NOTHING;

    /* Bombs first: they have the fewest places to go. */
    static const Item order[] = {ITEM_BOMB, ITEM_FRUIT, ITEM_COIN};
    Rng rng = rng_stream(seed, STREAM_SCATTER);
    for (int i = 0; i < COUNT_OF(order); i++)
        place(grid, suits, order[i], map->scatter[order[i]], &rng);
    free(suits);
}
