/* From room to room. Only `game_act` calls these. */
#pragma once

#include "game/game.h"

/* Back to the moment of entering. */
void rooms_restart(Game *game);

/* The same after a game over, with at least three lives and at a cost to every score. */
void rooms_retry(Game *game);

/* With the lives and scores the party has now. On failure nothing has changed. */
bool rooms_go_on(Game *game, Problem *problem);

/* With those it came in with, unless it is leaving the camp. On failure nothing has changed. */
bool rooms_travel(Game *game, int room, Problem *problem);
