/* The arena crumbles into the lava from the edge inward, so that nobody can hide. */
#pragma once

#include "modes/run.h"

enum {
    CLOSING_BEGINS = 14 * TICKS_PER_SECOND,
    CLOSING_ENDS = 45 * TICKS_PER_SECOND,
    CRACKING_TICKS = 2 * TICKS_PER_SECOND, /* of warning */
    ROUND_TICKS = 50 * TICKS_PER_SECOND,   /* for those who have found somewhere after all */
};

void closing_begin(Run *run);
void closing_tick(Run *run);

/* How long that tile has left; TICK_NEVER for one that does not crumble. */
Tick closing_ticks_left(const Run *run, Point at);

/* Turns it to lava, if it is of a kind that crumbles. */
void closing_crumble(World *world, Point at);
