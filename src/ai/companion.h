/* Avalon: she follows the nearest hero by steps and pulls, with the commands a player has. */
#pragma once

#include "ai/mind.h"

/* One beat, for when she is due and her hook is stowed. Books the next. */
void companion_think(Mind *mind, World *world, ActorId id);
