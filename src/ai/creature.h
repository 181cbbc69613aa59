/* How the creatures of a room, who have no hook, look about and move. */
#pragma once

#include "ai/context.h"

/* Books the first thought of a new creature; crowds are spread out so they do not march in step,
 * but each keeps to the beat. */
void creature_awaken(const AiContext *ai, World *world, ActorId id);

/* One thought: sense, change state, act, and book the next. */
void creature_think(AiContext *ai, World *world, ActorId id);
