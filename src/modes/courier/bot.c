#include "modes/courier/bot.h"

#include "modes/courier/courier.h"
#include "modes/courier/course.h"
#include "modes/courier/skiff.h"
#include "modes/vehicle.h"

static Fixed distance_between(const Actor *a, const Actor *b)
{
    return vector_length(actor_offset_to(a, b));
}

/* The next tower, unless a balloon is on the way or the tank would not last to one after it. */
static const Actor *destination(const AiContext *ai, const Run *run, const Actor *skiff)
{
    const World *world = &run->world;
    const Actor *tower = course_tower(world, ai, courier_part(skiff)->towers_served + 1);
    const ActorId nearest = ai_nearest(ai, world, KIND_BALLOON, skiff->at);
    if (nearest == NO_ACTOR)
        return tower;
    const Actor *balloon = &world->actors[nearest];
    const Actor *later = &world->actors[ai_nearest(ai, world, KIND_BALLOON, tower->at)];
    const Fixed direct = distance_between(skiff, tower);
    const Fixed detour =
        distance_between(skiff, balloon) + distance_between(balloon, tower) - direct;
    const Fixed onward = courier_part(skiff)->towers_served + 1 < COURIER_TOWERS
                             ? distance_between(tower, later)
                             : 0;
    const bool must = courier_part(skiff)->fuel < skiff_fuel_for(run, direct + onward) * 3 / 2;
    return must || (detour < 8 * FIXED_ONE && courier_part(skiff)->fuel < FULL_TANK * 6 / 10)
               ? balloon
               : tower;
}

Command courier_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const Actor *skiff = &run->world.actors[seat];
    if (skiff_is_swinging(skiff) || !vehicle_may_tap(bot, &run->world))
        return command_none();
    const Chassis chassis = skiff_chassis(skiff);
    const Actor *goal = destination(ai, run, skiff);
    const Heading wanted = heading_of(actor_offset_to(skiff, goal));
    const bool is_close = point_within(skiff->at, goal->at, SWING_RANGE - 1);
    if (is_close && ai_is(ai, goal, KIND_TOWER))
        return command_fire();
    /* Too fast, it would circle for ever. */
    const bool overshoots = is_close && abs(heading_gap(skiff->body.heading, wanted)) > 2;
    const Command throttle =
        momentum_throttle_toward(&skiff->body, overshoots ? 2 : chassis.forward);
    const Command turn = momentum_turn_toward(&skiff->body, &chassis, wanted);
    return turn.type == COMMAND_NONE || (overshoots && skiff->body.throttle > 2) ? throttle : turn;
}
