#include "ai/creature.h"

#include "ai/creature_turn.h"

#include "world/hazards.h"

enum { MEMORY_TILES = 3, CHARGE_RANGE = 9 };

static bool has_clear_line(const CreatureTurn *turn)
{
    const Point at = turn->self->at;
    const int tiles = point_steps(at, turn->target);
    if ((at.x != turn->target.x && at.y != turn->target.y) || tiles == 0 || tiles > CHARGE_RANGE)
        return false;
    for (int i = 1; i <= tiles; i++) {
        const Point next = point_toward(at, direction_between(at, turn->target), i);
        if (actor_is(turn->self, TRAIT_SHOOTS)
                ? !tile_is_passable(grid_tile(&turn->world->grid, next), true)
                : !creature_can_enter(turn, next))
            return false;
    }
    return true;
}

static void sense(CreatureTurn *turn)
{
    World *world = turn->world;
    const Point at = turn->self->at;
    Point party[PARTY_SIZE];
    int count = 0;
    int nearest = INT32_MAX;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        /* A boss's openings are made by a hero's choice of ground, so he does not go for Avalon. */
        if (!world->actors[id].present || (id == COMPANION && turn->self->stalks) ||
            (id == COMPANION && turn->self->weakness))
            continue;
        const Point footing = party[count++] = world->actors[id].last_firm;
        const int distance = point_distance_squared(at, footing);
        /* A toss settles a tie, so that neither seat draws more enemies. */
        if (distance < nearest || (distance == nearest && rng_percent(&world->rng, 50))) {
            nearest = distance;
            turn->target = footing;
        }
    }
    const int sight = creature_is_beyond_lair(turn, turn->target) ? -MEMORY_TILES
                                                                  : ai_sight(turn->ai, turn->self);
    Senses *senses = &turn->senses;
    senses->in_sight =
        count > 0 && sight >= 0 && point_within(at, turn->target, sight) && creature_notices(turn);
    senses->remembered = count > 0 && point_within(at, turn->target, sight + MEMORY_TILES);
    senses->in_line = senses->in_sight && has_clear_line(turn);
    senses->steps = UNREACHABLE;
    distance_map_set_sources(ai_distances(turn->ai, turn->self), &world->grid, party, count);
    if (senses->remembered)
        senses->steps = distance_map_steps(ai_distances(turn->ai, turn->self), &world->grid, at);
}

void creature_awaken(const AiContext *ai, World *world, ActorId id)
{
    const Tick reaction = ai_reaction(ai, &world->actors[id]);
    const Tick delay = reaction / 2 + rng_below(&world->rng, reaction);
    world_wake_in(world, id, delay - delay % BEAT_TICKS + BEAT_TICKS - 1);
}

void creature_think(AiContext *ai, World *world, ActorId id)
{
    static Behaviour *const actions[STATE_COUNT] = {
        [STATE_NONE] = creature_watch,      [STATE_PATROL] = creature_patrol,
        [STATE_ALERT] = creature_watch,     [STATE_SEEK] = creature_seek,
        [STATE_RETREAT] = creature_retreat, [STATE_WAIT] = creature_watch,
        [STATE_CIRCLE] = creature_circle,   [STATE_AIM] = creature_aim,
        [STATE_CHARGE] = creature_charge,   [STATE_DAZED] = creature_stagger,
        [STATE_BLINK] = creature_blink,     [STATE_CAST] = creature_watch,
        [STATE_THROW] = creature_throw,     [STATE_CHANT] = creature_watch,
        [STATE_SUMMON] = creature_summon,   [STATE_BOUNCE] = creature_bounce,
        [STATE_SWELL] = creature_watch,     [STATE_BURST] = creature_burst,
        [STATE_STALK] = creature_stalk,     [STATE_SPIT] = creature_spit,
        [STATE_FLY] = creature_fly,         [STATE_BRACE] = creature_wind_up,
        [STATE_STOMP] = creature_smash,     [STATE_HEAVE] = creature_wind_up,
        [STATE_HURL] = creature_smash,      [STATE_POUNCE] = creature_pounce,
        [STATE_TOSS] = creature_toss,       [STATE_REEL] = creature_reel,
        [STATE_SURFACE] = creature_surface, [STATE_DRIFT] = creature_drift,
        [STATE_FADE] = creature_fade,
    };
    CreatureTurn turn = {.ai = ai, .world = world, .id = id, .self = &world->actors[id]};
    if (creature_is_abashed(&turn)) {
        world_wake_in(world, id, ai_reaction(ai, turn.self));
        return;
    }
    sense(&turn);
    if (!turn.self->talks)
        state_machine_advance(ai, world, id, &turn.senses);
    /* Booked first, so that an action can set a pace of its own. */
    world_wake_in(world, id, ai_reaction(ai, turn.self));
    actions[turn.self->talks ? STATE_WAIT : turn.self->state](&turn);
    hazards_meet(world, id);
}
