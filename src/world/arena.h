/* A room whose tiles change with each phase of its boss, and change back when he falls. */
#pragma once

#include "world/world.h"

/* At the end of each tick. */
void arena_settle(World *world);
/* What the tile will be once the arena has changed to its stage. */
Tile arena_tile_to_come(const World *world, const Shift *shift);
/* Knocks down the post there, if the arena can put it up again. */
void arena_wreck(World *world, ActorId boss, Point at);
