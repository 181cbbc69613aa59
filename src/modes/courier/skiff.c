#include "modes/courier/skiff.h"

#include "modes/courier/course.h"
#include "modes/courier/fuel.h"
#include "modes/courier/rivals.h"
#include "modes/courier/swing.h"
#include "world/rules.h"

enum {
    WALL_DAMAGE = 10,
    BIRD_DAMAGE = 5,
    SKIFF_DAMAGE = 25,
    HARMLESS_IMPACT = TILES_PER_SECOND(4),
    REBOUND_PERCENT = 30,
    WALL_RESPITE = 30,
    ALARM_TICKS = 90,
    LANDING_RADIUS = FIXED_ONE * 7 / 4,
    MID_AIR_RADIUS = FIXED_ONE * 5 / 4,
    REFUELLING_RADIUS = FIXED_ONE * 3, /* generous: there is no swinging round a balloon */
    SLIPSTREAM_LENGTH = 7 * FIXED_ONE,
    SLIPSTREAM_WIDTH = FIXED_ONE * 3 / 2,
    SLIPSTREAM_SPEED = TILES_PER_SECOND(1),
};

static int pace_of(const Run *run, const Actor *skiff)
{
    return skiff_is_rival(skiff) ? rivals_pace(run, skiff) : 100;
}

Chassis skiff_chassis(const Run *run, ActorId id)
{
    const Actor *skiff = &run->world.actors[id];
    const CourierPart *part = courier_part(skiff);
    const int soundness = 75 + 25 * part->skiff.hull / FULL_HULL;
    const int lightness = 112 - 12 * part->fuel / FULL_TANK;
    const Fixed speed = TILES_PER_SECOND(CRUISE_TILES_A_SECOND) * soundness * lightness / 10000 +
                        swing_sling(skiff, run->world.tick) + part->is_towed * SLIPSTREAM_SPEED;
    return (Chassis){
        .turn = 1,
        .forward = FULL_THROTTLE,
        .top_speed = speed * pace_of(run, skiff) / 100,
        .pickup = 14,
        .grip = FIXED_ONE / 7,
    };
}

void skiff_tell(World *world, Event event)
{
    if (actor_in_party(event.actor))
        world_emit(world, event);
}

void skiff_launch(Run *run, const AiContext *ai, ActorId id, Point at)
{
    Actor *skiff = &run->world.actors[id];
    const Route route = route_from(run, ai, at, courier_part(skiff)->towers_served);
    vehicle_launch(&run->world, id, at,
                   heading_of(vector_between_tiles(at, swing_aim(run, &route, route.goal, at))));
    swing_cancel(skiff);
    skiff->body.throttle = plan_of(run) ? FULL_THROTTLE : 0;
    courier_part(skiff)->fuel = FULL_TANK;
}

static bool is_solid(const Run *run, Vector at)
{
    const Point tile = vector_tile(at);
    const Grid *grid = &run->world.grid;
    return !grid_contains(grid, tile) || (plan_of(run) && grid_tile(grid, tile) == TILE_WALL);
}

/* Each axis on its own, so that a glancing blow slides along the wall. */
static void fly(Run *run, ActorId id)
{
    Actor *skiff = &run->world.actors[id];
    Body *body = &skiff->body;
    const bool swings = skiff_is_swinging(skiff);
    Vector step =
        swings ? body->velocity : vector_plus(body->velocity, plan_wind(plan_of(run), skiff->at));
    Fixed impact = 0;
    if (is_solid(run,
                 (Vector){body->at.x + step.x + (step.x > 0 ? 1 : -1) * FIXED_HALF, body->at.y})) {
        impact = abs(step.x);
        step.x = 0;
        body->velocity.x = -body->velocity.x * REBOUND_PERCENT / 100;
    }
    if (is_solid(run, (Vector){body->at.x + step.x,
                               body->at.y + step.y + (step.y > 0 ? 1 : -1) * FIXED_HALF})) {
        impact = max_int(impact, abs(step.y));
        step.y = 0;
        body->velocity.y = -body->velocity.y * REBOUND_PERCENT / 100;
    }
    momentum_place(&run->world, id, vector_plus(body->at, step));
    if (swings || impact <= HARMLESS_IMPACT)
        return;
    swing_cancel(skiff);
    if (actor_in_party(id))
        vehicle_damage(&run->world, (Event){.type = EVENT_BUMPED, .actor = id}, WALL_DAMAGE,
                       WALL_RESPITE);
}

static void land(World *world, ActorId id, ActorId tower)
{
    Actor *skiff = &world->actors[id];
    CourierPart *part = courier_part(skiff);
    const int number = courier_part(&world->actors[tower])->tower_number;
    Event event = {
        .type = EVENT_DELIVERED, .actor = id, .other = tower, .at = world->actors[tower].at};
    if (number == part->towers_served + 1) {
        part->towers_served = number;
        part->served_at = world->tick + 1;
        part->last_balloon = 0;
        skiff_tell(world, event);
    } else if (number > part->towers_served && world->tick >= part->alarm_until) {
        part->alarm_until = world->tick + ALARM_TICKS;
        event.type = EVENT_TURNED_AWAY;
        skiff_tell(world, event);
    }
}

