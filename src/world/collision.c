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

void collision_trigger(World *world, ActorId id, Point at, MechanismState after)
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
        collision_trigger(
            world, id, actor->at,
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

bool collision_threatens(const World *world, ActorId id, Point at)
{
    return grid_item(&world->grid, at) == ITEM_BOMB || attacker_at(world, id, at) != NO_ACTOR;
}
