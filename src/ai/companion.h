/* Avalon: she follows the nearest hero by steps and pulls, with the commands a player has. In a
 * room for two she plays her part of the solver's way out. */
#pragma once

#include "ai/context.h"
#include "ai/leg.h"

/* One thought, for when she is due and her hook is stowed. Books the next. */
void companion_think(AiContext *ai, World *world, ActorId id, Leg *leg, bool is_eager);
