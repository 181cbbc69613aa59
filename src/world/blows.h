/* What the hook and the heroes' blows do to whatever they reach. */
#pragma once

#include "world/rulebook.h"
#include "world/world.h"

/* Holds an enemy still for at least this long. A boss keeps his own time, so that no opening is
 * drawn out. */
void blows_stun(World *world, ActorId id, Tick ticks);

/* A blow by `id`, which stuns. False if it glanced off. */
bool blows_strike(World *world, ActorId id, ActorId target, int harm);

/* The hook of `id` stopped at `shot->target`. */
void blows_hook_stops(World *world, ActorId id, const Outcome *shot);

/* Whether its shield is up against a blow from there. */
bool blows_is_shielded(const World *world, const Actor *enemy, Point from);
/* Whether that shot hits an enemy, and does not glance off. */
bool blows_can_hurt(const World *world, Point from, Direction direction, const Outcome *shot);
