/* What Siege keeps besides the room. */
#pragma once

#include "base/fixed.h"
#include "base/tick.h"

typedef struct {
    int32_t vault; /* from 1; 0 in a player's own map */
    int32_t smashed, crystals_left;
    Tick amalgam_due, swooper_due; /* 0 until they are roused */
    bool has_mind;                 /* as the last tick left it */
    Tick damped_until;             /* by a resistor: the defences stand still */

    int32_t charge; /* of a drift, as a percentage */
    Tick charged_at;
    Tick blazes_until;
    int32_t swing; /* round the pylon at the cart's tether: 1 clockwise, -1 the other way, or 0 */
    int32_t pylon; /* the actor that the hook would swing from now, or 0 */
    Fixed radius;  /* 0 until the chain is taut */
    Fixed swung;   /* in radians */

    int32_t combo, best_combo; /* in hits */
    Tick combo_ends_at;
} SiegeState;
