#include "ai/bot_goal.h"

#include "world/collision.h"
#include "world/rulebook.h"
#include "world/rules.h"

enum {
    CHEST_WORTH = 900,
    RACING_GREED_PERCENT = 45,
    PATIENCE_TICKS = 120 * TICKS_PER_SECOND, /* after this long in a room, it heads for the exit */
};

typedef struct {
    Point goal;
    RoomState stand;
    int64_t cost;
} Prize;

enum { MAX_PRIZES = 24 };

int64_t bot_goal_travel_cost(const void *context, const Move *move)
{
    const Turn *turn = context;
    const Grid *grid = &turn->world->grid;
    /* Turning to fire over an exit would step into it. */
    if (move->type == MOVE_PULL &&
        grid_tile(grid, rulebook_bare_step(grid, move->from.at, move->direction).after.at) ==
            TILE_EXIT)
        return SEARCH_FORBIDDEN;
    const Tick pause = move->type == MOVE_STEP ? 0 : skill_traits[turn->bot->skill].think_pause;
    return tactics_move_cost(&turn->tactics, move) + pause;
}

bool bot_goal_is_exit(const void *context, Point at)
{
    return grid_tile(&((const Turn *)context)->world->grid, at) == TILE_EXIT;
}

/* A chest is had from beside it; anything else by standing on it. */
bool bot_goal_is_attained(const void *context, Point at)
{
    const Turn *turn = context;
    const Point goal = turn->bot->goal;
    if (grid_tile(&turn->world->grid, goal) == TILE_CHEST)
        return point_steps(at, goal) == 1 && !bot_goal_is_exit(turn, at);
    return point_equal(at, goal);
}

int bot_goal_worth(const Turn *turn, Point at)
{
    const World *world = turn->world;
    if (world->tick > PATIENCE_TICKS)
        return 0;
    const bool is_chest = grid_tile(&world->grid, at) == TILE_CHEST;
    const int ticks = is_chest ? CHEST_WORTH : tactics_item_worth(&turn->tactics, at);
    const int haste_percent = turn->goals->racing ? RACING_GREED_PERCENT : 100;
    return ticks * skill_traits[turn->bot->skill].greed_percent / 100 * haste_percent / 100;
}

/* The cost of the cheapest way out from `from`, or SEARCH_FORBIDDEN. */
static int64_t cost_to_exit(const Turn *turn, RoomState from)
{
    Search *search = turn->tactics.search;
    const SearchRules rules = {
        .cost = bot_goal_travel_cost, .is_goal = bot_goal_is_exit, .context = turn};
    return search_run(search, &turn->world->grid, from, &rules)
               ? search_cost(search, search_last(search))
               : SEARCH_FORBIDDEN;
}

static int nearest_prizes(const Turn *turn, Prize prizes[MAX_PRIZES])
{
    const Grid *grid = &turn->world->grid;
    Search *search = turn->tactics.search;
    search_run(search, grid, room_state_of(turn->world, turn->tactics.id),
               &(SearchRules){.cost = bot_goal_travel_cost, .context = turn});
    int count = 0;
    for (int i = 0; i < search_visited_count(search) && count < MAX_PRIZES; i++) {
        const RoomState state = search_visited(search, i);
        const Point at = state.at;
        Point goal = at;
        FOR_EACH_DIRECTION (direction)
            if (grid_tile(grid, point_next(at, direction)) == TILE_CHEST)
                goal = point_next(at, direction);
        bool listed = false;
        for (int other = 0; other < count; other++)
            listed |= point_equal(prizes[other].goal, goal);
        if (!listed && bot_goal_worth(turn, goal) > 0 && !bot_goal_is_exit(turn, at))
            prizes[count++] = (Prize){goal, state, search_cost(search, state)};
    }
    return count;
}

/* Unless it is racing, it takes whichever exit in plain sight it preferred on entering. */
static void choose_between_exits(const Turn *turn)
{
    const Grid *grid = &turn->world->grid;
    Search *search = turn->tactics.search;
    if (turn->goals->racing)
        return;
    search_run(search, grid, room_state_of(turn->world, turn->tactics.id),
               &(SearchRules){.cost = bot_goal_travel_cost, .context = turn});
    int best = -1;
    for (int i = 0; i < search_visited_count(search); i++) {
        const Point at = search_visited(search, i).at;
        const Square square = grid_square(grid, at);
        const int preference = rng_noise((Point){square.letter, 0}, turn->bot->exit_preference);
        if (square.tile == TILE_EXIT && !square.secret && preference > best) {
            best = preference;
            turn->bot->goal = at;
        }
    }
}

/* The nearest prize that repays its detour and leaves a way out; failing that, the exit. */
bool bot_goal_choose(const Turn *turn)
{
    Bot *bot = turn->bot;
    const int64_t direct = cost_to_exit(turn, room_state_of(turn->world, turn->tactics.id));
    bot->goal = search_last(turn->tactics.search).at;
    choose_between_exits(turn);

    Prize prizes[MAX_PRIZES];
    const int count = nearest_prizes(turn, prizes);
    for (int i = 0; i < count; i++) {
        const int64_t onward = cost_to_exit(turn, prizes[i].stand);
        const int64_t detour = prizes[i].cost + onward - direct;
        if (direct == SEARCH_FORBIDDEN ||
            (onward != SEARCH_FORBIDDEN && detour <= bot_goal_worth(turn, prizes[i].goal))) {
            bot->goal = prizes[i].goal;
            return true;
        }
    }
    return direct != SEARCH_FORBIDDEN;
}
