/* Avalon: she follows the nearest hero by steps and pulls, with the commands a player has. Unless
 * she has orders, in a room for two she plays her part of the solver's way out. */
#pragma once

#include "ai/orders.h"

/* One thought, for when she is due and her hook is stowed. Books the next. */
void companion_think(AiContext *ai, World *world, ActorId id, Leg *leg, Orders *orders,
                     bool is_eager);
