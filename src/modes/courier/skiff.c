#include "modes/courier/skiff.h"

#include "modes/courier/courier.h"
#include "modes/courier/course.h"
#include "modes/vehicle.h"
#include "world/rules.h"

enum {
    RANGE_PERCENT = 85, /* of the course, on one tank: so every line needs a balloon */
    IDLE_BURN = 6,
    EDGE_DAMAGE = 10,
    BIRD_DAMAGE = 5,
    SKIFF_DAMAGE = 25,
    TAKE_OFF_TICKS = 4 * TICKS_PER_SECOND, /* of safety, to get clear of the racer */
    ALARM_TICKS = 90,
    MISS_TICKS = 10,
    LONGEST_SWING = 100,
    REFUELLING_RADIUS = FIXED_ONE * 5 / 2, /* generous: there is no swinging round a balloon */
    SWING_RADIUS = FIXED_ONE * 5 / 4,
    SWING_SPEED = TILES_PER_SECOND(12),
};

Chassis skiff_chassis(const Actor *skiff)
{
    const int soundness = 65 + 35 * vehicle_of(skiff)->hull / FULL_HULL;
    const int lightness = 120 - 20 * courier_part(skiff)->fuel / FULL_TANK;
    return (Chassis){
        .turn = 1,
        .forward = 4,
        .top_speed = TILES_PER_SECOND(9) * soundness / 100 * lightness / 100,
        .pickup = 14,
        .grip = FIXED_ONE / 9,
    };
}

int skiff_fuel_for(const Run *run, Fixed distance)
{
    const int64_t range =
        (int64_t)max_int(run->state.courier.course_tiles, 1) * FIXED_ONE * RANGE_PERCENT / 100;
    return (int)((int64_t)distance * FULL_TANK / range);
}

void skiff_launch(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    const Point at = run->map.starts[id % run->map.start_count];
    vehicle_launch(
        world, id, at,
        heading_of(vector_between(vector_of(at), vector_of(course_tower(world, ai, 1)->at))));
    world->actors[id].safe_until = world->tick + TAKE_OFF_TICKS;
    courier_part(&world->actors[id])->fuel = FULL_TANK;
    courier_part(&world->actors[id])->towers_served = 0;
}

/* It swings whichever way it was already passing the tower. */
static void fire(World *world, const AiContext *ai, ActorId id)
{
    Actor *skiff = &world->actors[id];
    Body *body = &skiff->body;
    courier_part(skiff)->swing = 0;
    const ActorId tower = ai_nearest(ai, world, KIND_TOWER, skiff->at);
    if (tower == NO_ACTOR || !point_within(skiff->at, world->actors[tower].at, SWING_RANGE)) {
        vehicle_cast(world, id,
                     vector_tile(vector_plus(
                         body->at, heading_vector(body->heading, SWING_RANGE * FIXED_ONE))),
                     MISS_TICKS);
        return;
    }
    const Actor *anchor = &world->actors[tower];
    vehicle_cast(world, id, anchor->at, LONGEST_SWING);
    courier_part(skiff)->swing =
        heading_gap(body->heading, heading_of(actor_offset_to(skiff, anchor))) >= 0 ? 1 : -1;
    world_emit(world, (Event){.type = EVENT_HOOK_BIT, .actor = id, .at = anchor->at});
}

/* Reels in, goes round, and lets go when it points at the next tower. */
static void swing(World *world, const AiContext *ai, ActorId id)
{
    Actor *skiff = &world->actors[id];
    Body *body = &skiff->body;
    const Vector inward = vector_between(body->at, vector_of(vehicle_of(skiff)->tether));
    const Fixed slack = vector_length(inward) - SWING_RADIUS;
    const Vector round = vector_sized(
        (Vector){inward.y * courier_part(skiff)->swing, -inward.x * courier_part(skiff)->swing},
        FIXED_HALF);
    body->velocity =
        vector_sized(vector_plus(round, vector_sized(inward, slack + FIXED_ONE / 8)), SWING_SPEED);
    body->heading = heading_of(body->velocity);
    const Actor *next = course_tower(world, ai, courier_part(skiff)->towers_served + 1);
    if (!point_equal(next->at, vehicle_of(skiff)->tether) &&
        body->heading == heading_of(actor_offset_to(skiff, next)))
        world_wake_in(world, id, 1);
}

