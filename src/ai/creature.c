#include "ai/creature.h"

#include "ai/thought.h"

enum { MEMORY_TILES = 3, CHARGE_RANGE = 9 };

static bool has_clear_line(const Thought *thought)
{
    const Point at = thought->self->at;
    const int tiles = point_steps(at, thought->quarry);
    if ((at.x != thought->quarry.x && at.y != thought->quarry.y) || tiles == 0 ||
        tiles > CHARGE_RANGE)
        return false;
    for (int i = 1; i <= tiles; i++)
        if (!gait_is_open(thought, point_toward(at, direction_between(at, thought->quarry), i)))
            return false;
    return true;
}

static void sense(Thought *thought)
{
    World *world = thought->world;
    const Point at = thought->self->at;
    Point party[PARTY_SIZE];
    int count = 0;
    int nearest = INT32_MAX;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!world->actors[id].present)
            continue;
        const Point footing = party[count++] = world->actors[id].footing;
        const int distance = point_distance_squared(at, footing);
        /* A toss settles a tie, so that neither seat draws more enemies. */
        if (distance < nearest || (distance == nearest && rng_percent(&world->rng, 50))) {
            nearest = distance;
            thought->quarry = footing;
        }
    }
    const int sight = mind_sight(thought->mind, thought->self);
    Senses *senses = &thought->senses;
    senses->in_sight = count > 0 && point_within(at, thought->quarry, sight);
    senses->in_mind = count > 0 && point_within(at, thought->quarry, sight + MEMORY_TILES);
    senses->in_line = senses->in_sight && has_clear_line(thought);
    senses->steps = FIELD_UNREACHABLE;
    field_aim(mind_field(thought->mind, thought->self), &world->grid, party, count);
    if (senses->in_mind)
        senses->steps = field_steps(mind_field(thought->mind, thought->self), &world->grid, at);
}

void creature_awaken(const Mind *mind, World *world, ActorId id)
{
    const Tick reaction = mind_reaction(mind, &world->actors[id]);
    const Tick delay = reaction / 2 + rng_below(&world->rng, reaction);
    world_wake_in(world, id, delay - delay % BEAT_TICKS + BEAT_TICKS - 1);
}

void creature_think(Mind *mind, World *world, ActorId id)
{
    static Behaviour *const actions[STATE_COUNT] = {
        [STATE_NONE] = gait_watch,       [STATE_PATROL] = gait_patrol,
        [STATE_ALERT] = gait_watch,      [STATE_SEEK] = gait_seek,
        [STATE_RETREAT] = gait_retreat,  [STATE_WAIT] = gait_watch,
        [STATE_CIRCLE] = gait_circle,    [STATE_AIM] = gait_aim,
        [STATE_CHARGE] = gait_charge,    [STATE_DAZED] = gait_reel,
        [STATE_BLINK] = sorcery_blink,   [STATE_CAST] = gait_watch,
        [STATE_THROW] = sorcery_throw,   [STATE_CHANT] = gait_watch,
        [STATE_SUMMON] = sorcery_summon, [STATE_BOUNCE] = sorcery_bounce,
        [STATE_SWELL] = gait_watch,      [STATE_BURST] = sorcery_burst,
    };
    Thought thought = {.mind = mind, .world = world, .id = id, .self = &world->actors[id]};
    sense(&thought);
    machine_advance(mind, world, id, &thought.senses);
    /* Booked first, so that an action can set a pace of its own. */
    world_wake_in(world, id, mind_reaction(mind, thought.self));
    actions[thought.self->state](&thought);
}
