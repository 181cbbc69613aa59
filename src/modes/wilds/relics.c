#include "modes/wilds/relics.h"

#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/strife.h"
#include "world/blows.h"
#include "world/collision.h"
#include "world/rules.h"

enum {
    QUAKE_RADIUS = 3,
    QUAKE_STUN_TICKS = 100,
    SPURS_RADIUS = 2,
    SPARK_RADIUS = 2,
    TRAIL_RADIUS = 4,
    LODESTONE_RADIUS = 3,
    FROST_TICKS = 90,
    CLOAK_TICKS = 30,
    BELT_TICKS = 2 * TICKS_PER_SECOND,
    PLUMB_TILES = 4,
    FANG_VICTORIES = 30,
    PALM_TILES = 4,
    GALE_TILES = 3,
    MATCH_TILES = 3,
    RING_COINS = 20,
    RING_FINE = 15,
    RANSOM_COINS = 50,
    PACT_HEALTH = 2,
    HASTE_A_CAVE = 15,
};

int relics_most_lives(const WildsState *wilds)
{
    if (goods_holds(wilds, RELIC_GLASS))
        return 3;
    return goods_holds(wilds, RELIC_WINGS) ? 4 : MAX_LIVES;
}

static void toughen_foes(World *world, int health)
{
    FOR_EACH_CREATURE (id, world) {
        Actor *foe = &world->actors[id];
        if (foe->layer == LAYER_ENEMY && !foe->is_boss && !actor_is(foe, TRAIT_EXPLODES))
            wilds_part(foe)->full_health = foe->lives += health;
    }
}

/* Each cave that is cleared makes the rest quicker. */
static void pace_foes(Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    FOR_EACH_CREATURE (id, &run->world)
        if (run->world.actors[id].layer == LAYER_ENEMY)
            run->world.actors[id].haste =
                goods_boons(wilds).foe_haste + HASTE_A_CAVE * wilds_caves_cleared(wilds);
}

void relics_open_room(Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    toughen_foes(&run->world,
                 wilds_caves_cleared(wilds) + (goods_holds(wilds, RELIC_PACT) ? PACT_HEALTH : 0));
    pace_foes(run);
    FOR_EACH_HERO (id, &run->world)
        run->world.actors[id].wards = goods_holds(wilds, RELIC_CHARM) &&
                                      !wilds_is_on_surface(run) &&
                                      wilds->depth % FLOORS_PER_CAVE <= 1;
}

void relics_take(Run *run, Goods relic)
{
    World *world = &run->world;
    run->state.wilds.held |= goods_bit(relic);
    const ActorId lead = world_lead(world);
    const int lives = relic == RELIC_PACT ? 3 : relic == RELIC_CROWN;
    world_award(
        world,
        (Event){.type = EVENT_RELIC, .actor = lead, .at = world->actors[lead].at, .lives = lives});
    pace_foes(run);
    if (relic == RELIC_PACT)
        toughen_foes(world, PACT_HEALTH);
    if (relic == RELIC_CHART && run->state.wilds.is_dark)
        lamp_chart(run);
    FOR_EACH_HERO (id, world)
        world->actors[id].wards |= relic == RELIC_CHARM;
}

static Traits traits_lent(const WildsState *wilds)
{
    return (goods_holds(wilds, RELIC_APRON)
                ? trait_bit(TRAIT_BLASTPROOF) | trait_bit(TRAIT_FIREPROOF)
                : 0) |
           (goods_holds(wilds, RELIC_WINGS) ? trait_bit(TRAIT_FLOATS) | trait_bit(TRAIT_FIREPROOF)
                                            : 0);
}

static bool can_ransom(const WildsState *wilds)
{
    return goods_holds(wilds, RELIC_RANSOM) && wilds->coins >= RANSOM_COINS;
}

