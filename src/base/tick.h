/* Game time. */
#pragma once

#include <stdint.h>

typedef int32_t Tick;

enum { TICKS_PER_SECOND = 60, TICK_NEVER = INT32_MAX };
