/* How far a hero is round a course that is raced against the clock. */
#pragma once

#include "ai/context.h"

enum { LAP_CHECKPOINTS = 9 };

typedef struct {
    int course;            /* from 1; 0 where times cannot be compared */
    bool is_of_cup;        /* of all the courses in turn */
    Difficulty difficulty; /* to rank it under */
    int checkpoints;       /* passed so far */
    Tick ticks;            /* at the last of them */
} Lap;

static inline bool lap_is_finished(Lap lap)
{
    return lap.course && lap.checkpoints == LAP_CHECKPOINTS;
}