static void land(World *world, ActorId id, ActorId tower)
{
    Actor *skiff = &world->actors[id];
    const int number = courier_part(&world->actors[tower])->tower_number;
    Event event = {
        .type = EVENT_DELIVERED, .actor = id, .other = tower, .at = world->actors[tower].at};
    if (number == courier_part(skiff)->towers_served + 1) {
        courier_part(skiff)->towers_served = number;
        world_emit(world, event);
    } else if (number != courier_part(skiff)->towers_served &&
               world->tick >= courier_part(skiff)->alarm_until) {
        courier_part(skiff)->alarm_until = world->tick + ALARM_TICKS;
        event.type = EVENT_TURNED_AWAY;
        world_emit(world, event);
    }
}

static void refuel(World *world, const AiContext *ai, ActorId id, ActorId source)
{
    enum { WORTH_STOPPING = FULL_TANK / 20 };
    Actor *skiff = &world->actors[id];
    Actor *balloon = &world->actors[source];
    if (FULL_TANK - courier_part(skiff)->fuel < WORTH_STOPPING)
        return;
    const int taken = min_int(courier_part(balloon)->fuel, FULL_TANK - courier_part(skiff)->fuel);
    courier_part(skiff)->fuel += taken;
    courier_part(balloon)->fuel -= taken;
    world_emit(world,
               (Event){.type = EVENT_REFUELLED, .actor = id, .other = source, .at = balloon->at});
    if (courier_part(balloon)->fuel < WORTH_STOPPING)
        course_replace(world, ai, source);
}

static Fixed reach_of(const AiContext *ai, const Actor *other)
{
    return ai_is(ai, other, KIND_BALLOON) ? REFUELLING_RADIUS : LANDING_RADIUS;
}

static void meet(World *world, const AiContext *ai, ActorId id, ActorId other_id)
{
    Actor *skiff = &world->actors[id];
    const Actor *other = &world->actors[other_id];
    Event event = {.type = EVENT_RAMMED, .actor = id, .other = other_id};
    if (ai_is(ai, other, KIND_TOWER)) {
        land(world, id, other_id);
    } else if (ai_is(ai, other, KIND_BALLOON)) {
        refuel(world, ai, id, other_id);
    } else if (other->layer != LAYER_ENEMY || !actor_is_within(skiff, other, MID_AIR_RADIUS)) {
        return;
    } else if (ai_is(ai, other, KIND_BIRD)) {
        event.type = EVENT_BIRD_STRIKE;
        if (vehicle_damage(world, event, BIRD_DAMAGE, 0))
            course_replace(world, ai, other_id);
    } else if (vehicle_damage(world, event, SKIFF_DAMAGE, SAFETY_TICKS)) {
        skiff->body.velocity = vector_sized(actor_offset_to(other, skiff), TILES_PER_SECOND(6));
    }
}

void skiff_tick(Run *run, const AiContext *ai, ActorId id, Command command)
{
    World *world = &run->world;
    Actor *skiff = &world->actors[id];
    Body *body = &skiff->body;
    const Chassis chassis = skiff_chassis(skiff);
    if (skiff_is_swinging(skiff) && command.type == COMMAND_FIRE)
        world_wake_in(world, id, 0);
    else if (command.type == COMMAND_FIRE && skiff->activity == ACTIVITY_FREE)
        fire(world, ai, id);
    vehicle_reel_in(world, id);
    if (command.type == COMMAND_STEP)
        momentum_obey(body, &chassis, command);
    if (skiff_is_swinging(skiff))
        swing(world, ai, id);
    else
        momentum_drive(body, &chassis);

    courier_part(skiff)->fuel = max_int(0, courier_part(skiff)->fuel - IDLE_BURN -
                                               skiff_fuel_for(run, vector_length(body->velocity)));
    if (!momentum_fly(world, id)) {
        const bool was_moving = vector_length(body->velocity) > TILES_PER_SECOND(1);
        body->velocity = (Vector){0, 0};
        body->throttle *= !was_moving;
        if (was_moving)
            vehicle_damage(world, (Event){.type = EVENT_BUMPED, .actor = id}, EDGE_DAMAGE, 0);
    }
    FOR_EACH_CREATURE (other, world)
        if (vehicle_is_running(skiff) && world->actors[other].lives > 0 &&
            actor_is_within(skiff, &world->actors[other], reach_of(ai, &world->actors[other])))
            meet(world, ai, id, other);
    if (courier_part(skiff)->fuel == 0 && vehicle_is_running(skiff))
        vehicle_wreck(world, id, EVENT_RAN_DRY);
}
