#include "world/collision.h"

#include "world/hazards.h"
#include "world/patch.h"
#include "world/rules.h"
#include "world/vent.h"

static bool layer_hurts(Layer attacker, Layer victim)
{
    static const bool hurts[LAYER_COUNT][LAYER_COUNT] = {
        [LAYER_ENEMY] = {[LAYER_HERO] = true, [LAYER_FRIEND] = true},
        [LAYER_MISSILE] = {[LAYER_HERO] = true, [LAYER_FRIEND] = true},
    };
    return hurts[attacker][victim];
}

static bool is_safe(const World *world, ActorId id)
{
    return world->tick < world->actors[id].safe_until;
}

void collision_hurt(World *world, Event event)
{
    Actor *actor = &world->actors[event.actor];
    actor->safe_until = world->tick + SAFETY_TICKS;
    if (actor->wards > 0) {
        actor->wards--;
        event.type = EVENT_WARDED;
    } else {
        event.lives = -1;
    }
    world_award(world, event);
}

static void remove_item(World *world, Point at)
{
    Square bare = grid_square(&world->grid, at);
    bare.item = ITEM_NONE;
    world_queue_square(world, at, bare);
}

bool collision_leaves_fruit(const World *world, ActorId id)
{
    if (id != COMPANION)
        return false;
    FOR_EACH_HERO (hero, world)
        if (world->actors[hero].lives < world->actors[id].lives)
            return true;
    return world->actors[id].lives == MAX_LIVES;
}

bool collision_item_is_loose(const World *world, Point at)
{
    if (actor_in_party(world_first_at(world, at)))
        return false;
    for (int i = 0; i < world->change_count; i++)
        if (world->changes[i].type == CHANGE_SQUARE && point_equal(world->changes[i].at, at))
            return false;
    return true;
}

void collision_take_item(World *world, ActorId id, Point at, bool by_hook)
{
    Event event = {.actor = id, .at = at};
    switch (grid_item(&world->grid, at)) {
    case ITEM_COIN:
        event.type = EVENT_COIN;
        event.score = COIN_SCORE;
        break;
    case ITEM_FRUIT:
        if (!by_hook && collision_leaves_fruit(world, id)) {
            if (world->actors[id].moved_at == world->tick)
                world_announce(world, EVENT_FRUIT_LEFT, id);
            return;
        }
        event.type = EVENT_FRUIT;
        event.lives = FRUIT_LIVES;
        break;
    case ITEM_BOMB:
        by_hook |= actor_is(&world->actors[id], TRAIT_BLASTPROOF);
        event.type = by_hook ? EVENT_BOMB_DESTROYED : EVENT_BOMB_TOUCHED;
        event.score = by_hook ? HIT_SCORE : 0;
        break;
    case ITEM_NONE:
    case ITEM_COUNT:
        return;
    }
    remove_item(world, at);
    if (event.type == EVENT_BOMB_TOUCHED && !is_safe(world, id))
        collision_hurt(world, event);
    else
        world_award(world, event);
}

static ActorId attacker_at(const World *world, ActorId victim, Point at)
{
    ActorId id = world_first_at(world, at);
    while (id != NO_ACTOR && (!layer_hurts(world->actors[id].layer, world->actors[victim].layer) ||
                              collision_spares(&world->actors[id], victim)))
        id = world_next_at(world, id);
    return id;
}

/* Two who swap tiles in one tick never share one, but they have met. */
static ActorId attacker_passed(const World *world, ActorId victim)
{
    const Actor *actor = &world->actors[victim];
    if (actor->moved_at != world->tick)
        return NO_ACTOR;
    for (ActorId id = world_first_at(world, actor->came_from); id != NO_ACTOR;
         id = world_next_at(world, id)) {
        const Actor *other = &world->actors[id];
        if (layer_hurts(other->layer, actor->layer) && !collision_spares(other, victim) &&
            other->moved_at == world->tick && point_equal(other->came_from, actor->at))
            return id;
    }
    return NO_ACTOR;
}

static void trigger(World *world, ActorId id, Point at, MechanismState after)
{
    const bool is_key = grid_tile(&world->grid, at) == TILE_KEY;
    world_queue_mechanisms(world, after);
    world_emit(world, (Event){.type = is_key ? EVENT_KEY : EVENT_LEVER, .actor = id, .at = at});
}

static void strike(World *world, ActorId victim, ActorId attacker)
{
    if (attacker == NO_ACTOR || is_safe(world, victim))
        return;
    Event event = {
        .type = EVENT_STRUCK, .actor = victim, .other = attacker, .at = world->actors[victim].at};
    if (actor_is(&world->actors[attacker], TRAIT_STEALS)) {
        event.type = EVENT_JOSTLED;
        world_emit(world, event);
    } else {
        collision_hurt(world, event);
    }
}

