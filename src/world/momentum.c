#include "world/momentum.h"

enum { DRIFT_GRIP_PERCENT = 15, REBOUND_PERCENT = 35, CLEARANCE = FIXED_ONE / 4 };

Actor momentum_afloat(Actor actor, Heading heading)
{
    actor.body = (Body){.floats = true, .at = vector_of(actor.at), .heading = heading};
    return actor;
}

static int nearest_half(Fixed coordinate)
{
    return (coordinate % FIXED_ONE + FIXED_ONE / 4) / FIXED_HALF - 1;
}

void momentum_place(World *world, ActorId id, Vector at)
{
    Actor *actor = &world->actors[id];
    const Vector last = vector_of((Point){world->grid.width - 1, world->grid.height - 1});
    at = (Vector){clamp_int(at.x, FIXED_HALF, last.x), clamp_int(at.y, FIXED_HALF, last.y)};
    actor->body.at = at;
    actor->body.offset = (Point){nearest_half(at.x), nearest_half(at.y)};
    if (!point_equal(actor->at, vector_tile(at)))
        world_move(world, id, vector_tile(at));
}

void momentum_obey(Body *body, const Chassis *chassis, Command command)
{
    if (command.type == COMMAND_DRIFT || command.type == COMMAND_END_DRIFT)
        body->drifts = command.type == COMMAND_DRIFT && !body->drifts;
    if (command.type != COMMAND_STEP)
        return;
    const Point notch = point_next((Point){0, 0}, command.direction);
    body->heading = heading_turned(body->heading, notch.x * chassis->turn);
    body->throttle = clamp_int(body->throttle - notch.y, -chassis->reverse, chassis->forward);
}

void momentum_drive(Body *body, const Chassis *chassis)
{
    const Heading across = heading_turned(body->heading, QUARTER_TURN);
    const Fixed speed = vector_dot(body->velocity, heading_vector(body->heading, FIXED_ONE));
    const Fixed slide = vector_dot(body->velocity, heading_vector(across, FIXED_ONE));
    const Fixed wanted = chassis->top_speed * body->throttle / chassis->forward;
    const Fixed grip = body->drifts ? chassis->grip * DRIFT_GRIP_PERCENT / 100 : chassis->grip;
    const Fixed lost = fixed_times(abs(slide), grip) + 1;
    /* Half of the slide that the grip takes out goes into speed, so that a turn is no brake. */
    body->velocity = vector_plus(
        heading_vector(body->heading, fixed_toward(speed, wanted, chassis->pickup + lost / 2)),
        heading_vector(across, fixed_toward(slide, 0, lost)));
}

void momentum_coast(Body *body, Fixed drag)
{
    body->velocity = vector_sized(body->velocity, max_int(0, vector_length(body->velocity) - drag));
}

bool momentum_fly(World *world, ActorId id)
{
    const Body *body = &world->actors[id].body;
    const Vector to = vector_plus(body->at, body->velocity);
    momentum_place(world, id, to);
    return body->at.x == to.x && body->at.y == to.y;
}

/* Along one axis. Returns the speed at which it hit. */
static Fixed roll_along(const Grid *grid, Vector *at, Fixed *coordinate, Fixed *speed)
{
    const Fixed from = *coordinate;
    const Fixed impact = abs(*speed);
    *coordinate += *speed + (*speed > 0 ? CLEARANCE : -CLEARANCE);
    const bool is_clear = grid_is_firm(grid, vector_tile(*at));
    *coordinate = is_clear ? from + *speed : from;
    if (is_clear)
        return 0;
    *speed = -*speed * REBOUND_PERCENT / 100;
    return impact;
}

Fixed momentum_roll(World *world, ActorId id)
{
    Body *body = &world->actors[id].body;
    Vector at = body->at;
    const Fixed across = roll_along(&world->grid, &at, &at.x, &body->velocity.x);
    const Fixed down = roll_along(&world->grid, &at, &at.y, &body->velocity.y);
    momentum_place(world, id, at);
    return max_int(across, down);
}

Command momentum_turn_toward(const Body *body, const Chassis *chassis, Heading wanted)
{
    const int gap = heading_gap(body->heading, wanted);
    if (abs(gap) < chassis->turn)
        return command_none();
    return command_step(gap > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT);
}

Command momentum_throttle_toward(const Body *body, int wanted)
{
    if (body->throttle == wanted)
        return command_none();
    return command_step(wanted > body->throttle ? DIRECTION_UP : DIRECTION_DOWN);
}
