/* When and where blocks come down, and when the bottom row crumbles. */
#pragma once

#include "modes/run.h"

enum { CRUMBLE_WARNING_TICKS = 72 };

void waves_begin(Run *run);
void waves_tick(Run *run, const AiContext *ai);
