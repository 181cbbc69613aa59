/* One tick of the world: `motion_begin_tick`, any commands and creature moves, `motion_resolve` for
 * those who walk, and `motion_end_tick`. */
#pragma once

#include "world/command.h"
#include "world/world.h"

void motion_begin_tick(World *world);

/* Whether a member of the party would obey a command of this type in the current tick. */
bool motion_accepts(const World *world, ActorId id, CommandType type);

/* Whether they have finished all they were doing. */
bool motion_is_ready(const World *world, ActorId id);

/* Carries the command out, if it is accepted. */
void motion_obey(World *world, ActorId id, Command command);

/* Whether one who walks on into a corner would slide round it, and to which side. */
bool motion_rounds_corner(const World *world, ActorId id, Direction direction, Direction *side);

/* Moves hooks and those they pull, and settles collisions. */
void motion_resolve(World *world);

/* Applies what was put off. */
void motion_end_tick(World *world);

/* The first tick at which anything can happen unbidden, or TICK_NEVER. */
Tick motion_next_tick(const World *world);
