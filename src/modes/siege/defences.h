/* The vault's defences: when each wakes, and what it does in each state. Their times and changes
 * of state are in data/creatures.json. */
#pragma once

#include "modes/run.h"

enum { WORM_LENGTH = 7, GLOB_RADIUS = FIXED_ONE * 3 / 2 };

/* A crystal has been smashed. */
void defences_rouse(Run *run, const AiContext *ai);

void defences_tick(Run *run, const AiContext *ai);

/* The cart has run into this one. */
void defences_touch(Run *run, const AiContext *ai, ActorId id);
