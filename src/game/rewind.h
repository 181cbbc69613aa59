/* Taking shots back, in rooms with pieces. */
#pragma once

#include "game/game.h"

/* Whether this room and mode have it at all. */
bool rewind_is_offered(const Game *game);

/* Remembers the room if this tick is about to change it. Call it before `world_end_tick`. */
void rewind_note_tick(Game *game);

/* Goes back to the last moment remembered, if there is one. Lives lost and the clock stay. */
void rewind_take_back(Game *game, ActorId seat);
