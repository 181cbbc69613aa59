#include "modes/siege/bot.h"

#include "modes/siege/cart.h"
#include "modes/siege/defences.h"
#include "modes/siege/mind.h"
#include "modes/siege/parts.h"
#include "modes/siege/siege.h"
#include "modes/siege/stunts.h"
#include "modes/siege/worm.h"
#include "modes/vehicle.h"

enum {
    LOOK_AHEAD = 6,
    CHARGING_STEPS = 13, /* from a seal: as far as a blaze is sure to carry */
    DODGE_TILES = 3,
    STALLED_SPEED = TILES_PER_SECOND(1),
};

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

static bool is_sealed(const AiContext *ai, const Actor *actor)
{
    return ai_is(ai, actor, KIND_SEALED) || ai_is(ai, actor, KIND_MIND);
}

static bool has_shot(const AiContext *ai, const Run *run)
{
    const World *world = &run->world;
    const CartShot shot = cart_aim(world);
    if (world->actors[FIRST_PLAYER].activity != ACTIVITY_FREE || shot.actor == NO_ACTOR ||
        run->state.siege.pylon)
        return false;
    const Actor *target = &world->actors[shot.actor];
    if (is_sealed(ai, target))
        return shot.holds && stunts_blazes(run);
    return !shot.holds || ai_is(ai, target, KIND_CRYSTAL);
}

static bool is_on_line(Vector unit, Vector to, Fixed width)
{
    return vector_dot(unit, to) > 0 && abs(vector_aside(unit, to)) < width;
}

static bool threatens(const AiContext *ai, const Actor *actor, Vector at)
{
    const Vector to = vector_between(actor_position(actor), at);
    if (ai_is(ai, actor, KIND_GLOB))
        return vector_length(to) < GLOB_RADIUS + FIXED_HALF;
    if (ai_is(ai, actor, KIND_WORM))
        return (actor->state == STATE_AIM || actor->state == STATE_CHARGE) &&
               is_on_line(worm_course(actor), to, 3 * FIXED_HALF);
    Vector beams[MOST_BEAMS];
    const int count = ai_is(ai, actor, KIND_MIND) && mind_burns(actor)
                          ? mind_beams(actor, ai_kind(ai, actor), beams)
                          : 0;
    for (int i = 0; i < count; i++)
        if (is_on_line(beams[i], to, FIXED_ONE) && vector_length(to) < BEAM_LENGTH * FIXED_ONE)
            return true;
    return false;
}

static bool is_safe(const AiContext *ai, const World *world, Heading heading)
{
    const Vector from = world->actors[FIRST_PLAYER].body.at;
    const Vector at = vector_plus(from, heading_vector(heading, DODGE_TILES * FIXED_ONE));
    FOR_EACH_CREATURE (id, world)
        if (threatens(ai, &world->actors[id], at))
            return false;
    return true;
}

/* The nearest way that is open and that nothing has marked, if there is one. */
static Heading round_danger(const AiContext *ai, const World *world, Heading wanted)
{
    const Vector from = world->actors[FIRST_PLAYER].body.at;
    for (int i = 0; i < 5; i++) {
        const Heading heading = heading_turned(wanted, (i % 2 ? 2 : -2) * ((i + 1) / 2));
        const Point ahead =
            vector_tile(vector_plus(from, heading_vector(heading, DODGE_TILES * FIXED_ONE)));
        if (is_safe(ai, world, heading) && (i == 0 || is_in_plain_view(&world->grid, from, ahead)))
            return heading;
    }
    return wanted;
}

/* It slides until the drift is charged, by a corner if there is one and by a swerve if not, and
 * lets go when it points the right way. */
static Command work_up_blaze(const Run *run, const Chassis *chassis, Heading wanted)
{
    const Body *body = &run->world.actors[FIRST_PLAYER].body;
    const Command turn = momentum_turn_toward(body, chassis, wanted);
    if (run->state.siege.charge == FULL_CHARGE)
        return turn.type != COMMAND_NONE ? turn : (Command){.type = COMMAND_DRIFT};
    if (body->throttle < chassis->forward)
        return command_step(DIRECTION_UP);
    if (!body->drifts)
        return (Command){.type = COMMAND_DRIFT};
    const int slip = heading_gap(heading_of(body->velocity), body->heading);
    if (vector_length(body->velocity) < RAMMING_SPEED)
        return is_in_plain_view(
                   &run->world.grid, body->at,
                   vector_tile(vector_plus(body->at, heading_vector(body->heading, 2 * FIXED_ONE))))
                   ? command_none()
                   : turn;
    if (abs(slip) >= 3)
        return command_none();
    const int gap = slip ? slip : heading_gap(body->heading, wanted);
    return command_step(gap >= 0 ? DIRECTION_RIGHT : DIRECTION_LEFT);
}

/* It keeps to one, since the nearest by sight may change along the way round. */
static const Actor *target_of(Bot *bot, const AiContext *ai, const World *world)
{
    ActorId id = bot->has_goal ? world_first_at(world, bot->goal) : NO_ACTOR;
    while (id != NO_ACTOR && !siege_is_crystal(ai, &world->actors[id]))
        id = world_next_at(world, id);
    id = id == NO_ACTOR ? siege_nearest_target(ai, world) : id;
    bot->has_goal = id != NO_ACTOR;
    bot->goal = bot->has_goal ? world->actors[id].at : bot->goal;
    return bot->has_goal ? &world->actors[id] : NULL;
}

Command siege_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *cart = &world->actors[seat];
    const Actor *target = target_of(bot, ai, world);
    if (!target || !bot_may_tap(bot, world))
        return command_none();
    if (run->state.siege.swing || has_shot(ai, run))
        return command_fire();
    const Vector nose = vector_plus(cart->body.at, heading_vector(cart->body.heading, FIXED_HALF));
    if (vector_length(cart->body.velocity) < STALLED_SPEED && cart->body.throttle > 0 &&
        !grid_is_firm(&world->grid, vector_tile(nose)))
        return command_step(DIRECTION_RIGHT);
    const Chassis chassis = siege_chassis(run->map.theme);
    const Point to = waypoint(ai, &world->grid, cart, target->at);
    const bool is_near = distance_map_steps(&ai->on_foot, &world->grid, cart->at) <= CHARGING_STEPS;
    const bool needs_blaze =
        is_sealed(ai, target) && !stunts_blazes(run) && (is_near || run->state.siege.charge > 0);
    /* A blaze throws it straight ahead, so then there is no slide to allow for. */
    const int slide_ticks =
        needs_blaze || stunts_blazes(run) ? 0 : 300 / siege_friction(run->map.theme);
    const Vector from =
        vector_plus(cart->body.at, vector_times(cart->body.velocity, slide_ticks * FIXED_ONE));
    const Heading wanted = round_danger(ai, world, heading_of(vector_between(from, vector_of(to))));
    if (needs_blaze)
        return work_up_blaze(run, &chassis, wanted);
    if (cart->body.drifts)
        return (Command){.type = COMMAND_DRIFT};
    const Command turn = momentum_turn_toward(&cart->body, &chassis, wanted);
    if (turn.type != COMMAND_NONE)
        return turn;
    return momentum_throttle_toward(
        &cart->body, point_within(to, cart->at, 3) && !stunts_blazes(run) ? 2 : chassis.forward);
}
