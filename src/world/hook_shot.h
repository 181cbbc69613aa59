/* A shot of the hook over time: it flies, then bites and pulls or comes back. */
#pragma once

#include "world/world.h"

void hook_shot_begin(World *world, ActorId id);

/* The next stage for an actor who is due and being pulled. Runs before hooks fly. */
void hook_shot_pull(World *world, ActorId id);

/* The next stage for an actor who is due, with the hook out. */
void hook_shot_advance(World *world, ActorId id);
