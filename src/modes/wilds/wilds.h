/* The Wilds: a generated country with three caves, and one set of lives. */
#pragma once

#include "modes/mode.h"

/* Its places in `run->tally`. The first two have a bit for each relic. */
enum { WILDS_RELICS, WILDS_OFFER, WILDS_FANG, WILDS_HAS_CAT, WILDS_CAVES_CLEARED };

/* Of the room in play; 0 above ground. */
int wilds_depth(const Run *run);

enum { KIND_CAT, KIND_SNOWDROP };

enum {
    EVENT_KICK = FIRST_MODE_EVENT,
    EVENT_SWEEP,
    EVENT_SPIN,
    EVENT_RELIC,
    EVENT_FANG_FED,   /* the fang gave `actor` a life */
    EVENT_BEFRIENDED, /* `other` has joined `actor` */
};
