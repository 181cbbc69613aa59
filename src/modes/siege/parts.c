#include "modes/siege/parts.h"

#include "modes/siege/defences.h"
#include "modes/siege/mind.h"
#include "modes/siege/stunts.h"
#include "world/rules.h"

enum {
    SPEED_PER_HARM = TILES_PER_SECOND(3),
    SMASHING_SPEED = TILES_PER_SECOND(8),
    BLOW_TICKS = 18, /* before the same thing can be harmed again */
    CRYSTAL_SCORE = 100,
    SEALED_SCORE = 200,
    CHIP_REPAIR = 10,
    BLAST_DAMAGE = 15,
    ANTS_IN_A_NEST = 3,
    FUSE_TICKS = 4,
};

typedef struct {
    ModeKind kind;
    int shove;  /* the speed it takes from a blow, as a percentage */
    int recoil; /* and that the blow loses */
    Fixed drag;
    int harm; /* to what it slides into; 0 goes by its speed */
    void (*smashed)(Run *run, const AiContext *ai, Actor *self);
} Part;

static void switch_on(Run *run, const AiContext *ai, Actor *self)
{
    (void)ai, (void)self;
    if (vehicle_is_running(&run->world.actors[FIRST_PLAYER]) && !run->state.siege.swing)
        stunts_ignite(run);
}

/* It goes off a moment later, so that a row of them is seen to go one by one. */
static void light_fuse(Run *run, const AiContext *ai, Actor *self)
{
    (void)ai;
    siege_part(self)->goes_off_at = run->world.tick + FUSE_TICKS;
}

static void damp(Run *run, const AiContext *ai, Actor *self)
{
    (void)ai;
    run->state.siege.damped_until = run->world.tick + DAMPED_TICKS;
    world_emit(&run->world, (Event){.type = EVENT_DAMPED, .actor = FIRST_PLAYER, .at = self->at});
}

static void mend(Run *run, const AiContext *ai, Actor *self)
{
    (void)ai, (void)self;
    Actor *cart = &run->world.actors[FIRST_PLAYER];
    if (!vehicle_is_running(cart) || vehicle_of(cart)->hull == FULL_HULL)
        return;
    vehicle_of(cart)->hull = min_int(FULL_HULL, vehicle_of(cart)->hull + CHIP_REPAIR);
    world_announce(&run->world, EVENT_MENDED, FIRST_PLAYER);
}

static void swarm(Run *run, const AiContext *ai, Actor *self)
{
    /* A player's own map may count on a nest that dies quietly. */
    for (int i = 0; i < ANTS_IN_A_NEST && run->room_is_made; i++)
        if (grid_is_firm(&run->world.grid, point_next(self->at, (Direction)i)))
            defences_release(&run->world, ai, KIND_ANT, point_next(self->at, (Direction)i));
}

static const Part *part_of(const AiContext *ai, const Actor *actor)
{
    static const Part parts[] = {
        {KIND_PART, 150, 33, 9, 0, NULL},
        {KIND_TRANSISTOR, 190, 5, 5, 1, switch_on},
        {KIND_CAPACITOR, 170, 45, 4, 1, light_fuse},
        {KIND_RESISTOR, 90, 110, 8, MIGHTY, damp},
        {KIND_CHIP, 150, 10, 14, 1, mend},
        {KIND_NEST, 150, 10, 14, 1, swarm},
    };
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (ai_is(ai, actor, parts[i].kind))
            return &parts[i];
    return NULL;
}

bool parts_include(const AiContext *ai, const Actor *actor)
{
    return part_of(ai, actor);
}

static void extend_combo(Run *run, int hits)
{
    SiegeState *state = &run->state.siege;
    state->combo = min_int(state->combo + hits, LONGEST_COMBO);
    state->best_combo = max_int(state->best_combo, state->combo);
    state->combo_ends_at = run->world.tick + COMBO_TICKS;
}

static int worth_of(const AiContext *ai, const Actor *actor)
{
    if (siege_is_crystal(ai, actor))
        return ai_is(ai, actor, KIND_SEALED) ? SEALED_SCORE : CRYSTAL_SCORE;
    return actor->summoned ? 0 : HIT_SCORE * ai_kind(ai, actor)->health;
}

static void destroy(Run *run, const AiContext *ai, ActorId id, Event *event)
{
    Actor *target = &run->world.actors[id];
    const Part *part = part_of(ai, target);
    event->type = target->layer == LAYER_ENEMY ? EVENT_ENEMY_BEATEN : EVENT_SHATTERED;
    event->score = worth_of(ai, target) * parts_multiple(&run->state.siege);
    if (siege_is_crystal(ai, target)) {
        event->type = EVENT_SMASHED;
        defences_rouse(run, ai);
    }
    if (part && part->smashed)
        part->smashed(run, ai, target);
    if (!siege_part(target)->goes_off_at)
        world_queue_removal(&run->world, id);
}