unsigned relics_begin_tick(Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    const Boons boons = goods_boons(wilds);
    const int wealth = goods_holds(wilds, RELIC_RING) ? min_int(wilds->coins / RING_COINS, 3) : 0;
    unsigned insured = 0;
    FOR_EACH_HERO (id, &run->world) {
        Actor *hero = &run->world.actors[id];
        WildsPart *part = wilds_part(hero);
        const bool is_far = goods_holds(wilds, RELIC_PLUMB) && hero->chain + 1 >= PLUMB_TILES;
        const bool is_desperate = goods_holds(wilds, RELIC_BRAID) && hero->lives <= 3;
        const bool has_tumbled = goods_holds(wilds, RELIC_BELT) && part->landed_at &&
                                 run->world.tick < part->landed_at + BELT_TICKS;
        hero->hook_might = boons.hook + wealth + 2 * is_far;
        part->might = boons.blow + wealth + 3 * is_desperate + 3 * has_tumbled;
        hero->swift = goods_holds(wilds, RELIC_SANDALS) || wilds_is_cat(run, id);
        hero->traits = traits_lent(wilds);
        /* Trying things out in a vault costs no lives. */
        if (hero->wards == 0 && (wilds->is_in_vault || can_ransom(wilds) ||
                                 (hero->lives == 1 && goods_holds(wilds, RELIC_FEATHER)))) {
            hero->wards = 1;
            insured |= 1U << id;
        }
    }
    return insured;
}

static void pay_for_hurt(Run *run, ActorId id)
{
    WildsState *wilds = &run->state.wilds;
    /* One blast may hurt two, and the first may have used up what insured them both. */
    const bool is_by_coin = can_ransom(wilds) || !goods_holds(wilds, RELIC_FEATHER);
    if (is_by_coin)
        wilds->coins = max_int(0, wilds->coins - RANSOM_COINS);
    else
        wilds->held &= ~goods_bit(RELIC_FEATHER);
    world_award(&run->world, (Event){.type = is_by_coin ? EVENT_RANSOMED : EVENT_RELIC_LIFE,
                                     .actor = id,
                                     .at = run->world.actors[id].at,
                                     .lives = !is_by_coin});
}

static void attract(World *world, ActorId id)
{
    enum { SIDE = 2 * LODESTONE_RADIUS + 1 };
    const Actor *hero = &world->actors[id];
    for (int i = 0; hero->moved_at == world->tick && i < SIDE * SIDE; i++) {
        const Point at = {hero->at.x - LODESTONE_RADIUS + i % SIDE,
                          hero->at.y - LODESTONE_RADIUS + i / SIDE};
        const Item item = grid_item(&world->grid, at);
        if ((item == ITEM_COIN || item == ITEM_BOMB) && collision_item_is_loose(world, at) &&
            point_within(at, hero->at, LODESTONE_RADIUS))
            collision_take_item(world, id, at, true);
    }
}

void relics_end_tick(Run *run, unsigned insured)
{
    WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    FOR_EACH_HERO (id, world) {
        Actor *hero = &world->actors[id];
        if (insured >> id & 1 && hero->wards == 0 && !wilds->is_in_vault)
            pay_for_hurt(run, id);
        hero->wards = insured >> id & 1 ? 0 : hero->wards;
        hero->lives = min_int(hero->lives, relics_most_lives(wilds));
        hero->traits = 0;
        const int before = world->events.count;
        if (goods_holds(wilds, RELIC_LODESTONE))
            attract(world, id);
        for (int i = before; i < world->events.count; i++)
            wilds->coins += world->events.events[i].type == EVENT_COIN;
    }
}

static void pierce(World *world, ActorId id)
{
    const Actor *hero = &world->actors[id];
    for (int passed = hero->chain; passed < HOOK_RANGE;) {
        const Outcome shot = rulebook_try(world, id, (Intent){INTENT_SHOT, hero->facing, passed});
        if (shot.type == OUTCOME_HITS_ENEMY && world->actors[shot.actor].lives > 0)
            blows_strike(world, id, shot.actor, 1 + hero->hook_might);
        else if (shot.type != OUTCOME_HITS_ENEMY && shot.type != OUTCOME_FETCHES)
            return;
        passed = shot.distance;
    }
}

