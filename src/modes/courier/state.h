/* What Courier keeps besides the room. */
#pragma once

#include <stdint.h>

typedef struct {
    int32_t course_tiles;
    int32_t racer_towers; /* that it has served */
} CourierState;
