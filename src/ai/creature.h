/* How the creatures of a room, who have no hook, look about and move. */
#pragma once

#include "ai/mind.h"

/* Books the first thought of a new creature; crowds are spread out so they do not march in step,
 * but each keeps to the beat. */
void creature_awaken(const Mind *mind, World *world, ActorId id);

/* One beat: sense, change state, act, and book the next. */
void creature_think(Mind *mind, World *world, ActorId id);
