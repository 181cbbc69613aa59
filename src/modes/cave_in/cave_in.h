/* Cave-in: seen from the side, the roof is coming down, and the hero must climb. */
#pragma once

#include "modes/mode.h"

/* The first is of a room with no storeys, such as an old save has. */
enum { OPEN_SHAFT_HEIGHT = 21, SHAFT_TOP_ROW = 1, POWER_TICKS = 15 * TICKS_PER_SECOND };

typedef struct ACTOR_PART_TYPE {
    int32_t lean; /* -1, 0 or 1: the way the hero presses on a wall */
    Tick airborne, jump_wanted_until, punch_ready_at;
    bool faced_left; /* before she fired */
    bool is_flung;   /* when the pull ends, as past a ring */
    bool has_caught; /* and further, since it was a falling block */
    bool has_fallen; /* a block that is not to be counted again */
} CaveInPart;

#define cave_in_part(actor) ACTOR_PART(CaveInPart, actor)

/* Each Power is a kind too, by its own number. */
enum { KIND_DIRT = POWER_COUNT, KIND_STONE, KIND_RING };

/* A player's own map has none, and nor has a shaft saved by 0.1.0. Both keep the old rules. */
static inline bool cave_in_has_storeys(const Run *run)
{
    return run->state.cave_in.floor > 0;
}

static inline bool cave_in_has(const Run *run, Power power)
{
    return power < POWER_LIFE && run->world.tick < run->state.cave_in.power_until[power];
}

enum {
    EVENT_JUMPED = FIRST_MODE_EVENT,
    EVENT_THUD,
    EVENT_BLOCK_BROKEN,
    EVENT_CRUMBLED,
    EVENT_POWER_UP, /* `actor` took `other` */
    EVENT_CRACKED,
    EVENT_CAUGHT,  /* a falling block, with the hook */
    EVENT_CLIMBED, /* to the next storey */
};
