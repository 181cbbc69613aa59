#include "modes/versus/prizes.h"

enum { MOST_STATES = 1200, MOST_STONES = 4, AIMING_TICKS = 10, SWAP_TICKS = 24 };

typedef struct {
    const Tactics *tactics;
    const Grid *grid;
} Context;

int64_t prizes_move_cost(const Tactics *tactics, const Grid *grid, const Move *move)
{
    /* Turning to fire over an exit would step into it. */
    if (move_is_shot(move) && grid_tile(grid, move_along(move, 1)) == TILE_EXIT)
        return SEARCH_FORBIDDEN;
    return tactics_move_cost(tactics, move) + (move_is_shot(move) ? AIMING_TICKS : 0);
}

static int64_t cost_of(const void *context, const Move *move)
{
    return prizes_move_cost(((const Context *)context)->tactics, ((const Context *)context)->grid,
                            move);
}

static bool is_chest(Tile tile)
{
    return tile == TILE_CHEST || tile == TILE_OPEN_CHEST;
}

static void note(Prizes *prizes, Prize prize)
{
    int i = 0;
    while (i < prizes->count && !point_equal(prizes->all[i].at, prize.at))
        i++;
    if (i == prizes->count ? i < MOST_PRIZES : prize.ticks < prizes->all[i].ticks) {
        prizes->all[i] = prize;
        prizes->count = max_int(prizes->count, i + 1);
    }
}

/* Notes what can be had from `way.at`, and in `stones`, unless NULL, what can be swapped with. */
static void survey(Prizes *prizes, const Context *context, Prize way, Prizes *stones)
{
    const Grid *grid = context->grid;
    Search *search = context->tactics->search;
    search_run(search, grid, (RoomState){way.at, grid->mechanisms},
               &(SearchRules){.cost = cost_of, .context = context, .most_states = MOST_STATES});
    for (int i = 0; i < search_visited_count(search); i++) {
        const RoomState state = search_visited(search, i);
        Prize prize = way;
        prize.at = state.at;
        prize.ticks += (int)search_cost(search, state);
        const bool is_exit = grid_tile(grid, state.at) == TILE_EXIT;
        if (is_exit || grid_item(grid, state.at) == ITEM_COIN)
            note(prizes, prize);
        for (Direction direction = 0; (int)direction < DIRECTION_COUNT && !is_exit; direction++) {
            prize.at = point_next(state.at, direction);
            if (is_chest(grid_tile(grid, prize.at)))
                note(prizes, prize);
            if (!stones || state.mechanisms != grid->mechanisms ||
                !rulebook_shot_may_count(grid, state.at, direction))
                continue;
            const Outcome shot = rulebook_bare_shot(grid, state.at, direction);
            if (shot.type == OUTCOME_SWAPS || shot.type == OUTCOME_DRAGS)
                note(shot.type == OUTCOME_SWAPS ? stones : prizes,
                     (Prize){shot.target, prize.ticks + SWAP_TICKS, true, state.at, direction});
        }
    }
}

void prizes_find(Prizes *prizes, const Tactics *tactics, const Grid *grid, Point from)
{
    const Context context = {tactics, grid};
    Prizes stones;
    prizes->count = stones.count = 0;
    survey(prizes, &context, (Prize){.at = from}, grid->is_puzzle ? &stones : NULL);
    for (int i = 0; i < min_int(stones.count, MOST_STONES); i++)
        survey(prizes, &context, stones.all[i], NULL);
}

int prizes_ticks_to(const Prizes *prizes, Point at)
{
    for (int i = 0; i < prizes->count; i++)
        if (point_equal(prizes->all[i].at, at))
            return prizes->all[i].ticks;
    return PRIZE_OUT_OF_REACH;
}

int prizes_ticks_to_tile(const Prizes *prizes, const Grid *grid, Tile tile)
{
    int least = PRIZE_OUT_OF_REACH;
    for (int i = 0; i < prizes->count; i++) {
        const Tile there = grid_tile(grid, prizes->all[i].at);
        if (there == tile || (is_chest(there) && is_chest(tile)))
            least = min_int(least, prizes->all[i].ticks);
    }
    return least;
}