static void sink(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (grid_footing(&world->grid, actor->at) == FOOTING_BURNS && !actor_is(actor, TRAIT_FLOATS))
        collision_hurt(world, (Event){.type = EVENT_BURNED, .actor = id, .at = actor->at});
    else
        world_emit(world, (Event){.type = EVENT_SOAKED, .actor = id, .at = actor->at});
    actor->activity = ACTIVITY_SINKING;
    actor->chain = 0;
    world_wake_in(world, id, SINK_TICKS);
}

static void resolve_one(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    const Tile tile = grid_tile(&world->grid, actor->at);
    /* A gate that shut during a pull opens again for whoever lands in it. */
    if (!grid_is_firm(&world->grid, actor->at) && tile != TILE_GATE) {
        sink(world, id);
        return;
    }
    if (actor->activity != ACTIVITY_SLIDING)
        actor->last_firm = actor->at;
    if (tile != TILE_BRIDGE && tile != TILE_GATE && tile != TILE_OPEN_GATE &&
        actor->activity != ACTIVITY_SLIDING)
        actor->last_solid = actor->at;
    if (tile == TILE_KEY)
        trigger(world, id, actor->at,
                mechanisms_after(world->grid.mechanisms, grid_square(&world->grid, actor->at)));
    if (tile == TILE_VENT && vent_burns(world->tick) && !is_safe(world, id) &&
        !actor->is_fireproof && !actor_is(actor, TRAIT_FIREPROOF))
        collision_hurt(world, (Event){.type = EVENT_SCORCHED, .actor = id, .at = actor->at});
    collision_take_item(world, id, actor->at, false);
    strike(world, id, attacker_at(world, id, actor->at));
    strike(world, id, attacker_passed(world, id));
}

static bool burst_reaches(Point burst, Point at)
{
    return point_distance_squared(burst, at) <= 2;
}

void collision_burst(World *world, ActorId id)
{
    const Point at = world->actors[id].at;
    for (ActorId victim = 0; victim < PARTY_SIZE; victim++)
        if (actor_is_grounded(&world->actors[victim]) &&
            burst_reaches(at, world->actors[victim].at))
            strike(world, victim, id);
    world_emit(world, (Event){.type = EVENT_BURST, .actor = id, .at = at});
    world_queue_removal(world, id);
}

void collision_quake(World *world, ActorId id)
{
    Actor *boss = &world->actors[id];
    Patch shaken;
    patch_around(&shaken, &world->grid, boss->mark, boss->reach);
    for (ActorId victim = 0; victim < PARTY_SIZE; victim++)
        if (actor_is_grounded(&world->actors[victim]) &&
            patch_holds(&shaken, world->actors[victim].at) &&
            !(boss->layer == LAYER_THING && actor_is(&world->actors[victim], TRAIT_BLASTPROOF)))
            strike(world, victim, id);
    boss->reach = 0;
    world_emit(world, (Event){.type = EVENT_QUAKE, .actor = id, .at = boss->mark});
}

void collision_after_changes(World *world, int bosses_before)
{
    if (bosses_before == 0 || world->bosses > 0)
        return;
    world_announce(world, EVENT_EXITS_OPENED, world_lead(world));
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++) {
        if (world->actors[id].present && world->actors[id].summoned) {
            world_emit(world,
                       (Event){.type = EVENT_BLINK, .actor = id, .at = world->actors[id].at});
            world_remove(world, id);
        }
    }
}

void collision_retire(World *world, ActorId id)
{
    const Actor *actor = &world->actors[id];
    if (!actor->present || actor->lives > 0)
        return;
    world_emit(world, (Event){.type = EVENT_FELL, .actor = id, .at = actor->at});
    if (!actor->body.floats)
        world_move(world, id, actor->last_firm);
    world_queue_removal(world, id);
}

void collision_resolve(World *world)
{
    hazards_light_vents(world);
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (actor_is_grounded(&world->actors[id]))
            resolve_one(world, id);
        collision_retire(world, id);
    }
}

void collision_bump(World *world, ActorId id, Point at)
{
    if (grid_tile(&world->grid, at) != TILE_CHEST)
        return;
    world_queue_square(world, at, (Square){.tile = TILE_OPEN_CHEST});
    world_award(world, (Event){.type = EVENT_CHEST,
                               .actor = id,
                               .at = at,
                               .score = CHEST_SCORE,
                               .lives = world->is_wild ? 0 : CHEST_LIVES});
}

void collision_stun(World *world, ActorId id, Tick ticks)
{
    Actor *enemy = &world->actors[id];
    enemy->stunned_until = max_int(enemy->stunned_until, world->tick + ticks);
    if (enemy->is_boss)
        enemy->stunned_until = min_int(enemy->stunned_until, enemy->wake);
    else
        world_wake_in(world, id, enemy->stunned_until - world->tick);
}

