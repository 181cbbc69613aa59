/* One tick of the world: `motion_begin_tick`, any commands and creature moves, `motion_end_tick`.
 */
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

/* Moves hooks and those they pull, settles collisions, and applies what was put off. */
void motion_end_tick(World *world);

/* The first tick at which anything can happen unbidden, or TICK_NEVER. */
Tick motion_next_tick(const World *world);