static void fork_shot(World *world, ActorId id)
{
    const Actor *hero = &world->actors[id];
    for (int turn = 1; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = direction_turned(hero->facing, turn);
        const Outcome shot = rulebook_shot(world, id, hero->at, direction);
        if (!blows_can_hurt(world, hero->at, direction, &shot) ||
            !strife_is_foe(&world->actors[shot.actor]))
            continue;
        for (int tiles = 1; tiles <= shot.distance; tiles++)
            world_emit(world, (Event){.type = EVENT_ARC,
                                      .actor = id,
                                      .at = point_toward(hero->at, direction, tiles)});
        blows_strike(world, id, shot.actor, 1 + hero->hook_might);
    }
}

/* From the tile that the fist itself has struck. */
static void carry_punch(World *world, ActorId id, Point at)
{
    const Actor *hero = &world->actors[id];
    if (!point_equal(at, point_next(hero->at, hero->facing)))
        return;
    for (int tiles = 1; tiles < PALM_TILES && grid_footing(&world->grid, at) != FOOTING_BLOCKED;
         tiles++) {
        at = point_next(at, hero->facing);
        world_emit(world, (Event){.type = EVENT_ARC, .actor = id, .at = at});
        const ActorId foe = world_find_at(world, at, LAYER_ENEMY);
        if (foe != NO_ACTOR && strife_is_foe(&world->actors[foe]))
            blows_strike(world, id, foe, 1 + wilds_part(hero)->might);
    }
}

static void blow_away(Run *run, ActorId hero, Point at)
{
    FOR_EACH_CREATURE (id, &run->world) {
        const Actor *foe = &run->world.actors[id];
        if (!strife_is_foe(foe) || !point_within(foe->at, at, GALE_TILES))
            continue;
        world_emit(&run->world, (Event){.type = EVENT_ARC, .actor = hero, .at = foe->at});
        strife_shove(run, hero, id, direction_between(at, foe->at), GALE_TILES);
    }
}

typedef struct {
    int radius, harm;
    Tick stun;
} Shock;

static void shock(World *world, ActorId hero, Point at, ActorId spared, Shock shock)
{
    FOR_EACH_CREATURE (id, world) {
        const Actor *foe = &world->actors[id];
        if (id == spared || !strife_is_foe(foe) || foe->armoured ||
            !point_within(foe->at, at, shock.radius))
            continue;
        world_emit(world, (Event){.type = EVENT_ARC, .actor = hero, .at = foe->at});
        if (shock.harm)
            blows_strike(world, hero, id, shock.harm);
        if (shock.stun)
            blows_stun(world, id, shock.stun);
    }
}

static void ram(World *world, ActorId id, Point foe)
{
    const Actor *hero = &world->actors[id];
    const Point landing = point_next(foe, direction_opposite(hero->facing));
    if (point_equal(landing, hero->at) || !grid_is_firm(&world->grid, landing) ||
        collision_threatens(world, id, landing))
        return;
    world_place(world, id, landing);
    world_announce(world, EVENT_LANDED, id);
}

static void answer_hook(Run *run, Event hit)
{
    const WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    if (goods_holds(wilds, RELIC_BARB))
        pierce(world, hit.actor);
    if (goods_holds(wilds, RELIC_FROST))
        blows_stun(world, hit.other, FROST_TICKS);
    if (goods_holds(wilds, RELIC_SPARK))
        shock(world, hit.actor, hit.at, hit.other, (Shock){SPARK_RADIUS, .harm = 1});
    if (goods_holds(wilds, RELIC_HELM) && point_equal(world->actors[hit.other].at, hit.at))
        ram(world, hit.actor, hit.at);
}

