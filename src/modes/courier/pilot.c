#include "modes/courier/pilot.h"

#include "modes/courier/fuel.h"
#include "modes/courier/skiff.h"
#include "modes/courier/swing.h"

enum { KEY_TICKS = 6, WATCH_TICKS = 2, WIND_SOUGHT_BEYOND = 14, DODGE_TILES = 7 };

static const struct {
    Fixed timing; /* the most that it lets go early or late, as the sine of an angle */
    int thrift;   /* for `fuel_next_stop` */
} traits[SKILL_COUNT] = {
    [SKILL_NOVICE] = {FIXED_ONE * 95 / 100, 110},
    [SKILL_ADEPT] = {FIXED_ONE * 70 / 100, 95},
    [SKILL_MASTER] = {FIXED_ONE * 30 / 100, 80},
};

/* The same all through one swing, and more often small than large. */
static Fixed timing_error(const Run *run, ActorId id, Skill skill)
{
    const Point swing = {courier_part(&run->world.actors[id])->taut_at, id};
    const int salt = (int)(run->setup.seed % INT16_MAX);
    return (rng_noise(swing, 2 * salt) - rng_noise(swing, 2 * salt + 1)) * traits[skill].timing /
           255;
}

static Command time_release(const Run *run, const AiContext *ai, ActorId id, Skill skill)
{
    const Actor *skiff = &run->world.actors[id];
    const CourierPart *part = courier_part(skiff);
    if (!part->taut_at || run->world.tick < part->taut_at + LEAST_SWING_TICKS)
        return command_none();
    const Route route = route_after(run, ai, skiff, part->skiff.tether);
    const Point aim = swing_aim(
        run, &route, fuel_next_stop(run, &route, skiff, traits[skill].thrift), part->skiff.tether);
    return swing_left_to_turn(skiff, aim) <= timing_error(run, id, skill) ? command_fire()
                                                                          : command_none();
}

/* Along the outside of the turn that is to come. */
static Vector entry_to_swing(const Run *run, const AiContext *ai, const Actor *skiff, Point anchor)
{
    const Route route = route_after(run, ai, skiff, anchor);
    const int way = swing_short_way(skiff->at, anchor, swing_aim(run, &route, route.goal, anchor));
    const Vector in = vector_between(skiff->body.at, vector_of(anchor));
    return vector_plus(in, vector_sized(vector_across(in, -way), SWING_RADIUS * 2 / 3));
}

/* A block to one side, if the wind is kinder there. */
static Vector with_best_wind(const Plan *plan, const Actor *skiff, Vector wanted)
{
    if (!plan || vector_length(wanted) < WIND_SOUGHT_BEYOND * FIXED_ONE)
        return wanted;
    const Vector unit = vector_sized(wanted, FIXED_ONE);
    const Vector ahead = vector_sized(wanted, 2 * BLOCK_TILES * FIXED_ONE);
    Fixed most = vector_dot(unit, plan_wind(plan, vector_tile(vector_plus(skiff->body.at, ahead))));
    for (int side = -1; side <= 1; side += 2) {
        const Vector out =
            vector_plus(ahead, vector_times(vector_across(unit, side), 4 * FIXED_ONE));
        const Point there = vector_tile(vector_plus(skiff->body.at, out));
        const Fixed help = vector_dot(unit, plan_wind(plan, there));
        if (help > most + TILES_PER_SECOND(1) && route_is_clear(plan, skiff->at, there)) {
            most = help;
            wanted = out;
        }
    }
    return wanted;
}

static Vector clear_of_traffic(const World *world, const AiContext *ai, const Actor *skiff,
                               Vector wanted)
{
    const Vector unit = vector_sized(wanted, FIXED_ONE);
    FOR_EACH_CREATURE (id, world) {
        const Actor *other = &world->actors[id];
        const Vector gap = actor_offset_to(skiff, other);
        const Fixed aside = vector_aside(unit, gap);
        if ((ai_is(ai, other, KIND_RAMMER) || ai_is(ai, other, KIND_CIRCLER)) &&
            point_within(skiff->at, other->at, DODGE_TILES) && vector_dot(unit, gap) > 0 &&
            abs(aside) < 2 * FIXED_ONE)
            return vector_plus(unit, vector_across(unit, aside > 0 ? -1 : 1));
    }
    return wanted;
}

static Command steer(const Run *run, const AiContext *ai, ActorId id, Skill skill)
{
    const Actor *skiff = &run->world.actors[id];
    const Plan *plan = plan_of(run);
    const Route route = route_from(run, ai, skiff->at, courier_part(skiff)->towers_served);
    const Stop *stop = &route.stops[fuel_next_stop(run, &route, skiff, traits[skill].thrift)];
    const Point toward = route_toward(plan, skiff->at, stop->at);
    Vector wanted = vector_between(skiff->body.at, vector_of(toward));
    if (stop->type != STOP_BALLOON && point_equal(toward, stop->at)) {
        if (skiff->activity == ACTIVITY_FREE && point_within(skiff->at, toward, SWING_RANGE + 1))
            return command_fire();
        wanted = entry_to_swing(run, ai, skiff, toward);
    }
    wanted = with_best_wind(plan, skiff, wanted);
    if (actor_in_party(id))
        wanted = clear_of_traffic(&run->world, ai, skiff, wanted);
    const Chassis chassis = skiff_chassis(run, id);
    const Heading heading = heading_of(
        vector_between(plan_wind(plan, skiff->at), vector_sized(wanted, chassis.top_speed)));
    const Command turn = momentum_turn_toward(&skiff->body, &chassis, heading);
    return turn.type == COMMAND_NONE ? momentum_throttle_toward(&skiff->body, FULL_THROTTLE) : turn;
}

Command pilot_command(const Run *run, const AiContext *ai, ActorId id, Skill skill)
{
    const Actor *skiff = &run->world.actors[id];
    const bool swings = skiff_is_swinging(skiff);
    if (!skiff_is_racing(skiff) || (run->world.tick + id) % (swings ? WATCH_TICKS : KEY_TICKS))
        return command_none();
    return swings ? time_release(run, ai, id, skill) : steer(run, ai, id, skill);
}
