/* One tick of the world: `world_begin_tick`, whatever the mode moves, and `world_end_tick`. */
#pragma once

#include "world/world.h"

void world_begin_tick(World *world);

/* Applies what was put off. */
void world_end_tick(World *world);

/* The first tick at which anything can happen without a command, or TICK_NEVER. */
Tick world_next_busy_tick(const World *world);
