#include "level/way_out.h"

enum {
    EXACT_STATES = 10000,
    GUIDED_STATES = 20000,
    PULL_COST = GRID_MAX_TILES,
    GUIDED_PULL_COST = 8,
    COST_PER_TILE_LEFT = 16,
    FAR = GRID_MAX_TILES, /* more tiles than any walk */
};

typedef struct {
    const Grid *grid;
    /* For each set of keys taken, once asked for: from each tile, 1 + the tiles to the next goal.
     */
    int32_t **distances;
} Guide;

static bool is_exit(const void *context, Point at)
{
    return grid_tile(((const Guide *)context)->grid, at) == TILE_EXIT;
}

static int64_t exact_cost(const void *context, const Move *move)
{
    (void)context;
    return move->type == MOVE_PULL ? PULL_COST : 1;
}

static int64_t guided_cost(const void *context, const Move *move)
{
    (void)context;
    return move->type == MOVE_PULL ? GUIDED_PULL_COST : 1;
}

/* Outward from each `goal`, counting from `first`, over all that is not solid nor yet counted. */
static void flood(int32_t *distances, const Grid *grid, MechanismState keys, Tile goal, int first)
{
    Point *queue = allocate((size_t)grid_area(grid), sizeof(Point));
    int queued = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        if (grid->squares[i].tile == goal && !distances[i] &&
            grid_square_in(grid, keys, grid_point(grid, i)).tile == goal) {
            distances[i] = first;
            queue[queued++] = grid_point(grid, i);
        }
    }
    for (int i = 0; i < queued; i++) {
        FOR_EACH_DIRECTION (direction) {
            const Point to = point_next(queue[i], direction);
            if (!grid_contains(grid, to) || distances[grid_index(grid, to)] ||
                tile_kinds[grid_square_in(grid, keys, to).tile].footing == FOOTING_BLOCKED)
                continue;
            distances[grid_index(grid, to)] = distances[grid_index(grid, queue[i])] + 1;
            queue[queued++] = to;
        }
    }
    free(queue);
}

/* Toward an exit; or, where doors shut them all off, toward a key. */
static int64_t estimate(const void *context, RoomState state)
{
    const Guide *guide = context;
    const Grid *grid = guide->grid;
    const MechanismState keys = state.mechanisms & MECHANISM_KEYS;
    if (!guide->distances[keys]) {
        const int keys_left = KEY_METALS - __builtin_popcount(keys);
        guide->distances[keys] = allocate((size_t)grid_area(grid), sizeof(int32_t));
        flood(guide->distances[keys], grid, keys, TILE_EXIT, 1);
        flood(guide->distances[keys], grid, keys, TILE_KEY, 1 + keys_left * FAR);
    }
    const int32_t tiles = guide->distances[keys][grid_index(grid, state.at)];
    return (int64_t)COST_PER_TILE_LEFT * (tiles ? tiles : (KEY_METALS + 1) * FAR);
}

static Way look(Search *search, const Grid *grid, RoomState from, const SearchRules *rules)
{
    if (search_run(search, grid, from, rules))
        return WAY_FOUND;
    return search_visited_count(search) < rules->most_states ? WAY_NONE : WAY_UNKNOWN;
}

Way way_out_find(Search *search, const Grid *grid, RoomState from)
{
    int32_t *distances[MECHANISM_KEYS + 1] = {0};
    const Guide guide = {grid, distances};
    Way way = look(search, grid, from,
                   &(SearchRules){exact_cost, is_exit, &guide, .most_states = EXACT_STATES});
    if (way == WAY_UNKNOWN)
        way = look(search, grid, from,
                   &(SearchRules){guided_cost, is_exit, &guide, .estimate = estimate,
                                  .most_states = GUIDED_STATES});
    for (int i = 0; i < COUNT_OF(distances); i++)
        free(distances[i]);
    return way;
}
