#include "modes/siege/stunts.h"

enum {
    BLAZE_SPEED = TILES_PER_SECOND(14),
    BLAZE_GRIP = FIXED_ONE / 4,
    SLIDE_FOR_CHARGE = FIXED_ONE, /* sideways, in a drift */
    LEAST_SLIDE = TILES_PER_SECOND(2),
    CHARGE_KEEPS_TICKS = 50, /* once the slide is over */
    LEAST_SWING_SPEED = TILES_PER_SECOND(3),
    SWING_SPEED = TILES_PER_SECOND(11), /* any faster, and nobody could time letting go */
    REEL_SPEED = TILES_PER_SECOND(16),
    SLING_SPEED = TILES_PER_SECOND(18),
    SHORTEST_CHAIN = 5 * FIXED_HALF,
    LONGEST_CHAIN = 4 * FIXED_ONE,
    SWING_FOR_BLAZE = FIXED_ONE,    /* a radian: most of a corner */
    LONGEST_SWING = 13 * FIXED_ONE, /* twice round */
};

static Actor *cart_of(Run *run)
{
    return &run->world.actors[FIRST_PLAYER];
}

void stunts_ignite(Run *run)
{
    Body *body = &cart_of(run)->body;
    run->state.siege.blazes_until = run->world.tick + BLAZE_TICKS;
    body->velocity = heading_vector(body->heading, BLAZE_SPEED);
    world_announce(&run->world, EVENT_IGNITED, FIRST_PLAYER);
}

void stunts_cancel(Run *run)
{
    SiegeState *state = &run->state.siege;
    state->charge = state->blazes_until = state->swing = 0;
}

ActorId stunts_pylon_in_reach(const AiContext *ai, const World *world)
{
    const Actor *cart = &world->actors[FIRST_PLAYER];
    const ActorId id = ai_nearest(ai, world, KIND_PYLON, cart->at);
    if (id == NO_ACTOR || vector_length(cart->body.velocity) < LEAST_SWING_SPEED)
        return NO_ACTOR;
    const Vector course = vector_sized(cart->body.velocity, FIXED_ONE);
    const Vector to = actor_offset_to(cart, &world->actors[id]);
    const bool is_beside =
        abs(vector_aside(course, to)) >= FIXED_ONE && vector_dot(course, to) >= -2 * FIXED_ONE;
    return is_beside && vector_length(to) <= PYLON_REACH ? id : NO_ACTOR;
}

void stunts_begin_swing(Run *run, ActorId pylon)
{
    World *world = &run->world;
    SiegeState *state = &run->state.siege;
    const Actor *cart = cart_of(run);
    state->swing =
        vector_aside(cart->body.velocity, actor_offset_to(cart, &world->actors[pylon])) > 0 ? 1
                                                                                            : -1;
    state->radius = state->swung = 0;
    vehicle_cast(world, FIRST_PLAYER, world->actors[pylon].at, 2);
    world_emit(
        world,
        (Event){.type = EVENT_HOOK_BIT, .actor = FIRST_PLAYER, .at = world->actors[pylon].at});
}

void stunts_end_swing(Run *run)
{
    run->state.siege.swing = 0;
    cart_of(run)->activity = ACTIVITY_FREE;
    if (run->state.siege.swung < SWING_FOR_BLAZE)
        return;
    stunts_ignite(run);
    cart_of(run)->body.velocity = heading_vector(cart_of(run)->body.heading, SLING_SPEED);
}

/* One of the eight that the wheel has. */
static Heading nearest_notch(Vector course)
{
    Heading best = 0;
    for (Heading heading = 2; heading < HEADINGS; heading += 2)
        if (vector_dot(course, heading_vector(heading, FIXED_ONE)) >
            vector_dot(course, heading_vector(best, FIXED_ONE)))
            best = heading;
    return best;
}

/* It lets go by itself, down the lane, rather than swing the cart into a wall. So a plain corner
 * takes one press, and only a yard or a hairpin needs a second to be timed. */
