/* A hero's skiff: flying, fuel, the swing on the hook, and what it flies over or into. */
#pragma once

#include "modes/run.h"
#include "world/momentum.h"

enum { SWING_RANGE = 5 };

/* Its top speed falls with damage, and rises as the tank empties. */
Chassis skiff_chassis(const Actor *skiff);

/* At the base, whole and full, with no tower behind it. */
void skiff_launch(Run *run, const AiContext *ai, ActorId id);
void skiff_tick(Run *run, const AiContext *ai, ActorId id, Command command);

/* The fuel that flying this far takes, leaving out what the rotor burns by the second. */
int skiff_fuel_for(const Run *run, Fixed distance);
