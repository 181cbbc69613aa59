/* What Duel keeps besides the room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t arena;    /* from 1, if every round is in that one; else 0 */
    bool is_own_map;  /* likewise, in a player's map */
    int32_t far_edge; /* of the ground from the middle, in half tiles */
} DuelState;
