/* Courier: beat the racer to land on the numbered towers in order. */
#pragma once

#include "modes/mode.h"
#include "modes/vehicle.h"

enum { COURIER_TOWERS = 9, FULL_TANK = 100000, FUEL_PER_SIZE = FULL_TANK / 4 };

typedef struct ACTOR_PART_TYPE {
    Vehicle skiff;
    int32_t fuel; /* of a skiff or a balloon */
    int32_t towers_served;
    int32_t swing;    /* -1 or 1, the way round, while the skiff's hook is out; 0 if it missed */
    Tick alarm_until; /* a wrong tower is not told of again before this */
    uint8_t tower_number, balloon_size;
} CourierPart;

#define courier_part(actor) ACTOR_PART(CourierPart, actor)

static inline bool skiff_is_swinging(const Actor *skiff)
{
    return skiff->activity == ACTIVITY_FIRING && courier_part(skiff)->swing;
}

enum { KIND_BASE, KIND_TOWER, KIND_BALLOON, KIND_BIRD, KIND_RACER, KIND_RAMMER, KIND_CIRCLER };

enum {
    EVENT_RAN_DRY = FIRST_MODE_EVENT,
    EVENT_DELIVERED,
    EVENT_TURNED_AWAY,
    EVENT_REFUELLED,
    EVENT_BIRD_STRIKE,
    EVENT_RAMMED,
};
