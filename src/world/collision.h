/* What the party touches, and what hurts it. */
#pragma once

#include "world/rulebook.h"
#include "world/world.h"

/* Settles what each member of the party is touching, once all have moved. */
void collision_resolve(World *world);

/* Costs the event's actor a life, or a ward, and gives them a moment of safety. */
void collision_hurt(World *world, Event event);

/* Takes one of the party out of the room if they have no lives left. */
void collision_retire(World *world, ActorId id);

/* Whether nobody stands on what lies `at`, or has taken it in this tick. */
bool collision_item_is_loose(const World *world, Point at);

/* Whatever lies `at` takes its effect on `id`. */
void collision_take_item(World *world, ActorId id, Point at, bool by_hook);

/* `id` stepped against the blocking tile `at`. */
void collision_bump(World *world, ActorId id, Point at);

/* `id` has touched or hooked the key or the lever `at`. */
void collision_trigger(World *world, ActorId id, Point at, MechanismState after);

/* Whether `id` would lose a life to a bomb or a creature now on the tile `at`. */
bool collision_threatens(const World *world, ActorId id, Point at);

/* The missile `id` bursts, and is gone. */
void collision_burst(World *world, ActorId id);

/* After the tick's changes: the summoned go with the last boss. */
void collision_after_changes(World *world, int bosses_before);

/* The blow that a boss has signalled lands. */
void collision_quake(World *world, ActorId id);

/* Avalon takes fruit only when no hero has fewer lives than she has, and she has room for it. */
bool collision_leaves_fruit(const World *world, ActorId id);

/* Sentinels are after the arm, and take no notice of Avalon; so a player's lure is their own. */
static inline bool collision_spares(const Actor *enemy, ActorId victim)
{
    return (victim == COMPANION && enemy->stalks) || actor_is(enemy, TRAIT_MEEK) ||
           (actor_is(enemy, TRAIT_DISGUISED) && enemy->state != STATE_SEEK);
}
