/* The computer players. They are outside the state of a game, and act on it as people do. */
#pragma once

#include "game/action.h"

/* Call for a new room, or when the seat changes hands. */
void bots_reset(Game *game, ActorId seat);

/* What the computer does in a seat before the next tick. False if nothing, or if the seat is not
 * its own. */
bool bots_choose(Game *game, ActorId seat, Action *action);

/* What it would do, with this skill, in the seat of a person who has let it. */
Command bots_stand_in(Game *game, ActorId seat, Skill skill);

/* Call when the past that they planned by has been changed. */
void bots_reconsider(Game *game);
