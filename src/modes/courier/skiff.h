/* A skiff in the race, a hero's or a rival's: flying, and what it flies over or into. */
#pragma once

#include "modes/run.h"
#include "world/momentum.h"

enum { FULL_THROTTLE = 4, CRUISE_TILES_A_SECOND = 8 };

/* Its top speed falls with damage, and rises as the tank empties, in a sling or a slipstream. */
Chassis skiff_chassis(const Run *run, ActorId id);

/* Whole and full at `at`, and facing the way on. */
void skiff_launch(Run *run, const AiContext *ai, ActorId id, Point at);
void skiff_tick(Run *run, const AiContext *ai, ActorId id, Command command);

/* Emits the event, unless it is a rival's. */
void skiff_tell(World *world, Event event);
