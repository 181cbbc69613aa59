#include "modes/vehicle.h"

#include "world/collision.h"
#include "world/momentum.h"
#include "world/rules.h"

void vehicle_launch(World *world, ActorId id, Point at, Heading heading)
{
    Actor *actor = &world->actors[id];
    world_move(world, id, at);
    *actor = momentum_afloat(*actor, heading);
    actor->activity = ACTIVITY_FREE;
    vehicle_of(actor)->hull = FULL_HULL;
    actor->safe_until = world->tick ? world->tick + 2 * SAFETY_TICKS : 0;
}

bool vehicle_damage(World *world, Event event, int damage, Tick respite)
{
    Actor *actor = &world->actors[event.actor];
    if (!vehicle_is_running(actor) || world->tick < actor->safe_until)
        return false;
    event.at = actor->at;
    vehicle_of(actor)->hull = max_int(0, vehicle_of(actor)->hull - damage);
    actor->safe_until = world->tick + respite;
    world_emit(world, event);
    if (vehicle_of(actor)->hull == 0)
        vehicle_wreck(world, event.actor, EVENT_WRECKED);
    return true;
}

void vehicle_wreck(World *world, ActorId id, EventType cause)
{
    Actor *actor = &world->actors[id];
    actor->activity = ACTIVITY_WRECKED;
    actor->body.velocity = (Vector){0, 0};
    actor->body.throttle = 0;
    world_wake_in(world, id, WRECK_TICKS);
    world_award(world, (Event){.type = cause, .actor = id, .at = actor->at, .lives = -1});
}

bool vehicle_is_due_back(World *world, ActorId id)
{
    const Actor *actor = &world->actors[id];
    if (!actor->present || actor->activity != ACTIVITY_WRECKED || world->tick < actor->wake)
        return false;
    collision_retire(world, id);
    return actor->lives > 0;
}

void vehicle_cast(World *world, ActorId id, Point to, Tick ticks)
{
    Actor *actor = &world->actors[id];
    actor->activity = ACTIVITY_FIRING;
    vehicle_of(actor)->tether = grid_clamp(&world->grid, to);
    world_wake_in(world, id, ticks);
    if (actor_in_party(id))
        world_announce(world, EVENT_HOOK_FIRED, id);
}

void vehicle_reel_in(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (actor->activity == ACTIVITY_FIRING && world->tick >= actor->wake)
        actor->activity = ACTIVITY_FREE;
}
