/* The country of the Wilds, with its cave mouths, wildlife and wayside places. */
#pragma once

#include "modes/wilds/wilds.h"

/* The same land for a seed, whatever else is asked. `cleared` has a bit for each cave that is now
 * shut. The heroes stand at the mouth of cave `from`, counted from 1, or for 0 in the middle. Each
 * open mouth is an exit, from A, that leads to `leads_to`. */
typedef struct {
    uint64_t seed;
    int cleared, from;
    const char *leads_to;
} SurfaceRequest;

bool overworld_make(Map *map, const SurfaceRequest *request, const Bestiary *bestiary,
                    Problem *problem);
