/* The close attacks: a quick punch, a kick that knocks back, and a spin that must recharge. */
#pragma once

#include "world/command.h"
#include "world/world.h"

enum { SPIN_RECHARGE_TICKS = 6 * TICKS_PER_SECOND };

/* Does nothing for any other command, or if the hero is busy. */
void melee_begin(World *world, ActorId id, CommandType type);

/* The next stage of an attack, if one is due. */
void melee_advance(World *world, ActorId id);
