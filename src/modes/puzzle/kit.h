/* The pieces that a puzzle is about. */
#pragma once

#include "modes/puzzle/draft.h"

typedef struct {
    int crates, stones, mirrors;
    bool has_gate;
} Kit;

Kit kit_choose(Workshop *shop);

/* Crates alone, which are the quickest to make a hard room of. */
static inline Kit kit_plainest(const Workshop *shop)
{
    return (Kit){.crates = shop->grade->movables};
}

/* How many of its stones, mirrors and gate, as kinds, the draft would have the same par without. */
int kit_idle_kinds(Workshop *shop, Kit kit, const Draft *draft, int par);
