/* Seeded random streams (SplitMix64): the same numbers on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/point.h"

typedef struct {
    uint64_t state;
} Rng;

/* Each use has a stream of its own, so that drawing from one never shifts another. */
typedef enum {
    STREAM_WORLD,
    STREAM_SCATTER,
    STREAM_BOT,
    STREAM_SPEECH,

    STREAM_LAND
} RngStream;

Rng rng_stream(uint64_t seed, RngStream stream);
uint64_t rng_next(Rng *rng);

/* 0 to `bound` - 1. `bound` must be positive. */
int rng_below(Rng *rng, int bound);
bool rng_percent(Rng *rng, int percent);

/* `low` to `high`, both included. */
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

/* A fixed value from 0 to 255 for a place; `salt` picks among independent patterns. */
int rng_noise(Point at, int salt);
