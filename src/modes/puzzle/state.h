/* What Puzzle keeps besides the room. */
#pragma once

#include <stdint.h>

typedef struct {
    int32_t first_grade; /* 0 in a player's own map */
    int32_t number;      /* of this puzzle in the climb, from 1 */
    int32_t par;
    int32_t solved_in_par;
} PuzzleState;
