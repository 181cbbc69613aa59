#include "modes/wilds/strife.h"

#include "modes/wilds/goods.h"
#include "world/blows.h"
#include "world/hazards.h"
#include "world/patch.h"
#include "world/rules.h"

enum {
    JAMMED_TICKS = 2 * TICKS_PER_SECOND,
    RIDER_TICKS = 20, /* between landing and biting */
    DRAGGED_TICKS = 40,
    HEALING_TICKS = 24,
    MOST_STOLEN = 15,
    INTEREST = 3,
    YOUNG = 3,
    YOUNG_TICKS = 36,
    BLAST_HARM = 3,
    STRAY_HARM = 2,
    POACHED_COINS = 3,
};

static void pay_poacher(Run *run, const Actor *foe)
{
    if (goods_holds(&run->state.wilds, RELIC_PURSE) && !foe->summoned)
        run->state.wilds.coins += POACHED_COINS;
}

static void finish_off(Run *run, ActorId hero, ActorId id)
{
    World *world = &run->world;
    Actor *foe = &world->actors[id];
    foe->lives = 0;
    pay_poacher(run, foe);
    world_announce(world, EVENT_ENEMY_SUNK, id);
    world_award(world, (Event){.type = EVENT_ENEMY_BEATEN,
                               .actor = hero,
                               .other = id,
                               .at = foe->at,
                               .score = foe->summoned ? 0 : HIT_SCORE});
    world_queue_removal(world, id);
}

bool strife_shove(Run *run, ActorId hero, ActorId id, Direction direction, int tiles)
{
    World *world = &run->world;
    const Actor *foe = &world->actors[id];
    if (foe->is_boss || actor_is(foe, TRAIT_HEAVY))
        return false;
    for (; foe->lives > 0 &&
           (tiles > 0 || (!foe->flies && grid_tile(&world->grid, foe->at) == TILE_ICE));
         tiles--) {
        const Point to = point_next(foe->at, direction);
        if (grid_footing(&world->grid, to) == FOOTING_BLOCKED)
            return true;
        if (world_first_at(world, to) != NO_ACTOR)
            return false;
        world_move(world, id, to);
        const bool is_firm = grid_is_firm(&world->grid, to);
        if (actor_is(foe, TRAIT_SWIMS) ? is_firm : !foe->flies && !is_firm)
            finish_off(run, hero, id);
        else
            hazards_meet(world, id);
    }
    return false;
}

void strife_light_charge(Run *run, const AiContext *ai, Point at)
{
    world_queue_arrival(&run->world, run_new_actor(ai, KIND_BLAST, at), 1);
}

static bool is_at_head(const World *world, Event event)
{
    const Actor *hero = &world->actors[event.actor];
    return hero->activity == ACTIVITY_RETRACTING && hero->wake == world->tick + HOOK_BITE_TICKS &&
           point_equal(event.at, point_toward(hero->at, hero->facing, hero->chain));
}

bool strife_is_hook_hit(const World *world, Event event)
{
    return (event.type == EVENT_ENEMY_HIT || event.type == EVENT_ENEMY_BEATEN) &&
           is_at_head(world, event);
}

static void ride_chain(World *world, const Actor *hero, ActorId id)
{
    const Point front = point_next(hero->at, hero->facing);
    if (!grid_is_firm(&world->grid, front) || world_first_at(world, front) != NO_ACTOR)
        return;
    world_move(world, id, front);
    world->actors[id].stunned_until = 0;
    world->actors[id].state = STATE_SEEK;
    world_wake_in(world, id, RIDER_TICKS);
}

static void trade_places(World *world, ActorId hero, ActorId id)
{
    const Point from = world->actors[hero].at;
    world_place(world, hero, world->actors[id].at);
    world_move(world, id, from);
    world_announce(world, EVENT_SWAPPED, hero);
    world_announce(world, EVENT_BLINK, id);
}

static void answer_hook(Run *run, ActorId hero_id, ActorId id)
{
    World *world = &run->world;
    const Actor *hero = &world->actors[hero_id];
    const Actor *foe = &world->actors[id];
    const WildsState *wilds = &run->state.wilds;
    if (actor_is(foe, TRAIT_RIDES) && !goods_holds(wilds, RELIC_AWL)) {
        ride_chain(world, hero, id);
    } else if (actor_is(foe, TRAIT_SWAPS)) {
        trade_places(world, hero_id, id);
    } else if (actor_is(foe, TRAIT_LIGHT) || goods_holds(wilds, RELIC_GAFF)) {
        strife_shove(run, hero_id, id, direction_opposite(hero->facing), HOOK_RANGE);
        blows_stun(world, id, DRAGGED_TICKS);
    }
}

static void answer_glance(Run *run, Event event)
{
    World *world = &run->world;
    Actor *hero = &world->actors[event.actor];
    const Actor *foe = &world->actors[event.other];
    if (actor_in_party(event.other) || !is_at_head(world, event) || foe->armoured)
        return;
    if (goods_holds(&run->state.wilds, RELIC_AWL)) {
        blows_strike(world, event.actor, event.other, 1 + hero->hook_might);
    } else if (actor_is(foe, TRAIT_CUTS)) {
        wilds_part(hero)->hook_ready_at = world->tick + JAMMED_TICKS;
        event.type = EVENT_CHAIN_CUT;
        world_emit(world, event);
    }
}

