/* The computer players. They are outside the state of a game, and act on it as people do. */
#pragma once

#include "game/action.h"

/* Call for a new room, or when the seat changes hands. */
void bots_reset(Game *game, ActorId seat);

/* What the computer does in a seat before the next tick. False if nothing, or if the seat is not
 * its own. */
bool bots_choose(Game *game, ActorId seat, Action *action);
