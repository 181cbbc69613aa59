/* What Cave-in keeps besides the room. */
#pragma once

#include "base/tick.h"

/* Those before the life last for a while. */
typedef enum { POWER_STRENGTH, POWER_SPRING, POWER_HASTE, POWER_LIFE, POWER_COUNT } Power;

typedef struct {
    int32_t shaft; /* from 1 */
    int32_t fallen, broken, waves;
    Tick wave_due, crumble_due;
    int32_t highest; /* rows above the floor that the hero has stood on */
    Tick power_until[POWER_LIFE];
} CaveInState;