static bool must_let_go(const Run *run, Vector onward)
{
    const Actor *cart = &run->world.actors[FIRST_PLAYER];
    const Vector quarter_on = vector_plus(vector_of(vehicle_of(cart)->tether),
                                          vector_times(onward, run->state.siege.radius));
    return run->state.siege.swung >= SWING_FOR_BLAZE && cart->body.heading % QUARTER_TURN == 0 &&
           nearest_notch(onward) != cart->body.heading &&
           !grid_is_firm(&run->world.grid, vector_tile(quarter_on));
}

/* Hooked early, the cart is reeled straight on until it is level with the pylon. */
static void swing(Run *run)
{
    SiegeState *state = &run->state.siege;
    Actor *cart = cart_of(run);
    Body *body = &cart->body;
    const Vector out = vector_between(vector_of(vehicle_of(cart)->tether), body->at);
    const Fixed length = vector_length(out);
    world_wake_in(&run->world, FIRST_PLAYER, 2);
    if (!state->radius && vector_dot(out, body->velocity) < 0) {
        body->velocity = vector_sized(body->velocity, REEL_SPEED);
        return;
    }
    state->radius =
        clamp_int(state->radius ? state->radius : length, SHORTEST_CHAIN, LONGEST_CHAIN);

    const Vector onward = vector_across(vector_sized(out, FIXED_ONE), state->swing);
    if (must_let_go(run, onward)) {
        stunts_end_swing(run);
        return;
    }
    const Vector reel =
        vector_times(vector_sized(out, FIXED_ONE),
                     clamp_int(state->radius - length, -SWING_SPEED / 2, SWING_SPEED / 2));
    body->velocity =
        vector_sized(vector_plus(vector_times(onward, SWING_SPEED), reel), SWING_SPEED);
    body->heading = nearest_notch(onward);
    state->swung += SWING_SPEED * FIXED_ONE / state->radius;
    if (state->swung >= LONGEST_SWING)
        stunts_end_swing(run);
}

static void charge_drift(Run *run, bool was_drifting)
{
    SiegeState *state = &run->state.siege;
    const Body *body = &cart_of(run)->body;
    const Fixed slide = abs(vector_aside(heading_vector(body->heading, FIXED_ONE), body->velocity));
    const bool was_full = state->charge == FULL_CHARGE;
    /* More sideways than one notch of the wheel can make it, so that a wiggle never fills it. */
    if (body->drifts && slide >= LEAST_SLIDE && 4 * slide >= 3 * vector_length(body->velocity)) {
        state->charge =
            min_int(FULL_CHARGE, state->charge + (slide * FULL_CHARGE + SLIDE_FOR_CHARGE / 2) /
                                                     SLIDE_FOR_CHARGE);
        state->charged_at = run->world.tick;
    } else if (!body->drifts || run->world.tick - state->charged_at > CHARGE_KEEPS_TICKS) {
        state->charge = 0;
    }
    if (!was_full && state->charge == FULL_CHARGE)
        world_announce(&run->world, EVENT_CHARGED, FIRST_PLAYER);
    if (was_full && was_drifting && !body->drifts)
        stunts_ignite(run);
}

void stunts_drive(Run *run, Command command)
{
    Body *body = &cart_of(run)->body;
    Chassis chassis = siege_chassis(run->map.theme);
    const bool was_drifting = body->drifts;
    if (run->state.siege.swing && command.type == COMMAND_STEP &&
        direction_is_sideways(command.direction))
        stunts_end_swing(run);
    else
        momentum_obey(body, &chassis, command);
    if (run->state.siege.swing) {
        swing(run);
        return;
    }
    charge_drift(run, was_drifting);
    if (stunts_blazes(run)) {
        chassis.top_speed = BLAZE_SPEED;
        chassis.grip = BLAZE_GRIP;
    }
    momentum_drive(body, &chassis);
}