bool collision_strike(World *world, ActorId id, ActorId target, int harm)
{
    Actor *enemy = &world->actors[target];
    Event event = {.type = EVENT_HOOK_SLIPPED, .actor = id, .other = target, .at = enemy->at};
    if (enemy->armoured) {
        world_emit(world, event);
        return false;
    }
    /* An opening is good for two blows, however fast they come; in an arena, for one. */
    enemy->armoured = enemy->is_boss && (enemy->struck || enemy->weakness);
    enemy->struck = true;
    /* Whatever relics a hero has, no boss is felled in one opening. */
    harm = enemy->is_boss ? min_int(harm, MOST_HARM_TO_A_BOSS) : harm;
    enemy->lives = max_int(enemy->lives - harm, 0);
    if (enemy->weakness)
        world_wake_in(world, target, ENEMY_STUN_TICKS);
    if (!actor_is(enemy, TRAIT_HEAVY))
        collision_stun(world, target, ENEMY_STUN_TICKS);
    if (enemy->lives == 0)
        world_queue_removal(world, target);
    event.type = enemy->lives ? EVENT_ENEMY_HIT : EVENT_ENEMY_BEATEN;
    event.score = enemy->summoned ? 0 : HIT_SCORE;
    world_award(world, event);
    return true;
}

bool collision_is_shielded(const World *world, const Actor *enemy, Point from)
{
    return actor_is(enemy, TRAIT_SHIELD) && world->tick >= enemy->stunned_until &&
           direction_between(enemy->at, from) == enemy->facing;
}

bool collision_can_hurt(const World *world, Point from, Direction direction, const Outcome *shot)
{
    if (shot->type != OUTCOME_HITS_ENEMY)
        return false;
    const Actor *enemy = &world->actors[shot->actor];
    if (enemy->armoured || actor_is(enemy, TRAIT_SLICK) || actor_is(enemy, TRAIT_CUTS) ||
        collision_is_shielded(world, enemy, from))
        return false;
    const Grid *grid = &world->grid;
    return enemy->weakness != WEAKNESS_BENT_CHAIN ||
           !point_equal(shot->target, point_toward(from, direction, shot->distance)) ||
           grid_count(grid, TILE_RISING_MIRROR) + grid_count(grid, TILE_FALLING_MIRROR) == 0;
}

static void hit_enemy(World *world, ActorId id, const Outcome *shot)
{
    const Actor *actor = &world->actors[id];
    if (collision_can_hurt(world, actor->at, actor->facing, shot))
        collision_strike(world, id, shot->actor,
                         1 + actor->hook_might +
                             (actor->is_barbed && !world->actors[shot->actor].is_boss));
    else
        world_emit(world, (Event){.type = EVENT_HOOK_SLIPPED,
                                  .actor = id,
                                  .other = shot->actor,
                                  .at = shot->target});
}

static void stun_hero(World *world, ActorId id, const Outcome *shot)
{
    Actor *other = &world->actors[shot->actor];
    Event event = {
        .type = EVENT_HOOK_SLIPPED, .actor = id, .other = shot->actor, .at = shot->target};
    if (world->hooks_yank_heroes) {
        event.type = EVENT_RIVAL_HOOKED;
    } else if (!other->stunned_until || world->tick >= other->stunned_until + HERO_RESPITE_TICKS) {
        other->stunned_until = world->tick + HERO_STUN_TICKS;
        event.type = EVENT_HERO_STUNNED;
    }
    world_emit(world, event);
}

void collision_hook_stops(World *world, ActorId id, const Outcome *shot)
{
    switch (shot->type) {
    case OUTCOME_BLOCKED:
    case OUTCOME_BRINK:
    case OUTCOME_MOVES:
    case OUTCOME_MISSES:
        break;
    case OUTCOME_BITES:
        world_emit(world, (Event){.type = EVENT_HOOK_BIT, .actor = id, .at = shot->target});
        break;
    case OUTCOME_SLIPS:
        world_emit(world, (Event){.type = EVENT_HOOK_SLIPPED, .actor = id, .at = shot->target});
        break;
    case OUTCOME_TRIGGERS:
        trigger(world, id, shot->target, shot->after.mechanisms);
        break;
    case OUTCOME_FETCHES:
        collision_take_item(world, id, shot->target, true);
        break;
    case OUTCOME_HITS_ENEMY:
        hit_enemy(world, id, shot);
        break;
    case OUTCOME_HITS_HERO:
        stun_hero(world, id, shot);
        break;
    case OUTCOME_DRAGS:
        world_emit(world, (Event){.type = EVENT_CRATE_DRAGGED, .actor = id, .at = shot->target});
        world_queue_piece(world, id, shot->target);
        break;
    case OUTCOME_SWAPS:
        world_queue_piece(world, id, shot->target);
        break;
    }
}

bool collision_threatens(const World *world, ActorId id, Point at)
{
    return grid_item(&world->grid, at) == ITEM_BOMB || attacker_at(world, id, at) != NO_ACTOR;
}
