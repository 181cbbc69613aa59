/* Fire vents. All in a room keep the same time. */
#pragma once

#include <stdbool.h>

#include "base/tick.h"

enum { VENT_PERIOD = 150, VENT_FIRE_TICKS = 42, VENT_WARNING_TICKS = 36 };

/* 0 while they burn. */
static inline Tick vent_ticks_to_fire(Tick now)
{
    const Tick left = VENT_PERIOD - VENT_FIRE_TICKS - now % VENT_PERIOD;
    return left > 0 ? left : 0;
}

static inline bool vent_burns(Tick now)
{
    return vent_ticks_to_fire(now) == 0;
}
