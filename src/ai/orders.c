#include "ai/orders.h"

#include "world/rules.h"

enum {
    POINTING_TILES = 2 * HOOK_RANGE,
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND,
    STRAYED_TILES = 3, /* how far an enemy may move and still be the one that was meant */
};

typedef struct {
    const World *world;
    const Orders *orders;
} Task;

static bool is_partner(const World *world)
{
    return planner_members(world, COMPANION).count > 1;
}

/* To line up a shot in a puzzle she only walks, since a pull may be one way. */
static int64_t cost(const void *context, const Move *move)
{
    const Task *task = context;
    const bool may_pull = task->orders->type != ORDER_HOOK || !task->world->grid.is_puzzle;
    return move->type == MOVE_TRIGGER || (move->type == MOVE_PULL && !may_pull)
               ? SEARCH_FORBIDDEN
               : move_duration(move);
}

/* False if no shot from there does anything to what is at the spot. */
static bool aim_from(const Task *task, Point at, Direction *aim)
{
    FOR_EACH_DIRECTION (direction) {
        const Outcome shot = rulebook_shot(task->world, COMPANION, at, direction);
        if (point_equal(shot.target, task->orders->spot) && !shot.falls &&
            (outcome_counts(&shot) || shot.type == OUTCOME_FETCHES ||
             shot.type == OUTCOME_HITS_ENEMY)) {
            *aim = direction;
            return true;
        }
    }
    return false;
}

static bool is_goal(const void *context, Point at)
{
    const Task *task = context;
    if (task->orders->type == ORDER_HOOK)
        return aim_from(task, at, &(Direction){0});
    return point_steps(at, task->orders->spot) <= (task->orders->type == ORDER_COME);
}

static bool finds_way(const Orders *orders, Search *search, const World *world)
{
    const Actor *self = &world->actors[COMPANION];
    const Point hero = actor_weight_at(&world->actors[world_nearest_hero(world, self->at)]);
    const Task task = {world, orders};
    return search_run(search, &world->grid,
                      (RoomState){actor_weight_at(self), world->grid.mechanisms},
                      &(SearchRules){cost, is_goal, &task, .passes_exits = true, .partner = &hero});
}

/* The first thing in a hero's line that she could hook, or a plate for her to stand on. The hero
 * can point further than the hook flies, and past bars and mirrors. */
static bool pointed_at(const World *world, ActorId hero, Orders *orders)
{
    Point at = world->actors[hero].at;
    for (int tiles = 0; tiles < POINTING_TILES; tiles++) {
        at = point_next(at, world->actors[hero].facing);
        const Tile tile = grid_tile(&world->grid, at);
        const TileKind *kind = &tile_kinds[tile];
        if (tile == TILE_VOID || tile == TILE_SLICK_WALL ||
            (kind->is_wall && kind->hook == HOOK_HOLDS))
            return false;
        const bool is_target = world_find_at(world, at, LAYER_ENEMY) != NO_ACTOR ||
                               grid_item(&world->grid, at) == ITEM_BOMB ||
                               kind->hook == HOOK_HOLDS || kind->hook == HOOK_TRIGGERS ||
                               tile_is_movable(tile);
        if (is_target || (tile == TILE_PLATE && !point_equal(at, world->actors[COMPANION].at))) {
            orders->type = is_target ? ORDER_HOOK : ORDER_WAIT;
            orders->spot = at;
            return true;
        }
    }
    return false;
}

static void acknowledge(World *world, EventType type, Point at)
{
    world_emit(world, (Event){.type = type, .actor = COMPANION, .at = at});
}

void orders_give(Orders *orders, Leg *leg, AiContext *ai, World *world, ActorId hero,
                 CommandType order)
{
    Actor *self = &world->actors[COMPANION];
    Orders given = {order == COMMAND_ORDER_WAIT ? ORDER_WAIT : ORDER_COME,
                    actor_weight_at(&world->actors[hero]), world->tick, orders->has_helped};
    const bool is_clear = (order != COMMAND_ORDER_HOOK || pointed_at(world, hero, &given)) &&
                          finds_way(&given, ai->search, world);
    if (order == COMMAND_ORDER_COME && !is_partner(world)) {
        given.type = ORDER_FOLLOW;
    } else if (!is_clear && order == COMMAND_ORDER_WAIT) {
        given.type = ORDER_STAY;
        given.spot = self->at;
    } else if (!is_clear && order == COMMAND_ORDER_HOOK && is_partner(world)) {
        given.type = ORDER_OWN_MOVE;
    } else if (!is_clear) {
        acknowledge(world, EVENT_ORDER_FAILED, self->at);
        return;
    }
    given.has_helped |= given.type != ORDER_FOLLOW && !world->grid.is_for_two;
    *orders = given;
    if (given.type == ORDER_HOOK && is_partner(world))
        orders->type = ORDER_WEIGH;
    *leg = (Leg){0};
    self->is_braced = false;
    if (order == COMMAND_ORDER_COME)
        acknowledge(world, EVENT_TOLD_TO_COME, given.spot);
    else if (given.type != ORDER_OWN_MOVE)
        acknowledge(world, given.type == ORDER_HOOK ? EVENT_TOLD_TO_HOOK : EVENT_TOLD_TO_WAIT,
                    given.spot);
}

