/* Everything that comes of two things meeting is decided here. */
#pragma once

#include "world/hook.h"
#include "world/world.h"

/* Settles what each member of the party is touching, once all have moved. */
void collision_resolve(World *world);

/* `id` stepped against the blocking tile `at`. */
void collision_bump(World *world, ActorId id, Point at);

/* The hook of `id` stopped at `catch`. */
void collision_hook_catch(World *world, ActorId id, const Catch *catch);

/* Whether `id` would lose a life to a bomb or a creature now on the tile `at`. */
bool collision_threatens(const World *world, ActorId id, Point at);

/* The missile `id` bursts, and is gone. */
void collision_burst(World *world, ActorId id);

static inline bool collision_burst_reaches(Point burst, Point at)
{
    return point_distance_squared(burst, at) <= 2;
}

/* What follows from the tick's changes: walkers go down with a bridge, and the summoned go with
 * the last boss. */
void collision_aftermath(World *world, Works works_before, int bosses_before);
