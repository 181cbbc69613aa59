/* The hint key. */
#pragma once

#include "game/game.h"

/* Asks for the hero's hint. Only one that shows a new shot is paid for, and what the score does not
 * cover is owed. With pieces, the first after each shot is a free clue. */
void hint_give(Game *game, ActorId seat);

/* Call each tick. With pieces, the answer may take several. */
void hint_think(Game *game, ActorId seat);
