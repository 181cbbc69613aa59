#include "world/blows.h"

#include "world/collision.h"
#include "world/hazards.h"
#include "world/patch.h"
#include "world/rules.h"

void blows_stun(World *world, ActorId id, Tick ticks)
{
    Actor *enemy = &world->actors[id];
    enemy->stunned_until = max_int(enemy->stunned_until, world->tick + ticks);
    if (enemy->is_boss)
        enemy->stunned_until = min_int(enemy->stunned_until, enemy->wake);
    else
        world_wake_in(world, id, enemy->stunned_until - world->tick);
}

bool blows_strike(World *world, ActorId id, ActorId target, int harm)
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
        blows_stun(world, target, ENEMY_STUN_TICKS);
    if (enemy->lives == 0)
        world_queue_removal(world, target);
    event.type = enemy->lives ? EVENT_ENEMY_HIT : EVENT_ENEMY_BEATEN;
    event.score = enemy->summoned ? 0 : HIT_SCORE;
    world_award(world, event);
    return true;
}

bool blows_is_shielded(const World *world, const Actor *enemy, Point from)
{
    return actor_is(enemy, TRAIT_SHIELD) && world->tick >= enemy->stunned_until &&
           direction_between(enemy->at, from) == enemy->facing;
}

bool blows_can_hurt(const World *world, Point from, Direction direction, const Outcome *shot)
{
    if (shot->type != OUTCOME_HITS_ENEMY)
        return false;
    const Actor *enemy = &world->actors[shot->actor];
    if (enemy->armoured || actor_is(enemy, TRAIT_SLICK) || actor_is(enemy, TRAIT_CUTS) ||
        blows_is_shielded(world, enemy, from))
        return false;
    const Grid *grid = &world->grid;
    return enemy->weakness != WEAKNESS_BENT_CHAIN ||
           !point_equal(shot->target, point_toward(from, direction, shot->distance)) ||
           grid_count(grid, TILE_RISING_MIRROR) + grid_count(grid, TILE_FALLING_MIRROR) == 0;
}

static void hit_enemy(World *world, ActorId id, const Outcome *shot)
{
    const Actor *actor = &world->actors[id];
    if (blows_can_hurt(world, actor->at, actor->facing, shot))
        blows_strike(world, id, shot->actor,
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
    if (world->is_contested) {
        event.type = EVENT_RIVAL_HOOKED;
    } else if (!other->stunned_until || world->tick >= other->stunned_until + HERO_RESPITE_TICKS) {
        other->stunned_until = world->tick + HERO_STUN_TICKS;
        event.type = EVENT_HERO_STUNNED;
    }
    world_emit(world, event);
}

void blows_hook_stops(World *world, ActorId id, const Outcome *shot)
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
        collision_trigger(world, id, shot->target, shot->after.mechanisms);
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