void parts_harm(Run *run, const AiContext *ai, ActorId id, int amount)
{
    World *world = &run->world;
    Actor *target = &world->actors[id];
    const bool is_mind = ai_is(ai, target, KIND_MIND);
    /* A capacitor goes off against the first thing it meets, however lately it was shoved. */
    if ((world->tick < target->stunned_until && (is_mind || amount < MIGHTY)) || target->lives == 0)
        return;
    Event event = {.type = EVENT_ENEMY_HIT, .actor = FIRST_PLAYER, .other = id, .at = target->at};
    if ((is_mind && (!mind_is_awake(target) || run->state.siege.crystals_left > 0)) ||
        ((is_mind || ai_is(ai, target, KIND_SEALED)) && amount < MIGHTY)) {
        event.type = EVENT_GLANCED;
        world_emit(world, event);
        return;
    }
    target->stunned_until = world->tick + BLOW_TICKS;
    target->lives = max_int(0, target->lives - (is_mind ? 1 : amount));
    if (target->lives == 0)
        destroy(run, ai, id, &event);
    if (is_mind)
        event.score = mind_take_blow(run, ai, id) * parts_multiple(&run->state.siege);
    /* A blow that breaks nothing only keeps it alive. */
    extend_combo(run, target->lives == 0 || is_mind);
    world_award(world, event);
}

/* A part gives way and slides. A crystal throws back whatever fails to smash it. */
void parts_collide(Run *run, const AiContext *ai, Actor *mover, ActorId id)
{
    Actor *thing = &run->world.actors[id];
    const Vector line = vector_sized(actor_offset_to(mover, thing), FIXED_ONE);
    const Fixed speed = min_int(
        vector_dot(vector_between(thing->body.velocity, mover->body.velocity), line), YANK_SPEED);
    if (speed <= 0)
        return;
    const Part *striker = part_of(ai, mover);
    const Part *struck = part_of(ai, thing);
    const bool blazes = !striker && stunts_blazes(run);
    int amount = struck ? speed >= RAMMING_SPEED : max_int(1, speed / SPEED_PER_HARM);
    if (striker && striker->harm && speed >= SPEED_PER_HARM)
        amount = striker->harm;
    /* Even a blazing cart only shoves a capacitor, which is what it is for. */
    if (blazes && !ai_is(ai, thing, KIND_CAPACITOR))
        amount = MIGHTY;
    /* A player's own map keeps the stouter crystals that it was made for. */
    if (run->room_is_made && ai_is(ai, thing, KIND_CRYSTAL) &&
        vector_length(mover->body.velocity) >= SMASHING_SPEED)
        amount = MIGHTY;
    const Vector blow = mover->body.velocity;
    if (amount > 0)
        parts_harm(run, ai, id, amount);
    if (struck)
        thing->body.velocity = vector_times(
            line, min_int(vector_dot(blow, line) * struck->shove / 100, 4 * YANK_SPEED / 3));
    int recoil = struck ? struck->recoil : 150;
    if (thing->lives == 0)
        recoil = blazes ? 0 : min_int(recoil, 33);
    mover->body.velocity =
        vector_plus(mover->body.velocity, vector_times(line, -speed * recoil / 100));
}

static void detonate(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    const Actor *self = &world->actors[id];
    world_queue_removal(world, id);
    for (Heading heading = 0; heading <= HEADINGS; heading += QUARTER_TURN) {
        const Vector out =
            heading_vector(heading % HEADINGS, heading < HEADINGS ? 2 * FIXED_ONE : 0);
        world_emit(world, (Event){.type = heading < HEADINGS ? EVENT_BURST : EVENT_DETONATED,
                                  .actor = id,
                                  .at = grid_clamp(&world->grid,
                                                   vector_tile(vector_plus(self->body.at, out)))});
    }
    FOR_EACH_CREATURE (other, world)
        if (parts_is_solid(&world->actors[other]) &&
            actor_is_within(self, &world->actors[other], BLAST_RADIUS))
            parts_harm(run, ai, other, MIGHTY);
    /* The cart is stouter than a crystal, and feels it only close by. */
    if (actor_is_within(self, &world->actors[FIRST_PLAYER], BLAST_RADIUS / 2) &&
        !stunts_blazes(run))
        defences_dent(run, id, BLAST_DAMAGE);
}

static void slide(Run *run, const AiContext *ai, ActorId id, const Part *part)
{
    World *world = &run->world;
    Actor *self = &world->actors[id];
    const bool is_live =
        part->kind == KIND_CAPACITOR && vector_length(self->body.velocity) >= SPEED_PER_HARM;
    momentum_coast(&self->body, part->drag * siege_friction(run->map.theme) / 100);
    bool has_hit = momentum_roll(world, id) >= RAMMING_SPEED;
    if (has_hit)
        parts_harm(run, ai, id, 1);
    FOR_EACH_CREATURE (other_id, world) {
        const Actor *other = &world->actors[other_id];
        if (other_id == id || !parts_is_solid(other) ||
            !actor_is_within(self, other, is_live ? 3 * FIXED_HALF : FIXED_ONE))
            continue;
        has_hit = true;
        if (other->layer == LAYER_THING)
            parts_collide(run, ai, self, other_id);
        else if (vector_length(self->body.velocity) >= SPEED_PER_HARM)
            parts_harm(run, ai, other_id, max_int(2, part->harm));
    }
    if (has_hit && is_live)
        parts_harm(run, ai, id, MIGHTY);
}

void parts_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    if (world->tick >= run->state.siege.combo_ends_at)
        run->state.siege.combo = 0;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        const Part *part = part_of(ai, actor);
        if (part && actor->lives == 0 && siege_part(actor)->goes_off_at &&
            world->tick >= siege_part(actor)->goes_off_at)
            detonate(run, ai, id);
        else if (part && actor->lives > 0 && (actor->body.velocity.x || actor->body.velocity.y))
            slide(run, ai, id, part);
    }
}