static void split(Run *run, const AiContext *ai, const Actor *parent)
{
    Patch patch;
    patch_around(&patch, &run->world.grid, parent->at, 2);
    for (int i = 1, left = YOUNG; i < patch.count && left > 0; i++) {
        if (world_first_at(&run->world, patch.tiles[i]) != NO_ACTOR)
            continue;
        Actor young = actor_new(ai->bestiary, ai_kind(ai, parent)->young, patch.tiles[i]);
        young.summoned = true;
        world_queue_arrival(&run->world, young, YOUNG_TICKS + BEAT_TICKS * left--);
    }
}

/* What goes under takes its powder and its young with it. */
static void answer_end(Run *run, const AiContext *ai, ActorId id)
{
    const Actor *foe = &run->world.actors[id];
    const bool is_sunk = !foe->flies && !grid_is_firm(&run->world.grid, foe->at);
    run->state.wilds.coins += foe->score;
    if (!is_sunk && (actor_is(foe, TRAIT_EXPLODES) ||
                     (foe->layer == LAYER_ENEMY && goods_holds(&run->state.wilds, RELIC_HORN))))
        strife_light_charge(run, ai, foe->at);
    if (!is_sunk && actor_is(foe, TRAIT_SPLITS))
        split(run, ai, foe);
}

/* A thief's score is what it will give back. */
static void rob(Run *run, Event event)
{
    WildsState *wilds = &run->state.wilds;
    Actor *thief = &run->world.actors[event.other];
    if (thief->score > 0)
        return;
    const int loot = goods_holds(wilds, RELIC_TOOTH) ? 0 : min_int(wilds->coins, MOST_STOLEN);
    wilds->coins -= loot;
    thief->score = loot + INTEREST;
    event.type = EVENT_ROBBED;
    if (loot > 0)
        world_emit(&run->world, event);
}

/* It counts as the nearest hero's doing. */
static void harm_by_chance(Run *run, ActorId id, int harm)
{
    World *world = &run->world;
    const Actor *foe = &world->actors[id];
    if (strife_is_foe(foe) && !foe->armoured)
        blows_strike(world, world_nearest_hero(world, foe->at), id, harm);
}

static void answer_quake(Run *run, const AiContext *ai, Event event)
{
    World *world = &run->world;
    const bool is_blast = ai_is(ai, &world->actors[event.actor], KIND_BLAST);
    const Kind *source = ai_kind(ai, &world->actors[event.actor]);
    const StateRule *rules = source->states[world->actors[event.actor].phase];
    Patch shaken;
    patch_around(
        &shaken, &world->grid, event.at,
        rules[world->actors[event.actor].state == STATE_STOMP ? STATE_BRACE : STATE_HEAVE].count);
    for (int i = 0; i < shaken.count; i++) {
        if (is_blast)
            world_emit(world,
                       (Event){.type = EVENT_BURST, .actor = event.actor, .at = shaken.tiles[i]});
        const ActorId id = world_find_at(world, shaken.tiles[i], LAYER_ENEMY);
        if (id == NO_ACTOR || id == event.actor || !strife_is_foe(&world->actors[id]))
            continue;
        Actor *foe = &world->actors[id];
        const bool cracks = is_blast && actor_is(foe, TRAIT_BRITTLE);
        foe->armoured &= !cracks;
        harm_by_chance(run, id, is_blast ? BLAST_HARM : STRAY_HARM);
        foe->armoured |= cracks;
        if (is_blast && foe->lives == 0)
            pay_poacher(run, foe);
    }
}

void strife_answer(Run *run, const AiContext *ai, Event event)
{
    World *world = &run->world;
    const Actor *actor = &world->actors[event.actor];
    if (event.type == EVENT_ENEMY_HIT && is_at_head(world, event))
        answer_hook(run, event.actor, event.other);
    if (event.type == EVENT_HOOK_SLIPPED)
        answer_glance(run, event);
    if (event.type == EVENT_ENEMY_TRAPPED)
        pay_poacher(run, &world->actors[event.other]);
    if (event.type == EVENT_ENEMY_BEATEN || event.type == EVENT_ENEMY_TRAPPED)
        answer_end(run, ai, event.other);
    if (event.type == EVENT_FADED)
        answer_end(run, ai, event.actor);
    if (event.type == EVENT_JOSTLED)
        rob(run, event);
    if (event.type == EVENT_QUAKE)
        answer_quake(run, ai, event);
    if (event.type == EVENT_CRASH && actor->layer == LAYER_ENEMY && actor->state == STATE_DAZED) {
        const ActorId ahead = world_find_at(world, event.at, LAYER_ENEMY);
        if (ahead != NO_ACTOR && ahead != event.actor)
            harm_by_chance(run, ahead, BLAST_HARM);
    }
}

void strife_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const bool heals = world->tick % HEALING_TICKS == 0;
    FOR_EACH_CREATURE (id, world) {
        Actor *actor = &world->actors[id];
        if (heals && actor_is(actor, TRAIT_HEALS) && actor->lives > 0)
            actor->lives +=
                actor->lives < max_int(wilds_part(actor)->full_health, ai_kind(ai, actor)->health);
        if (actor->state != STATE_FLY || actor->moved_at != world->tick)
            continue;
        const ActorId hit = world_find_at(world, actor->at, LAYER_ENEMY);
        if (hit != NO_ACTOR) {
            harm_by_chance(run, hit, STRAY_HARM);
            world_queue_removal(world, id);
        }
    }
}
