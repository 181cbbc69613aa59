/* What Siege keeps besides the room. */
#pragma once

#include "base/tick.h"

typedef struct {
    int32_t vault; /* from 1; 0 in a player's own map */
    int32_t smashed, crystals_left;
    Tick amalgam_due, swooper_due; /* 0 until they are roused */
} SiegeState;
