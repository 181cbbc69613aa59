/* Cave-in: seen from the side, the roof is coming down, and the hero must climb. */
#pragma once

#include "modes/mode.h"

typedef enum { POWER_STRENGTH, POWER_SPRING, POWER_HASTE, POWER_LIFE, POWER_COUNT } Power;

/* Its places in `run->tally`. Those that are due, or last until, are ticks of the room. */
enum {
    CAVE_FALLEN,
    CAVE_BROKEN,
    CAVE_WAVES,
    CAVE_WAVE_DUE,
    CAVE_CRUMBLE_DUE,
    CAVE_HIGHEST,     /* rows above the floor that the hero has stood on */
    CAVE_POWER_UNTIL, /* one for each Power that lasts */
};

enum { SHAFT_HEIGHT = 21, SHAFT_TOP_ROW = 1, POWER_TICKS = 15 * TICKS_PER_SECOND };

/* Each Power is a kind too, by its own number. */
enum { KIND_DIRT = POWER_COUNT, KIND_STONE, KIND_RING };

/* From 1. */
static inline int cave_in_shaft(const Run *run)
{
    return max_int(1, map_id_number(run->map.id, 1));
}

static inline bool cave_in_has(const Run *run, Power power)
{
    return run->world.tick < run->tally[CAVE_POWER_UNTIL + power];
}

enum {
    EVENT_JUMPED = FIRST_MODE_EVENT,
    EVENT_THUD,
    EVENT_BLOCK_BROKEN,
    EVENT_CRUMBLED,
    EVENT_POWER_UP, /* `actor` took `other` */
};
