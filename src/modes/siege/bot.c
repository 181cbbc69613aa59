#include "modes/siege/bot.h"

#include "modes/siege/cart.h"
#include "modes/siege/siege.h"
#include "modes/vehicle.h"

enum { LOOK_AHEAD = 6 };

static bool is_in_plain_view(const Grid *grid, Vector from, Point to)
{
    const Vector line = vector_between(from, vector_of(to));
    const Fixed length = vector_length(line);
    for (Fixed out = 0; out < length; out += FIXED_ONE / 4)
        if (!grid_is_firm(grid, vector_tile(vector_plus(from, vector_sized(line, out)))))
            return false;
    return true;
}

/* The furthest tile along the shortest walk that it can drive straight at. */
static Point waypoint(AiContext *ai, const Grid *grid, const Actor *cart, Point goal)
{
    DistanceMap *distances = &ai->on_foot;
    distance_map_set_sources(distances, grid, &goal, 1);
    Point at = cart->at;
    for (int i = 0; i < LOOK_AHEAD; i++) {
        Point next = at;
        for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
            const Point beside =
                point_next(at, direction_turned(direction_between(at, goal), turn));
            if (distance_map_steps(distances, grid, beside) <
                distance_map_steps(distances, grid, next))
                next = beside;
        }
        if (i > 0 && !is_in_plain_view(grid, cart->body.at, next))
            break;
        at = next;
    }
    return at;
}

static bool has_shot(const AiContext *ai, const World *world)
{
    const CartShot shot = cart_aim(world);
    return world->actors[FIRST_PLAYER].activity == ACTIVITY_FREE && shot.actor != NO_ACTOR &&
           (!shot.holds || ai_is(ai, &world->actors[shot.actor], KIND_CRYSTAL));
}

Command siege_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *cart = &world->actors[seat];
    const ActorId crystal = ai_nearest(ai, world, KIND_CRYSTAL, cart->at);
    if (crystal == NO_ACTOR || !vehicle_may_tap(bot, world))
        return command_none();
    if (has_shot(ai, world))
        return command_fire();
    /* It keeps to one crystal, since the nearest by sight may change along the way round. */
    if (!bot->has_goal || world_find_at(world, bot->goal, LAYER_THING) == NO_ACTOR)
        bot->goal = world->actors[crystal].at;
    bot->has_goal = true;

    const Chassis chassis = siege_chassis(run->map.theme);
    const Point to = waypoint(ai, &world->grid, cart, bot->goal);
    const Vector slide =
        vector_times(cart->body.velocity, 300 * FIXED_ONE / siege_friction(run->map.theme));
    const Heading wanted =
        heading_of(vector_between(vector_plus(cart->body.at, slide), vector_of(to)));
    const Command turn = momentum_turn_toward(&cart->body, &chassis, wanted);
    if (turn.type != COMMAND_NONE)
        return turn;
    return momentum_throttle_toward(&cart->body,
                                    point_within(to, cart->at, 3) ? 2 : chassis.forward);
}