/* In the city a balloon is always full, so that nobody's time depends on who came first. */
static void refuel(Run *run, const AiContext *ai, ActorId id, ActorId source)
{
    World *world = &run->world;
    CourierPart *part = courier_part(&world->actors[id]);
    const Actor *balloon = &world->actors[source];
    if (part->last_balloon == source)
        return;
    part->fuel = min_int(part->fuel + courier_part(balloon)->fuel, FULL_TANK);
    skiff_tell(world,
               (Event){.type = EVENT_REFUELLED, .actor = id, .other = source, .at = balloon->at});
    if (plan_of(run) || !actor_in_party(id))
        part->last_balloon = source;
    else
        course_replace(world, ai, source);
}

static void collide(World *world, const AiContext *ai, ActorId id, ActorId other_id)
{
    Actor *skiff = &world->actors[id];
    const Actor *other = &world->actors[other_id];
    const bool is_bird = ai_is(ai, other, KIND_BIRD);
    const Event event = {
        .type = is_bird ? EVENT_BIRD_STRIKE : EVENT_RAMMED, .actor = id, .other = other_id};
    if (!vehicle_damage(world, event, is_bird ? BIRD_DAMAGE : SKIFF_DAMAGE,
                        is_bird ? 0 : SAFETY_TICKS))
        return;
    if (is_bird) {
        course_replace(world, ai, other_id);
    } else if (vehicle_is_running(skiff)) {
        swing_cancel(skiff);
        skiff->body.velocity = vector_sized(actor_offset_to(other, skiff), TILES_PER_SECOND(4));
    }
}

static bool tows(const Actor *leader, const Actor *skiff)
{
    const Vector ahead = heading_vector(skiff->body.heading, FIXED_ONE);
    const Vector gap = actor_offset_to(skiff, leader);
    return skiff_is_racing(leader) && vector_dot(ahead, gap) > FIXED_ONE &&
           vector_dot(ahead, gap) < SLIPSTREAM_LENGTH &&
           abs(vector_aside(ahead, gap)) < SLIPSTREAM_WIDTH &&
           abs(heading_gap(skiff->body.heading, leader->body.heading)) <= 1;
}

/* Those in the race pass through each other. */
static void meet(Run *run, const AiContext *ai, ActorId id, ActorId other_id)
{
    Actor *skiff = &run->world.actors[id];
    CourierPart *part = courier_part(skiff);
    const Actor *other = &run->world.actors[other_id];
    if (actor_in_party(other_id) || skiff_is_rival(other)) {
        part->is_towed |= tows(other, skiff);
    } else if (ai_is(ai, other, KIND_TOWER)) {
        const bool swings_round =
            skiff_is_swinging(skiff) && part->taut_at && point_equal(part->skiff.tether, other->at);
        if (swings_round || actor_is_within(skiff, other, LANDING_RADIUS))
            land(&run->world, id, other_id);
    } else if (ai_is(ai, other, KIND_BALLOON)) {
        if (actor_is_within(skiff, other, REFUELLING_RADIUS))
            refuel(run, ai, id, other_id);
    } else if (actor_in_party(id) && other->layer == LAYER_ENEMY &&
               actor_is_within(skiff, other, MID_AIR_RADIUS)) {
        collide(&run->world, ai, id, other_id);
    }
}

void skiff_tick(Run *run, const AiContext *ai, ActorId id, Command command)
{
    World *world = &run->world;
    Actor *skiff = &world->actors[id];
    CourierPart *part = courier_part(skiff);
    if (command.type == COMMAND_FIRE)
        swing_press(run, ai, id);
    const Chassis chassis = skiff_chassis(run, id);
    if (command.type == COMMAND_STEP)
        momentum_obey(&skiff->body, &chassis, command);
    if (!swing_tick(run, ai, id))
        momentum_drive(&skiff->body, &chassis);
    part->fuel = max_int(0, part->fuel - fuel_burn(run, skiff) * pace_of(run, skiff) / 100);
    fly(run, id);

    part->is_towed = false;
    for (ActorId other = 0; other < world->actor_count && skiff_is_racing(skiff); other++)
        if (other != id && world->actors[other].present && world->actors[other].lives > 0)
            meet(run, ai, id, other);
    if (skiff_is_home(skiff)) {
        swing_cancel(skiff);
        skiff->body.velocity = (Vector){0, 0};
        skiff->body.throttle = 0;
    } else if (part->fuel == 0 && vehicle_is_running(skiff) && actor_in_party(id)) {
        vehicle_wreck(world, id, EVENT_RAN_DRY);
    }
}
