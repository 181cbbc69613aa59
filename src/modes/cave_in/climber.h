/* The hero's moves. She goes sideways a tile at a time, so that a gap of one is easy to stand in,
 * and up and down by gravity. */
#pragma once

#include "modes/run.h"

enum { COYOTE_TICKS = 7, EARLY_JUMP_TICKS = 8, RUN_TICKS = 6 };

void climber_tick(Run *run, const AiContext *ai, Command command);

/* For the hook: a tile in any direction, and a jump from wherever she is. */
void climber_shift(World *world, Direction direction);
void climber_leap(Run *run, bool has_caught);
