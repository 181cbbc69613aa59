/* Courier: a cup of races over the city, to the numbered towers in order. */
#pragma once

#include "modes/mode.h"
#include "modes/vehicle.h"

enum { COURIER_TOWERS = LAP_CHECKPOINTS, FULL_TANK = 100000, FUEL_PER_SIZE = FULL_TANK / 4 };
enum { LONGEST_STREAK = 3, MOST_SPURT = 12 };

/* How a swing was let go. */
typedef enum { RELEASE_NONE, RELEASE_EARLY, RELEASE_LATE, RELEASE_GOOD, RELEASE_PERFECT } Release;

typedef struct ACTOR_PART_TYPE {
    Vehicle skiff;
    int32_t fuel; /* of a skiff or a balloon */
    int32_t towers_served;
    Tick served_at;       /* the last of them */
    int32_t swing;        /* 1 clockwise or -1, while the skiff's hook is out; 0 until it bites */
    Tick taut_at;         /* 0 until the chain is */
    Tick released_at;     /* when `release` was judged */
    Tick alarm_until;     /* a wrong tower is not told of again before this */
    ActorId last_balloon; /* since the last tower; 0 for none */
    uint8_t release;
    uint8_t streak; /* of perfect releases */
    bool is_towed;  /* in another's slipstream */
    uint8_t rival;  /* from 1; 0 for all else */
    uint8_t spurt;  /* percent that a rival adds to its pace */
    uint8_t tower_number, balloon_size;
} CourierPart;

#define courier_part(actor) ACTOR_PART(CourierPart, actor)

static inline bool skiff_is_swinging(const Actor *skiff)
{
    return skiff->activity == ACTIVITY_FIRING && courier_part(skiff)->swing;
}

static inline bool skiff_is_rival(const Actor *actor)
{
    return courier_part(actor)->rival > 0;
}

static inline bool skiff_is_home(const Actor *skiff)
{
    return courier_part(skiff)->towers_served == COURIER_TOWERS;
}

static inline bool skiff_is_racing(const Actor *skiff)
{
    return vehicle_is_running(skiff) && !skiff_is_home(skiff);
}

/* The rivals come last, from the quickest. */
enum {
    KIND_BASE,
    KIND_TOWER,
    KIND_MAST,
    KIND_BALLOON,
    KIND_BIRD,
    KIND_RAMMER,
    KIND_CIRCLER,
    KIND_RACER,
    KIND_CLIPPER,
    KIND_PLODDER,
};

enum {
    EVENT_RAN_DRY = FIRST_MODE_EVENT,
    EVENT_DELIVERED,
    EVENT_TURNED_AWAY,
    EVENT_REFUELLED,
    EVENT_BIRD_STRIKE,
    EVENT_RAMMED,
    EVENT_SLUNG,
    EVENT_SLUNG_PERFECTLY,
};
