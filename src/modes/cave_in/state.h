/* What Cave-in keeps besides the room. */
#pragma once

#include "base/point.h"
#include "base/tick.h"

/* Those before the life last for a while. */
typedef enum { POWER_STRENGTH, POWER_SPRING, POWER_HASTE, POWER_LIFE, POWER_COUNT } Power;

typedef struct {
    int32_t shaft; /* from 1 */
    int32_t fallen, broken, waves;
    int32_t floor;    /* the row of the deck that the hero is on; 0 in a room that has no storeys */
    int32_t patterns; /* so far in this shaft */
    int32_t chasers;  /* blocks that are still to come after the hero, one by one */
    Tick wave_due, crumble_due, chute_due;
    Point cracked; /* the stone that was punched last, and how often */
    int32_t cracks;
    int32_t highest; /* rows above the floor that the hero has stood on */
    Tick power_until[POWER_LIFE];
} CaveInState;
