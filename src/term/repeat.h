/* Tells key repeat from taps by timing, on terminals that send the same bytes for both. */
#pragma once

#include "term/clock.h"
#include "term/input.h"

typedef struct {
    uint32_t symbol;
    Stroke stroke;
    Micros at;
} SeenKey;

typedef struct {
    SeenKey last, other; /* the two most recent different keys */
    bool two_keyboards;  /* as when two people share a tmux session: two keys can then repeat */
} KeyHistory;

Stroke repeat_classify(KeyHistory *history, uint32_t symbol, Micros now);