/* Back at the start of a puzzle for one, it can be tried alone again. */
static void undo(Orders *orders, World *world)
{
    orders->type = ORDER_STAY;
    if (world->shots == 0 && !is_partner(world)) {
        *orders = (Orders){.type = ORDER_WATCH};
        world->actors[COMPANION].is_braced = false;
    }
}

void orders_notice(Orders *orders, World *world)
{
    if (orders->type == ORDER_WATCH && world->bosses == 0 && grid_is_arena(&world->grid))
        orders->type = ORDER_FOLLOW;
    if (!orders_are_given(orders))
        return;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.events[i].type == EVENT_REWOUND)
            undo(orders, world);
    FOR_EACH_HERO (id, world) {
        if (grid_tile(&world->grid, world->actors[id].last_firm) != TILE_EXIT ||
            orders->type != ORDER_WAIT || !world->actors[COMPANION].is_braced)
            continue;
        const bool has_just_come = world->actors[id].moved_at >= world->tick - 1;
        *orders = (Orders){is_partner(world) ? ORDER_OWN_MOVE : ORDER_FOLLOW, orders->spot,
                           has_just_come ? world->tick : 0, orders->has_helped};
        world->actors[COMPANION].is_braced = false;
    }
}

static Command make_own_move(Orders *orders, Leg *leg, AiContext *ai, World *world)
{
    const Command command = leg_command(leg, &ai->planners[COMPANION], world, COMPANION, true);
    const bool is_lost = leg->status == PAR_NONE || leg->status == PAR_GAVE_UP;
    const bool is_idle = command.type == COMMAND_NONE && leg_awaits_partner(leg);
    /* She answers only the first time, and only if she was asked. */
    if (orders->given_at && (is_lost || is_idle))
        world_announce(world, is_lost ? EVENT_ORDER_FAILED : EVENT_YOUR_MOVE, COMPANION);
    if (command.type != COMMAND_NONE)
        orders->given_at = 0;
    if (is_lost || is_idle || command.type == COMMAND_FIRE)
        orders->type = ORDER_STAY;
    return command;
}

/* The player can say what to hook but not from where, so she chooses that well. */
static Command weigh(Orders *orders, Leg *leg, AiContext *ai, World *world)
{
    const Command command = leg_command(leg, &ai->planners[COMPANION], world, COMPANION, true);
    if (leg->status == PAR_THINKING)
        return command;
    const Outcome shot = rulebook_shot(world, COMPANION, leg_waypoint(leg, world), leg->aim);
    if (leg->status != PAR_FOUND || !leg->shoots || !point_equal(shot.target, orders->spot)) {
        orders->type = ORDER_HOOK;
        return command_none();
    }
    orders->type = command.type == COMMAND_FIRE ? ORDER_STAY : ORDER_OWN_MOVE;
    return command;
}

static void keep_eye_on_enemy(Orders *orders, const World *world)
{
    if (tile_kinds[grid_tile(&world->grid, orders->spot)].hook != HOOK_PASSES ||
        grid_item(&world->grid, orders->spot) == ITEM_BOMB)
        return;
    const Point was = orders->spot;
    int nearest = STRAYED_TILES + 1;
    FOR_EACH_CREATURE (id, world) {
        const Actor *enemy = &world->actors[id];
        if (enemy->layer == LAYER_ENEMY && point_steps(enemy->at, was) < nearest) {
            nearest = point_steps(enemy->at, was);
            orders->spot = enemy->at;
        }
    }
}

static void finish(Orders *orders, const World *world)
{
    orders->type = orders->type == ORDER_HOOK && !world->grid.is_puzzle ? ORDER_FOLLOW : ORDER_STAY;
}

Command orders_carry_out(Orders *orders, Leg *leg, AiContext *ai, World *world,
                         const Tactics *tactics)
{
    Actor *self = &world->actors[COMPANION];
    if (orders->type == ORDER_OWN_MOVE)
        return make_own_move(orders, leg, ai, world);
    if (orders->type == ORDER_WEIGH)
        return weigh(orders, leg, ai, world);
    if (orders->type == ORDER_STAY)
        *orders = (Orders){ORDER_WAIT, self->at, world->tick, orders->has_helped};
    if (orders->type == ORDER_HOOK)
        keep_eye_on_enemy(orders, world);
    self->is_braced = orders->type == ORDER_WAIT && point_equal(self->at, orders->spot);
    if (self->is_braced)
        return command_none();
    const bool is_late =
        orders->type == ORDER_HOOK && world->tick > orders->given_at + PATIENCE_TICKS;
    if (is_late || !finds_way(orders, ai->search, world)) {
        world_announce(world, EVENT_ORDER_FAILED, COMPANION);
        finish(orders, world);
        return command_none();
    }
    Move next;
    if (search_path(ai->search, search_last(ai->search), &next, 1) > 0) {
        const Command onward = tactics_follow(tactics);
        return onward.type != COMMAND_NONE && move_is_shot(&next)
                   ? command_fire_toward(self->facing, next.direction)
                   : onward;
    }
    Direction aim;
    const bool fires =
        orders->type == ORDER_HOOK && aim_from(&(Task){world, orders}, self->at, &aim);
    const Command command = fires ? command_fire_toward(self->facing, aim) : command_none();
    if (command.type != COMMAND_TURN)
        finish(orders, world);
    return command;
}
