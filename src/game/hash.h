/* One number for the whole state of a game between two ticks, the same on every machine. */
#pragma once

#include "game/game.h"

/* The computer players are not part of it. */
uint64_t game_hash(const Game *game);
