/* One tick of the world: `world_begin_tick`, any commands and creature moves, `walk_resolve` for
 * those who walk, and `world_end_tick`. */
#pragma once

#include "world/command.h"
#include "world/world.h"

void world_begin_tick(World *world);

/* Whether a member of the party would obey a command of this type in the current tick. */
bool walk_accepts(const World *world, ActorId id, CommandType type);

/* Whether they have finished all they were doing. */
bool walk_is_ready(const World *world, ActorId id);

/* Carries the command out, if it is accepted. */
void walk_obey(World *world, ActorId id, Command command);

/* Whether one who walks on into a corner would slide round it, and to which side. */
bool walk_rounds_corner(const World *world, ActorId id, Direction direction, Direction *side);

/* Moves hooks and those they pull, and settles collisions. */
void walk_resolve(World *world);

/* Applies what was put off. */
void world_end_tick(World *world);

/* The first tick at which anything can happen unbidden, or TICK_NEVER. */
Tick world_next_busy_tick(const World *world);
