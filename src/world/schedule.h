/* A timing wheel: the cost of a tick follows who is due, not who exists. */
#pragma once

#include <stddef.h>

#include "world/actor.h"

enum { SCHEDULE_SLOTS = 64, SCHEDULE_WORDS = (MAX_ACTORS + 63) / 64 };

/* A set of actors for each tick, modulo the wheel's size. Sets, not lists, so that actors come due
 * in order of id however they were booked, and a world rebuilt from its actors plays the same. */
typedef struct {
    int32_t count[SCHEDULE_SLOTS];
    uint64_t booked[SCHEDULE_WORDS]
                   [SCHEDULE_SLOTS]; /* low ids first, so a few actors use a prefix */
} Schedule;

/* The bytes at its start that hold all it knows of the ids below `actor_count`. */
static inline size_t schedule_size(int actor_count)
{
    return offsetof(Schedule, booked) +
           (size_t)(actor_count + 63) / 64 * SCHEDULE_SLOTS * sizeof(uint64_t);
}

void schedule_book(Schedule *schedule, ActorId id, Tick when);
void schedule_cancel(Schedule *schedule, ActorId id, Tick when);

/* The first actor from id `from` booked for `when`, or for a whole turn of the wheel later. */
ActorId schedule_next_booked(const Schedule *schedule, Tick when, ActorId from);

/* The first tick from `now` at which anyone may be due, or TICK_NEVER. */
Tick schedule_next_tick(const Schedule *schedule, Tick now);
