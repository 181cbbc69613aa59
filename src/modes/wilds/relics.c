#include "modes/wilds/relics.h"

#include "modes/wilds/melee.h"
#include "modes/wilds/wilds.h"
#include "world/collision.h"
#include "world/rules.h"

enum {
    OFFERED = 3,
    QUAKE_RADIUS = 3,
    QUAKE_STUN_TICKS = 100,
    LODESTONE_RADIUS = 3,
    FANG_VICTORIES = 8
};

const RelicText relic_texts[RELIC_COUNT] = {
    [RELIC_BARB] = {"Piercing Barb", "The hook strikes twice as hard, and all who stand in line."},
    [RELIC_BOOTS] = {"Thunder Boots", "Landing from a pull stuns every enemy within three tiles."},
    [RELIC_CHARM] = {"Warding Charm", "The first harm in each room is shrugged off."},
    [RELIC_LODESTONE] = {"Lodestone",
                         "Coins within three tiles fly to you, and bombs there go off harmlessly."},
    [RELIC_KNUCKLES] = {"Iron Knuckles", "Punches, kicks and spins do one more harm."},
    [RELIC_SASH] = {"Dervish Sash", "The spin recharges three times as fast."},
    [RELIC_SANDALS] = {"Winged Sandals", "You walk everywhere as fast as on a road."},
    [RELIC_FANG] = {"Bat's Fang", "Every eighth enemy you beat gives a life."},
};

bool relics_has(const Run *run, Relic relic)
{
    return run->state.wilds.relics >> relic & 1;
}

bool relics_on_offer(const Run *run, Relic relic)
{
    return run->state.wilds.offer >> relic & 1;
}

/* The cat is a brawler born. */
static void equip(Run *run, bool renews_ward)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        Actor *hero = &run->world.actors[seat];
        const bool is_cat = seat == FIRST_PLAYER && run->setup.as_cat;
        wilds_part(hero)->might = relics_has(run, RELIC_KNUCKLES) + is_cat;
        hero->swift = relics_has(run, RELIC_SANDALS) || is_cat;
        if (renews_ward)
            hero->wards = relics_has(run, RELIC_CHARM);
    }
}

void relics_equip(Run *run)
{
    equip(run, true);
}

void relics_take(Run *run, Relic relic)
{
    run->state.wilds.relics |= 1 << relic;
    run->state.wilds.offer = 0;
    equip(run, relic == RELIC_CHARM);
    world_announce(&run->world, EVENT_RELIC, world_lead(&run->world));
}

void relics_take_any(Run *run)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (relics_on_offer(run, relic))
            relics_take(run, relic);
    run->state.wilds.offer = 0;
}

static void make_offer(Run *run)
{
    Relic unowned[RELIC_COUNT];
    int count = 0;
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (!relics_has(run, relic))
            unowned[count++] = relic;
    run->state.wilds.offer = 0;
    for (int i = 0; i < OFFERED && count > 0; i++) {
        const int pick = rng_below(&run->world.rng, count);
        run->state.wilds.offer |= 1 << unowned[pick];
        unowned[pick] = unowned[--count];
    }
}

static void pierce(World *world, ActorId id)
{
    const Actor *hero = &world->actors[id];
    for (int passed = hero->chain - 1; passed < HOOK_RANGE;) {
        const Outcome shot = rulebook_try(world, id, (Intent){INTENT_SHOT, hero->facing, passed});
        if (shot.type == OUTCOME_HITS_ENEMY && world->actors[shot.actor].lives > 0)
            collision_strike(world, id, shot.actor, shot.distance == hero->chain ? 1 : 2);
        else if (shot.type == OUTCOME_BITES || shot.type == OUTCOME_SLIPS ||
                 shot.type == OUTCOME_DRAGS || shot.type == OUTCOME_SWAPS)
            return;
        passed = shot.distance;
    }
}

static void quake(World *world, Point at)
{
    FOR_EACH_CREATURE (id, world) {
        const Actor *enemy = &world->actors[id];
        if (enemy->layer != LAYER_ENEMY || enemy->armoured ||
            !point_within(enemy->at, at, QUAKE_RADIUS))
            continue;
        collision_stun(world, id, QUAKE_STUN_TICKS);
        world_emit(world, (Event){.type = EVENT_CRASH, .actor = id, .at = enemy->at});
    }
}

static void attract(World *world, ActorId id)
{
    enum { SIDE = 2 * LODESTONE_RADIUS + 1 };
    const Actor *hero = &world->actors[id];
    for (int i = 0; hero->present && hero->moved_at == world->tick && i < SIDE * SIDE; i++) {
        const Point at = {hero->at.x - LODESTONE_RADIUS + i % SIDE,
                          hero->at.y - LODESTONE_RADIUS + i / SIDE};
        const Item item = grid_item(&world->grid, at);
        if ((item == ITEM_COIN || item == ITEM_BOMB) && !point_equal(at, hero->at) &&
            point_within(at, hero->at, LODESTONE_RADIUS))
            collision_take_item(world, id, at, true);
    }
}

static void answer(Run *run, const Event *event)
{
    World *world = &run->world;
    Actor *actor = &world->actors[event->actor];
    const bool is_blow = event->type == EVENT_ENEMY_HIT || event->type == EVENT_ENEMY_BEATEN;
    if (event->type == EVENT_CHEST)
        make_offer(run);
    if (is_blow && actor->activity == ACTIVITY_RETRACTING && relics_has(run, RELIC_BARB))
        pierce(world, event->actor);
    if (event->type == EVENT_LANDED && relics_has(run, RELIC_BOOTS))
        quake(world, event->at);
    if (event->type == EVENT_SPIN && relics_has(run, RELIC_SASH))
        wilds_part(actor)->spin_ready_at = world->tick + SPIN_RECHARGE_TICKS / 3;
}

void relics_react(Run *run)
{
    World *world = &run->world;
    for (int i = 0, count = world->events.count; i < count; i++)
        answer(run, &world->events.events[i]);
    for (int i = 0; i < world->events.count && relics_has(run, RELIC_FANG); i++) {
        const Event event = world->events.events[i];
        if (event.type == EVENT_ENEMY_BEATEN && world->actors[event.actor].lives > 0 &&
            ++run->state.wilds.fang_victories % FANG_VICTORIES == 0)
            world_award(
                world,
                (Event){.type = EVENT_FANG_FED, .actor = event.actor, .at = event.at, .lives = 1});
    }
    for (ActorId seat = 0; seat < MAX_PLAYERS && relics_has(run, RELIC_LODESTONE); seat++)
        attract(world, seat);
}
