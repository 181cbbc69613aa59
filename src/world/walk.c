#include "world/walk.h"

#include "world/collision.h"
#include "world/hook_shot.h"
#include "world/rules.h"

const char *const direction_names[DIRECTION_COUNT] = {"right", "down", "left", "up"};

static Tick step_ticks(const World *world, const Actor *actor)
{
    return actor->swift || grid_tile(&world->grid, actor->at) == TILE_ROAD ? ROAD_STEP_TICKS
                                                                           : STEP_TICKS;
}

bool walk_accepts(const World *world, ActorId id, CommandType type)
{
    const Actor *actor = &world->actors[id];
    /* It waits only for a hook in flight, since that is the shot to take back. */
    if (type == COMMAND_REWIND && actor->activity != ACTIVITY_FREE)
        return actor->present && actor->activity != ACTIVITY_FIRING;
    if (!actor->present || actor->activity != ACTIVITY_FREE || world->tick < actor->stunned_until)
        return false;
    /* A shot or a blow need not wait for a step to finish, so that step-then-fire feels like one
     * move. */
    const bool in_mid_step = actor->wake == actor->moved_at + step_ticks(world, actor);
    const bool needs_feet = type == COMMAND_NONE || type == COMMAND_STEP || type == COMMAND_TURN ||
                            type == COMMAND_PLUNGE;
    return world->tick >= actor->wake || (in_mid_step && !needs_feet);
}

bool walk_is_ready(const World *world, ActorId id)
{
    return walk_accepts(world, id, COMMAND_STEP);
}

/* Moves the first tile of a step, or of what is left of a slide. */
static void advance(World *world, ActorId id, Direction direction, const Outcome *step)
{
    Actor *actor = &world->actors[id];
    const bool slides = step->distance > 1;
    world_move(world, id, point_next(actor->at, direction));
    actor->activity = slides ? ACTIVITY_SLIDING : ACTIVITY_FREE;
    world_wake_in(world, id, slides ? SLIDE_TICKS : step_ticks(world, actor));
}

/* There is no stopping for a bridge that has sunk since the last tile. */
static void slide(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    const Outcome rest = rulebook_try(world, id, (Intent){INTENT_PLUNGE, actor->facing, 0});
    if (rest.type == OUTCOME_MOVES)
        advance(world, id, actor->facing, &rest);
    else
        actor->activity = ACTIVITY_FREE;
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
        const Outcome aside = rulebook_try(world, id, (Intent){INTENT_STEP, *side, 0});
        if (aside.type == OUTCOME_MOVES && aside.distance == 1 &&
            grid_tile(grid, beside) != TILE_EXIT && grid_is_firm(grid, point_next(ahead, *side)) &&
            !collision_threatens(world, id, beside))
            return true;
    }
    return false;
}

/* A second step without moving goes past, so that nobody can bar a way. */
static bool talks(World *world, ActorId id, Direction direction)
{
    Actor *hero = &world->actors[id];
    const Point ahead = point_next(hero->at, direction);
    for (ActorId other = world_first_at(world, ahead); other != NO_ACTOR && id != COMPANION;
         other = world_next_at(world, other)) {
        Actor *teller = &world->actors[other];
        if (actor_in_party(other) || teller->layer != LAYER_FRIEND ||
            (teller->talked_at && teller->talked_at > hero->moved_at))
            continue;
        teller->talked_at = world->tick + 1;
        world_emit(world, (Event){.type = EVENT_TALKED, .actor = id, .other = other, .at = ahead});
        if (teller->talks) {
            hero->facing = direction;
            teller->facing = direction_opposite(direction);
            return true;
        }
    }
    return false;
}

static void step(World *world, ActorId id, Command command)
{
    if (talks(world, id, command.direction))
        return;
    Actor *actor = &world->actors[id];
    const bool was_facing = actor->facing == command.direction;
    Intent intent = {command.type == COMMAND_PLUNGE ? INTENT_PLUNGE : INTENT_STEP,
                     command.direction, 0};
    Direction side;
    if (walk_rounds_corner(world, id, command.direction, &side))
        intent.direction = side;
    actor->facing = command.direction;
    const Outcome outcome = rulebook_try(world, id, intent);
    if (outcome.type == OUTCOME_BLOCKED)
        collision_bump(world, id, outcome.target);
    else if (outcome.type == OUTCOME_BRINK)
        world_emit(world, (Event){.type = EVENT_BRINK, .actor = id, .at = outcome.target});
    else if (was_facing || !collision_threatens(world, id, point_next(actor->at, actor->facing)))
        advance(world, id, intent.direction, &outcome);
}

void walk_obey(World *world, ActorId id, Command command)
{
    if (!walk_accepts(world, id, command.type))
        return;
    if (command.type == COMMAND_TURN)
        world->actors[id].facing = command.direction;
    else if (command.type == COMMAND_STEP || command.type == COMMAND_PLUNGE)
        step(world, id, command);
    else if (command.type == COMMAND_FIRE)
        hook_shot_begin(world, id);
}

static void climb_out(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (!grid_is_firm(&world->grid, actor->last_firm))
        actor->last_firm = actor->last_solid;
    /* A piece has been put there, or an arena has changed. */
    if (!grid_is_firm(&world->grid, actor->last_firm))
        actor->last_firm = grid_nearest_firm(&world->grid, actor->last_firm);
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
            slide(world, id);
    }
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (is_due(world, id, ACTIVITY_FIRING) || is_due(world, id, ACTIVITY_RETRACTING) ||
            is_due(world, id, ACTIVITY_DRAGGING))
            hook_shot_advance(world, id);

    collision_resolve(world);
}
