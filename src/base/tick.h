/* Game time. */
#pragma once

#include <stdint.h>

typedef int32_t Tick;

enum { TICKS_PER_SECOND = 60, TICK_NEVER = INT32_MAX };

/* It stops at what a score can hold, which is more than a day. */
static inline int32_t tick_hundredths(Tick ticks)
{
    enum { MOST = 10000000 };
    const int64_t hundredths = (int64_t)ticks * 100 / TICKS_PER_SECOND;
    return hundredths < MOST ? (int32_t)hundredths : MOST;
}

/* Whatever is slow keeps to this beat, so that a quiet room needs only ten frames a second. */
enum { BEAT_TICKS = 6 };
