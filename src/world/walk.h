/* Those who go from tile to tile: what they obey, and how long it takes them. */
#pragma once

#include "world/command.h"
#include "world/world.h"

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
