/* A few directions in a row, packed small. */
#pragma once

#include "base/point.h"

enum { TRAIL_MOST = 14, TRAIL_BITS = 2 };

typedef struct {
    int32_t length;
    int32_t directions; /* the first in the lowest bits */
} Trail;

/* False if it is full. */
static inline bool trail_add(Trail *trail, Direction direction)
{
    if (trail->length == TRAIL_MOST)
        return false;
    trail->directions |= (int32_t)direction << TRAIL_BITS * trail->length++;
    return true;
}

static inline Direction trail_direction(Trail trail, int index)
{
    return (Direction)((trail.directions >> TRAIL_BITS * index) % DIRECTION_COUNT);
}

static inline Trail trail_rest(Trail trail)
{
    return (Trail){trail.length - 1, trail.directions >> TRAIL_BITS};
}
