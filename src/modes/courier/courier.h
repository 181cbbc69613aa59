/* Courier: beat the racer to land on the numbered towers in order. */
#pragma once

#include "modes/mode.h"

enum { COURIER_TOWERS = 9, FULL_TANK = 100000, FUEL_PER_SIZE = FULL_TANK / 4 };

enum { KIND_BASE, KIND_TOWER, KIND_BALLOON, KIND_BIRD, KIND_RACER, KIND_RAMMER, KIND_CIRCLER };

enum {
    EVENT_RAN_DRY = FIRST_MODE_EVENT,
    EVENT_DELIVERED,
    EVENT_TURNED_AWAY,
    EVENT_REFUELLED,
    EVENT_BIRD_STRIKE,
    EVENT_RAMMED,
};
