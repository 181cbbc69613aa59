/* The moments of a room that it can be rewound to, oldest first. */
#pragma once

#include "world/actor.h"
#include "world/grid.h"

/* When one runs out, early moments are forgotten, but never the first. */
enum {
    MAX_MOMENTS = 4096,
    MAX_PAST_SQUARES = 2 * GRID_MAX_TILES,
    MAX_PAST_ACTORS = 4 * MAX_MOMENTS
};

typedef struct {
    Tick tick;
    int32_t shots;
    MechanismState mechanisms;
    int32_t square_count, actor_count; /* its share of each list */
} Moment;

/* One that differed from the map. */
typedef struct {
    int32_t index;
    Square square;
} PastSquare;

typedef struct {
    ActorId id;
    Actor actor;
} PastActor;

typedef struct {
    int32_t count, square_count, actor_count;
    Moment moments[MAX_MOMENTS];
    PastSquare squares[MAX_PAST_SQUARES];
    PastActor actors[MAX_PAST_ACTORS];
} History;

static inline void history_clear(History *history)
{
    history->count = history->square_count = history->actor_count = 0;
}
