#include "modes/siege/driver.h"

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
static Point waypoint(Mind *mind, const Grid *grid, const Actor *cart, Point goal)
{
    DistanceField *field = &mind->on_foot;
    field_aim(field, grid, &goal, 1);
    Point at = cart->at;
    for (int i = 0; i < LOOK_AHEAD; i++) {
        Point next = at;
        for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
            const Point beside =
                point_next(at, direction_turned(direction_between(at, goal), turn));
            if (field_steps(field, grid, beside) < field_steps(field, grid, next))
                next = beside;
        }
        if (i > 0 && !is_in_plain_view(grid, cart->body.at, next))
            break;
        at = next;
    }
    return at;
}

static bool has_shot(const Mind *mind, const World *world)
{
    const Snag snag = cart_aim(world);
    return world->actors[LIDIA].activity == ACTIVITY_FREE && snag.actor != NO_ACTOR &&
           (!snag.holds || mind_is(mind, &world->actors[snag.actor], "crystal"));
}

Command driver_command(Pilot *pilot, Mind *mind, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *cart = &world->actors[seat];
    const ActorId crystal = mind_nearest(mind, world, "crystal", cart->at);
    if (crystal == NO_ACTOR || !vehicle_may_tap(pilot, world))
        return command_none();
    if (has_shot(mind, world))
        return command_fire();
    /* It keeps to one crystal, since the nearest by sight may change along the way round. */
    if (!pilot->has_goal || world_find_at(world, pilot->goal, LAYER_THING) == NO_ACTOR)
        pilot->goal = world->actors[crystal].at;
    pilot->has_goal = true;

    const Chassis chassis = siege_chassis(run->map.theme);
    const Point to = waypoint(mind, &world->grid, cart, pilot->goal);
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
