/* The Wilds: a generated country with three caves, and one set of lives. */
#pragma once

#include "modes/mode.h"

static inline int wilds_caves_cleared(const WildsState *wilds)
{
    return __builtin_popcount((unsigned)wilds->cleared);
}

enum { KIND_CAT, KIND_SNOWDROP };

enum {
    EVENT_KICK = FIRST_MODE_EVENT,
    EVENT_SWEEP,
    EVENT_SPIN,
    EVENT_RELIC,
    EVENT_FANG_FED,   /* the fang gave `actor` a life */
    EVENT_BEFRIENDED, /* `other` has joined `actor` */
};
