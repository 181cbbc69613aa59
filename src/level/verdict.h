/* Whether a map passes the check from one start, with the keys that prove it. */
#pragma once

#include "level/solver.h"

typedef struct {
    Solution solution;
    char *route; /* NULL if there is none that can be played */
    bool is_sound;
} Verdict;

/* How many starts have a verdict of their own. */
static inline int verdict_start_count(const Map *map)
{
    return map->grid.is_for_two ? 1 : map->start_count;
}

Verdict verdict_of(const Map *map, int start, const Bestiary *bestiary);
void verdict_free(Verdict *verdict);

/* The worst fault in a few words, or NULL if it is sound. */
const char *verdict_fault(const Verdict *verdict);
