/* Game time. */
#pragma once

#include <stdint.h>

typedef int32_t Tick;

enum { TICKS_PER_SECOND = 60, TICK_NEVER = INT32_MAX };

/* Whatever is slow keeps to this beat, so that a quiet room needs only ten frames a second. */
enum { BEAT_TICKS = 6 };
