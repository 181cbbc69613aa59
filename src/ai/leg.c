#include "ai/leg.h"

#include "world/collision.h"
#include "world/vent.h"

enum { DASH_TICKS = 96 }; /* wanted before the next fire, to set foot on a vent */

static bool is_stale(const Leg *leg, const World *world, Members members, ActorId id)
{
    const ActorId other = members.ids[members.ids[0] == id ? members.count - 1 : 0];
    return world->changed_at >= leg->asked_at || !point_equal(leg->at, world->actors[id].at) ||
           (other != id && world->actors[other].moved_at >= leg->asked_at);
}

/* As much of the way as is this member's to make without a break. */
static void take_from_route(Leg *leg, Par *par, Members members, ActorId id)
{
    int length;
    const Move *move = par_route(par, &length);
    for (; length > 0 && members.ids[move->member] == id; length--, move++) {
        leg->shoots = move_is_shot(move);
        leg->aim = move->direction;
        if (leg->shoots || !trail_add(&leg->trail, move->direction))
            return;
    }
}

static Command follow(Leg *leg, const World *world, ActorId id)
{
    const Actor *self = &world->actors[id];
    const bool walks = leg->trail.length > 0;
    if (!walks && !leg->shoots)
        return command_none();
    const Direction direction = walks ? trail_direction(leg->trail, 0) : leg->aim;
    const Point to =
        rulebook_try(world, id, (Intent){walks ? INTENT_STEP : INTENT_SHOT, direction, 0}).after.at;
    if (grid_tile(&world->grid, to) == TILE_VENT &&
        grid_tile(&world->grid, self->at) != TILE_VENT &&
        vent_ticks_to_fire(world->tick) < DASH_TICKS)
        return command_none();
    if (!walks || collision_threatens(world, id, point_next(self->at, direction)))
        return command_fire_toward(self->facing, direction);
    leg->at = to;
    leg->trail = trail_rest(leg->trail);
    if (leg->trail.length == 0 && !leg->shoots)
        leg->asked_at = 0;
    return command_step(direction);
}

Command leg_command(Leg *leg, Planner *planner, const World *world, ActorId id, bool is_eager)
{
    const Members members =
        is_eager ? planner_led_by(planner_members(world, id), id) : planner_members(world, id);
    if (is_stale(leg, world, members, id))
        *leg = (Leg){.asked_at = world->tick, .at = world->actors[id].at};
    if (!planner_can_ask(world, members))
        return command_none();
    if (leg->status == PAR_THINKING) {
        leg->status = planner_think(planner, world, members, ++leg->slices);
        if (leg->status == PAR_FOUND)
            take_from_route(leg, planner->par, members, id);
    }
    return follow(leg, world, id);
}

Point leg_waypoint(const Leg *leg, const World *world)
{
    Point at = leg->at;
    for (int i = 0; i < leg->trail.length && grid_tile(&world->grid, at) != TILE_KEY; i++)
        at = rulebook_bare_step(&world->grid, at, trail_direction(leg->trail, i)).after.at;
    return at;
}
