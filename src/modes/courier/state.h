/* What Courier keeps besides the room. */
#pragma once

#include "ai/context.h"

enum { COURIER_COURSES = 5, COURIER_RIVALS = 3, MAX_ENTRANTS = MAX_PLAYERS + COURIER_RIVALS };

typedef struct {
    int32_t course; /* from 1; 0 in open country: a player's own map, or a race saved by 0.1.0 */
    bool is_cup;
    Difficulty easiest; /* that it has been flown at, and under which its times are ranked */
    int32_t course_tiles;
    int32_t racer_towers; /* where 0.1.0 counted them; the racer takes them over in its next tick */
    Tick closes_at;       /* 0 until the rivals are all home */
    int32_t points[MAX_ENTRANTS]; /* by seat, and then by rival */
    Tick totals[MAX_PLAYERS];
} CourierState;
