/* The set pieces among the waves. Each leaves a way out near the hero. */
#pragma once

#include "modes/cave_in/cave_in.h"

/* The first shaft has three, and each after it brings the next. */
typedef enum {
    PATTERN_GAP,
    PATTERN_COMB,
    PATTERN_SWEEP,
    PATTERN_CHASE,
    PATTERN_PINCER,
    PATTERN_TWO_COMBS,
    PATTERN_RIPPLE,
    PATTERN_HAIL,
    PATTERN_COUNT
} Pattern;

/* The one that comes after `count` others in this shaft: first the newest, then all in a seeded
 * order. */
Pattern patterns_next(const Run *run, int count);
/* Returns the ticks until the last of it has begun to fall. */
Tick patterns_drop(Run *run, const AiContext *ai, Pattern pattern);
