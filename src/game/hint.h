/* The hint key. */
#pragma once

#include "game/game.h"

/* Fills in the hero's hint. Only one that shows a new shot is paid for, and what the score does
 * not cover is owed. */
void hint_give(Game *game, ActorId seat);
