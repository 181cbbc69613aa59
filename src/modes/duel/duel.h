/* Duel: rounds in small arenas, won by the last hero standing. */
#pragma once

#include "modes/contest/rivalry.h"

enum { ROUNDS_TO_WIN = 5, DUEL_ARENAS = 12 };

/* Two who never move would draw for ever. */
enum { MOST_ROUNDS = 30 };

enum { KIND_BOOTS, KIND_FEATHER, KIND_SNAP, KIND_EMBERS, PICK_UP_KINDS };