static void answer_landing(Run *run, Event landing)
{
    const WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    Actor *hero = &world->actors[landing.actor];
    wilds_part(hero)->landed_at = world->tick;
    if (goods_holds(wilds, RELIC_SPURS))
        shock(world, landing.actor, landing.at, NO_ACTOR, (Shock){SPURS_RADIUS, .harm = 2});
    if (goods_holds(wilds, RELIC_BOOTS))
        shock(world, landing.actor, landing.at, NO_ACTOR,
              (Shock){QUAKE_RADIUS, .stun = QUAKE_STUN_TICKS});
    if (goods_holds(wilds, RELIC_GALE))
        blow_away(run, landing.actor, landing.at);
    if (goods_holds(wilds, RELIC_CLOAK))
        hero->safe_until = max_int(hero->safe_until, world->tick + CLOAK_TICKS);
}

static void lay_trail(Run *run, const AiContext *ai, Event bite)
{
    const Point at = run->world.actors[bite.actor].at;
    FOR_EACH_CREATURE (id, &run->world) {
        const Actor *foe = &run->world.actors[id];
        if (strife_is_foe(foe) && point_within(foe->at, at, TRAIL_RADIUS) &&
            point_steps(at, bite.at) > 1) {
            strife_light_charge(run, ai, at);
            return;
        }
    }
}

static void answer_victory(Run *run, Event victory)
{
    WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    Actor *hero = &world->actors[victory.actor];
    if (goods_holds(wilds, RELIC_BELL))
        wilds_part(hero)->spin_ready_at = world->tick;
    if (goods_holds(wilds, RELIC_FANG) && hero->lives > 0 &&
        !world->actors[victory.other].summoned && ++wilds->fang_victories % FANG_VICTORIES == 0)
        world_award(world, (Event){.type = EVENT_RELIC_LIFE,
                                   .actor = victory.actor,
                                   .at = victory.at,
                                   .lives = 1});
}

void relics_amend(Run *run, Event *event)
{
    Actor *actor = &run->world.actors[event->actor];
    const int surplus = event->type == EVENT_FRUIT && goods_holds(&run->state.wilds, RELIC_BRAID)
                            ? event->lives
                            : actor->lives - relics_most_lives(&run->state.wilds);
    const int refused =
        actor_in_party(event->actor) ? max_int(0, min_int(surplus, event->lives)) : 0;
    actor->lives -= refused;
    event->lives -= refused;
}

void relics_answer(Run *run, const AiContext *ai, Event event)
{
    WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    Actor *actor = &world->actors[event.actor];
    if (strife_is_hook_hit(world, event)) {
        if (goods_holds(wilds, RELIC_MATCH) && actor->chain >= MATCH_TILES)
            strife_light_charge(run, ai, event.at);
        answer_hook(run, event);
    }
    if (event.type == EVENT_HOOK_FIRED && goods_holds(wilds, RELIC_FORK))
        fork_shot(world, event.actor);
    if (event.type == EVENT_PUNCH && goods_holds(wilds, RELIC_PALM))
        carry_punch(world, event.actor, event.at);
    if (event.type == EVENT_ENEMY_BEATEN)
        answer_victory(run, event);
    if (event.type == EVENT_LANDED)
        answer_landing(run, event);
    if (event.type == EVENT_HOOK_BIT && goods_holds(wilds, RELIC_TRAIL))
        lay_trail(run, ai, event);
    if (event.type == EVENT_HOOK_FIRED && goods_holds(wilds, RELIC_ANVIL) && !wilds->is_in_vault)
        wilds_part(actor)->hook_ready_at = world->tick + TICKS_PER_SECOND;
    if (event.type == EVENT_SPIN && goods_holds(wilds, RELIC_SASH))
        wilds_part(actor)->spin_ready_at = world->tick + SPIN_RECHARGE_TICKS / 3;
    if (event.lives < 0 && goods_holds(wilds, RELIC_RING))
        wilds->coins = max_int(0, wilds->coins - RING_FINE);
}
