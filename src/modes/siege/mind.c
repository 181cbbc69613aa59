#include "modes/siege/mind.h"

#include "ai/state_machine.h"
#include "modes/siege/defences.h"
#include "modes/siege/stunts.h"

enum {
    SWEEP = FIXED_ONE / 110, /* radians a tick */
    BEAM_WIDTH = 3 * FIXED_ONE / 4,
    BEAM_DAMAGE = 12,
    SHIELD_TICKS = TICKS_PER_SECOND,
    CRYSTAL_RING = 9 * FIXED_ONE,
    THROW_SPEED = TILES_PER_SECOND(16),
    BLOW_SCORE = 150,
    LAST_BLOW_SCORE = 600,
    GLOBS = 3,
};

/* From 0. */
static int phase_of(const Actor *mind, const Kind *kind)
{
    return clamp_int((kind->health - mind->lives) * MOST_BEAMS / kind->health, 0, MOST_BEAMS - 1);
}

int mind_beams(const Actor *mind, const Kind *kind, Vector beams[MOST_BEAMS])
{
    static const Vector apart[MOST_BEAMS] = {
        {FIXED_ONE, 0}, {-FIXED_ONE, 0}, {-FIXED_HALF, FIXED_ONE * 866 / 1000}};
    const int phase = phase_of(mind, kind);
    beams[0] = vector_sized(siege_part(mind)->aim, FIXED_ONE);
    for (int i = 1; i <= phase; i++)
        beams[i] = vector_turned(beams[i - 1], apart[phase]);
    return mind->state == STATE_CAST || mind_burns(mind) ? phase + 1 : 0;
}

static void enter_state(World *world, const AiContext *ai, ActorId id, State state)
{
    world->actors[id].state = state;
    world->actors[id].thoughts = 1;
    world_wake_in(world, id, ai_reaction(ai, &world->actors[id]));
}

/* The lesser defences end, so that the fight starts the same however the vault went. */
static void wake(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    run->state.siege.amalgam_due = run->state.siege.swooper_due = 0;
    FOR_EACH_CREATURE (other, world)
        if (other != id && world->actors[other].layer != LAYER_THING)
            world_queue_removal(world, other);
    enter_state(world, ai, id, STATE_DAZED);
    world_emit(world, (Event){.type = EVENT_MIND_WOKE,
                              .actor = FIRST_PLAYER,
                              .other = id,
                              .at = world->actors[id].at});
}

/* Its first beam starts a little behind the cart, and comes after it. */
static void take_aim(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *self = &world->actors[id];
    const Actor *cart = &world->actors[FIRST_PLAYER];
    const Vector to = actor_offset_to(self, cart);
    const bool clockwise = vector_aside(vector_sized(to, FIXED_ONE), cart->body.velocity) >= 0;
    siege_part(self)->sweeps_clockwise = clockwise;
    siege_part(self)->aim = vector_sized(
        vector_turned(to, (Vector){FIXED_ONE, clockwise ? -FIXED_HALF : FIXED_HALF}), AIM_LENGTH);
    if (phase_of(self, ai_kind(ai, self)) == 0 || vector_length(to) > BEAM_LENGTH * FIXED_ONE)
        return;
    for (int i = 0; i < GLOBS; i++)
        defences_release(world, ai, KIND_GLOB,
                         vector_tile(vector_plus(cart->body.at, vector_times(cart->body.velocity,
                                                                             i * 22 * FIXED_ONE))));
}

static void sweep(Run *run, const AiContext *ai, ActorId id)
{
    Actor *self = &run->world.actors[id];
    SiegePart *part = siege_part(self);
    Vector beams[MOST_BEAMS];
    const int count = mind_beams(self, ai_kind(ai, self), beams);
    if (count > 0)
        part->aim = vector_sized(
            vector_turned(part->aim, (Vector){FIXED_ONE, part->sweeps_clockwise ? SWEEP : -SWEEP}),
            AIM_LENGTH);
    const Vector to = actor_offset_to(self, &run->world.actors[FIRST_PLAYER]);
    for (int i = 0; i < count && mind_burns(self); i++)
        if (abs(vector_aside(beams[i], to)) < BEAM_WIDTH && vector_dot(beams[i], to) > 0 &&
            vector_length(to) <= BEAM_LENGTH * FIXED_ONE)
            defences_dent(run, id, BEAM_DAMAGE);
}

/* Nothing drives through it. */
static void keep_off(World *world, const Actor *self)
{
    Actor *cart = &world->actors[FIRST_PLAYER];
    const Vector out = vector_sized(actor_offset_to(self, cart), FIXED_ONE);
    const Fixed inward = -vector_dot(cart->body.velocity, out);
    if (inward > 0 && actor_is_within(self, cart, MIND_REACH))
        cart->body.velocity = vector_plus(cart->body.velocity, vector_times(out, inward * 3 / 2));
}

void mind_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    FOR_EACH_CREATURE (id, world) {
        Actor *self = &world->actors[id];
        if (!ai_is(ai, self, KIND_MIND))
            continue;
        keep_off(world, self);
        if (!mind_is_awake(self) && run->state.siege.crystals_left == 0) {
            wake(run, ai, id);
        } else if (mind_is_awake(self) && world->tick >= self->wake) {
            state_machine_advance(ai, world, id, &(Senses){.steps = UNREACHABLE});
            world_wake_in(world, id, ai_reaction(ai, self));
            if (self->state == STATE_CAST)
                take_aim(run, ai, id);
        }
        sweep(run, ai, id);
    }
}

/* Evenly round the hall from its far side, so that the way to them crosses the beams. */
static void grow_crystals(Run *run, const AiContext *ai, const Actor *self, int count)
{
    World *world = &run->world;
    const Heading away = heading_of(actor_offset_to(&world->actors[FIRST_PLAYER], self));
    for (int i = 0; i < count; i++) {
        const Vector out = heading_vector(heading_turned(away, i * HEADINGS / count), CRYSTAL_RING);
        const Point at = vector_tile(vector_plus(vector_of(self->at), out));
        if (!grid_is_firm(&world->grid, at))
            continue;
        world_queue_arrival(world, run_new_actor(ai, KIND_CRYSTAL, at), 1);
        world_emit(world, (Event){.type = EVENT_BLINK, .actor = FIRST_PLAYER, .at = at});
        run->state.siege.crystals_left++;
    }
}

int mind_take_blow(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *self = &world->actors[id];
    Actor *cart = &world->actors[FIRST_PLAYER];
    if (self->lives == 0)
        return LAST_BLOW_SCORE;
    self->stunned_until = world->tick + SHIELD_TICKS;
    enter_state(world, ai, id, STATE_DAZED);
    if (actor_is_within(self, cart, 2 * MIND_REACH)) {
        stunts_cancel(run);
        cart->body.velocity = vector_sized(actor_offset_to(self, cart), THROW_SPEED);
    }
    const Kind *kind = ai_kind(ai, self);
    grow_crystals(run, ai, self, phase_of(self, kind) + 1);
    if (self->lives % (kind->health / MOST_BEAMS) == 0)
        world_emit(world, (Event){.type = EVENT_ENRAGED, .actor = id, .at = self->at});
    return BLOW_SCORE;
}
