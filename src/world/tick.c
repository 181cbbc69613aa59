#include "world/tick.h"

#include "world/collision.h"
#include "world/hook_shot.h"
#include "world/rules.h"
#include "world/vent.h"

void world_begin_tick(World *world)
{
    world->events.count = 0;
}

static Tick step_ticks(const World *world, const Actor *actor)
{
    return actor->swift || grid_tile(&world->grid, actor->at) == TILE_ROAD ? ROAD_STEP_TICKS
                                                                           : STEP_TICKS;
}

bool walk_accepts(const World *world, ActorId id, CommandType type)
{
    const Actor *actor = &world->actors[id];
    if (!actor->present || actor->activity != ACTIVITY_FREE || world->tick < actor->stunned_until)
        return false;
    /* A shot or a blow need not wait for a step to finish, so that step-then-fire feels like one
     * move. */
    const bool in_mid_step = actor->wake == actor->moved_at + step_ticks(world, actor);
    return world->tick >= actor->wake || (type >= COMMAND_FIRE && in_mid_step);
}

bool walk_is_ready(const World *world, ActorId id)
{
    return walk_accepts(world, id, COMMAND_STEP);
}

/* Moves a tile, and slides on from ice. Heels dig in before a bomb, as they do at the brink. */
static void advance(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    world_move(world, id, point_next(actor->at, actor->facing));
    const bool slides = grid_slides_on(&world->grid, actor->at, actor->facing) &&
                        grid_item(&world->grid, point_next(actor->at, actor->facing)) != ITEM_BOMB;
    actor->activity = slides ? ACTIVITY_SLIDING : ACTIVITY_FREE;
    world_wake_in(world, id, slides ? SLIDE_TICKS : step_ticks(world, actor));
}

bool walk_rounds_corner(const World *world, ActorId id, Direction direction, Direction *side)
{
    const Grid *grid = &world->grid;
    const Actor *actor = &world->actors[id];
    const Point ahead = point_next(actor->at, direction);
    if (!world->rounds_corners || actor->facing != direction ||
        grid_footing(grid, ahead) != FOOTING_BLOCKED || grid_tile(grid, ahead) == TILE_CHEST)
        return false;
    for (int turn = 1; turn < DIRECTION_COUNT; turn += 2) {
        *side = direction_turned(direction, turn);
        const Point beside = point_next(actor->at, *side);
        if (grid_is_firm(grid, beside) && grid_tile(grid, beside) != TILE_EXIT &&
            grid_is_firm(grid, point_next(ahead, *side)) && !collision_threatens(world, id, beside))
            return true;
    }
    return false;
}

static void step(World *world, ActorId id, Command command)
{
    Actor *actor = &world->actors[id];
    const bool was_facing = actor->facing == command.direction;
    const Point to = point_next(actor->at, command.direction);
    Direction side;
    if (walk_rounds_corner(world, id, command.direction, &side)) {
        world_move(world, id, point_next(actor->at, side));
        world_wake_in(world, id, step_ticks(world, actor));
        return;
    }
    actor->facing = command.direction;

    const Footing footing = grid_footing(&world->grid, to);
    if (footing == FOOTING_BLOCKED || footing == FOOTING_DEEP) {
        collision_bump(world, id, to);
    } else if (footing == FOOTING_BURNS && command.type != COMMAND_PLUNGE) {
        world_emit(world, (Event){.type = EVENT_BRINK, .actor = id, .at = to});
    } else if (was_facing || !collision_threatens(world, id, to)) {
        advance(world, id);
    }
}

void walk_obey(World *world, ActorId id, Command command)
{
    if (!walk_accepts(world, id, command.type))
        return;
    switch (command.type) {
    case COMMAND_NONE:
    case COMMAND_HINT:
    case COMMAND_PUNCH:
    case COMMAND_KICK:
    case COMMAND_SPIN:
    case COMMAND_GRIP:
        break;
    case COMMAND_TURN:
        world->actors[id].facing = command.direction;
        break;
    case COMMAND_STEP:
    case COMMAND_PLUNGE:
        step(world, id, command);
        break;
    case COMMAND_FIRE:
        hook_shot_begin(world, id);
        break;
    }
}

static void climb_out(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (!grid_is_firm(&world->grid, actor->last_firm))
        actor->last_firm = actor->last_solid;
    world_move(world, id, actor->last_firm);
    actor->came_from = actor->at;
    actor->activity = ACTIVITY_FREE;
    actor->safe_until = world->tick + SAFETY_TICKS;
}

static bool is_due(const World *world, ActorId id, Activity activity)
{
    const Actor *actor = &world->actors[id];
    return actor->present && actor->wake == world->tick && actor->activity == activity;
}

void walk_resolve(World *world)
{
    /* Everyone moves before any hook looks, so the order of the seats decides nothing. */
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (is_due(world, id, ACTIVITY_BITING) || is_due(world, id, ACTIVITY_PULLED))
            hook_shot_pull(world, id);
        else if (is_due(world, id, ACTIVITY_SINKING))
            climb_out(world, id);
        else if (is_due(world, id, ACTIVITY_SLIDING))
            advance(world, id);
    }
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (is_due(world, id, ACTIVITY_FIRING) || is_due(world, id, ACTIVITY_RETRACTING))
            hook_shot_advance(world, id);

    collision_resolve(world);
}

void world_end_tick(World *world)
{
    const MechanismState mechanisms = world->grid.mechanisms;
    const int bosses = world->bosses;
    world_apply_changes(world);
    collision_after_changes(world, mechanisms, bosses);
    for (ActorId id = world_next_due(world, 0); id != NO_ACTOR; id = world_next_due(world, id + 1))
        schedule_cancel(&world->schedule, id, world->tick);
    world->tick++;
}

Tick world_next_busy_tick(const World *world)
{
    Tick next = schedule_next_tick(&world->schedule, world->tick);
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *actor = &world->actors[id];
        if (actor->present && actor->safe_until >= world->tick)
            next = min_int(next, actor->safe_until);
        if (actor->present && actor->stunned_until >= world->tick)
            next = min_int(next, actor->stunned_until);
        if (actor->present && grid_tile(&world->grid, actor->at) == TILE_VENT)
            next = min_int(next, world->tick + vent_ticks_to_fire(world->tick));
        if (actor_is_grounded(actor) && !grid_is_firm(&world->grid, actor->at))
            next = world->tick;
    }
    return next;
}
