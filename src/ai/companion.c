#include "ai/companion.h"

#include "ai/state_machine.h"
#include "ai/tactics.h"
#include "world/collision.h"
#include "world/rules.h"
#include "world/walk.h"

enum {
    DEFENCE_RANGE = 3,
    DEFENCE_PERCENT = 45,      /* she is slow to strike, so that she needs her escort */
    ERRAND_STEPS = 4,          /* how far from her leader she will go for an item */
    LEVER_COST_TICKS = 100000, /* she works a lever only when nothing else will do */
    LONG_WAY = 8,
    ORDERED_TICKS = 6, /* between thoughts */
};

typedef struct {
    Tactics tactics;
    Point leader;
} Errand;

/* Enemies are left out of it: prices that change as they move would make her dither. */
static int64_t following_cost(const void *context, const Move *move)
{
    const Tactics *tactics = context;
    const bool hot = grid_tile(&tactics->world->grid, move->to.at) == TILE_VENT;
    return move_duration(move) + (hot ? STEP_TICKS : 0) +
           (tactics_moves_bridges(move) ? LEVER_COST_TICKS : 0);
}

static bool has_hero(const void *context, Point at)
{
    const World *world = ((const Tactics *)context)->world;
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (world->actors[id].present && point_equal(world->actors[id].last_firm, at))
            return true;
    return false;
}

/* Errands are on foot and on plain floor, so that she can always walk back. */
static int64_t errand_cost(const void *context, const Move *move)
{
    const Errand *errand = context;
    const bool allowed = move->type == MOVE_STEP &&
                         grid_tile(&errand->tactics.world->grid, move->to.at) == TILE_FLOOR &&
                         point_steps(move->to.at, errand->leader) <= ERRAND_STEPS;
    return allowed ? 1 : SEARCH_FORBIDDEN;
}

static bool has_prize(const void *context, Point at)
{
    const Tactics *tactics = &((const Errand *)context)->tactics;
    return !point_equal(at, tactics->self->at) && tactics_item_worth(tactics, at) > 0;
}

static bool is_solid_ground(const void *context, Point at)
{
    const Tile tile = grid_tile(&((const Tactics *)context)->world->grid, at);
    return tile != TILE_VENT && tile != TILE_BRIDGE;
}

static Command go(const Tactics *tactics, const SearchRules *rules)
{
    const World *world = tactics->world;
    return search_run(tactics->search, &world->grid, room_state_of(world, tactics->id), rules)
               ? tactics_follow(tactics)
               : command_none();
}

static bool can_stroll(const World *world, const Tactics *tactics, Direction direction)
{
    const Point to = point_next(tactics->self->at, direction);
    return grid_tile(&world->grid, to) == TILE_FLOOR &&
           !collision_threatens(world, tactics->id, to) &&
           danger_at(&tactics->danger, to) == NO_ACTOR &&
           grid_tile(&world->grid, tactics->self->at) != TILE_ICE;
}

static Command wander(World *world, const Tactics *tactics)
{
    const Direction direction = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    return can_stroll(world, tactics, direction) ? command_step(direction) : command_none();
}

/* From under a hero's feet, and behind them if she can. */
static Command step_aside(const World *world, const Tactics *tactics)
{
    const Direction ahead = world->actors[world_nearest_hero(world, tactics->self->at)].facing;
    static const int turns[DIRECTION_COUNT] = {2, 1, 3, 0};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (can_stroll(world, tactics, direction_turned(ahead, turns[i])))
            return command_step(direction_turned(ahead, turns[i]));
    return command_none();
}

/* She is near only when she could stroll the rest: across lava, two tiles is still far. Nor does
 * she stop on a vent or a bridge. */
static int steps_behind(const Tactics *tactics)
{
    Move path[LONG_WAY];
    const int length = search_path(tactics->search, search_last(tactics->search), path, LONG_WAY);
    for (int i = 0; i < min_int(length, LONG_WAY); i++)
        if (path[i].type != MOVE_STEP || !is_solid_ground(tactics, path[i].from.at))
            return max_int(length, LONG_WAY);
    return length;
}

static Command decide(AiContext *ai, World *world, ActorId id, Leg *leg, Orders *orders,
                      bool is_eager)
{
    Errand errand;
    const Tactics *tactics = &errand.tactics;
    tactics_begin(&errand.tactics, ai, world, id, 2);
    danger_forget_stalkers(&errand.tactics.danger, world);
    const Actor *self = tactics->self;
    errand.leader = self->at;

    const SearchRules to_leader = {following_cost, has_hero, tactics, .passes_exits = true};
    Senses senses = {.steps = UNREACHABLE};
    Command onward = command_none();
    if (search_run(ai->search, &world->grid, room_state_of(world, id), &to_leader)) {
        errand.leader = search_last(ai->search).at;
        senses.steps = steps_behind(tactics);
        senses.in_sight = senses.remembered =
            point_within(self->at, errand.leader, ai_sight(ai, self));
        onward = tactics_follow(tactics);
    }
    state_machine_advance(ai, world, id, &senses);

    const Command dodge = tactics_dodge(tactics);
    const Command attack = tactics_attack(tactics, DEFENCE_RANGE);
    if (dodge.type != COMMAND_NONE)
        return dodge;
    if (attack.type != COMMAND_NONE)
        return rng_percent(&world->rng, DEFENCE_PERCENT) ? attack : command_none();
    if (orders_are_given(orders))
        return orders_carry_out(orders, leg, ai, world, tactics);
    if (orders->type == ORDER_WATCH)
        return has_hero(tactics, self->at) || grid_tile(&world->grid, self->at) != TILE_FLOOR
                   ? step_aside(world, tactics)
                   : command_none();
    if (planner_members(world, id).count > 1)
        return leg_command(leg, &ai->planners[id], world, id, is_eager);
    if (self->state == STATE_SEEK)
        return onward;
    if (self->state == STATE_WAIT && has_hero(tactics, self->at))
        return step_aside(world, tactics);
    if (self->state == STATE_WAIT)
        return go(tactics, &(SearchRules){errand_cost, has_prize, &errand, .passes_exits = true});
    if (!is_solid_ground(tactics, self->at))
        return go(tactics,
                  &(SearchRules){following_cost, is_solid_ground, tactics, .passes_exits = true});
    return wander(world, tactics);
}

void companion_think(AiContext *ai, World *world, ActorId id, Leg *leg, Orders *orders,
                     bool is_eager)
{
    const Actor *self = &world->actors[id];
    const Command command = decide(ai, world, id, leg, orders, is_eager);
    walk_obey(world, id, command);
    /* A turn on the spot is the start of a move, not a whole one. */
    Tick pause = command.type == COMMAND_NONE ? ai_reaction(ai, self) : ai_reaction(ai, self) / 2;
    if (orders_are_given(orders))
        pause = min_int(pause, ORDERED_TICKS);
    if (leg->slices > 0 && leg->status == PAR_THINKING)
        pause = 1;
    if (self->activity == ACTIVITY_FREE)
        world_wake_in(world, id, max_int(self->wake - world->tick, pause));
}
