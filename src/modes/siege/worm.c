#include "modes/siege/worm.h"

#include "modes/siege/defences.h"

enum {
    WORM_SPEED = TILES_PER_SECOND(20),
    TURN = FIXED_ONE / 40, /* radians a tick */
    FIRST_ERROR =
        FIXED_ONE, /* its line starts an eighth of a turn out, so that it is seen to come */
};

Vector worm_course(const Actor *worm)
{
    const Vector aim = siege_part(worm)->aim;
    /* One from an old save or replay has only a facing. */
    return aim.x || aim.y ? vector_sized(aim, FIXED_ONE)
                          : heading_vector((Heading)worm->facing * QUARTER_TURN, FIXED_ONE);
}

static void come_up(Run *run, ActorId id)
{
    World *world = &run->world;
    Actor *self = &world->actors[id];
    const Vector cart = world->actors[FIRST_PLAYER].body.at;
    Vector out = heading_vector(rng_below(&world->rng, HEADINGS), OFF_SCREEN * FIXED_ONE);
    out = vector_turned(
        out, (Vector){FIXED_ONE, rng_between(&world->rng, -FIXED_ONE / 5, FIXED_ONE / 5)});
    if (!grid_contains(&world->grid, vector_tile(vector_plus(cart, out))))
        out = vector_times(out, -FIXED_ONE);
    momentum_place(world, id, vector_plus(cart, out));
    const Vector error = {FIXED_ONE, rng_percent(&world->rng, 50) ? FIRST_ERROR : -FIRST_ERROR};
    siege_part(self)->aim =
        vector_sized(vector_turned(vector_between(self->body.at, cart), error), AIM_LENGTH);
}

void worm_act(Run *run, const AiContext *ai, ActorId id)
{
    (void)ai;
    Actor *self = &run->world.actors[id];
    siege_part(self)->has_struck = false;
    if (self->state == STATE_ALERT)
        come_up(run, id);
    self->body.velocity =
        vector_times(worm_course(self), self->state == STATE_CHARGE ? WORM_SPEED : 0);
}

static void turn(Run *run, ActorId id)
{
    World *world = &run->world;
    Actor *self = &world->actors[id];
    const Body *cart = &world->actors[FIRST_PLAYER].body;
    const Vector ahead = vector_times(cart->velocity, defences_habits(run)->worm_lead * FIXED_ONE);
    const Vector to = vector_between(self->body.at, vector_plus(cart->at, ahead));
    const Fixed aside = vector_aside(worm_course(self), to);
    const Fixed angle = (Fixed)((int64_t)aside * FIXED_ONE / max_int(vector_length(to), FIXED_ONE));
    siege_part(self)->aim =
        vector_sized(vector_turned(vector_times(worm_course(self), AIM_LENGTH),
                                   (Vector){FIXED_ONE, clamp_int(angle, -TURN, TURN)}),
                     AIM_LENGTH);
    if (abs(angle) <= TURN && vector_dot(worm_course(self), to) > 0)
        world_wake_in(world, id, 1);
}

void worm_tick(Run *run, const AiContext *ai, ActorId id)
{
    const Actor *self = &run->world.actors[id];
    if (self->state == STATE_ALERT)
        turn(run, id);
    const Vector to = actor_offset_to(self, &run->world.actors[FIRST_PLAYER]);
    const Fixed behind = -vector_dot(worm_course(self), to);
    if (self->state == STATE_CHARGE && behind > 0 && behind < WORM_LENGTH * FIXED_ONE &&
        abs(vector_aside(worm_course(self), to)) < FIXED_ONE)
        defences_touch(run, ai, id);
}
