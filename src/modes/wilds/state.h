/* What the Wilds keep besides the room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t depth;         /* 0 above ground */
    int32_t cave;          /* that the party is in or has just left, from 1; 0 at the start */
    int32_t cleared;       /* a bit for each cave */
    int32_t relics, offer; /* a bit for each Relic */
    int32_t fang_victories;
    bool has_cat;
} WildsState;
