/* The state machine every creature runs. Its states and changes are data. */
#pragma once

#include "ai/context.h"

/* What a creature knows of the one it is after. */
typedef struct {
    int steps; /* by a real path, or UNREACHABLE */
    bool in_sight;
    bool remembered; /* a little further than sight, so that it does not dither at the edge */
    bool in_line;    /* nothing stands in the way of a charge */
} Senses;

/* Changes state if a cue calls for it, and counts the thought. */
void state_machine_advance(const AiContext *ai, World *world, ActorId id, const Senses *senses);
