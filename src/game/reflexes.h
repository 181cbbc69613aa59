/* A person's slowness and slips, laid over the best computer player of any mode, so that how hard a
 * game is can be measured. */
#pragma once

#include "game/game.h"

/* Call before each tick. On foot, a surprise is an enemy that comes close or starts to do something
 * else, a hurt, or the player's own fumble. With momentum, so is every need to steer. */
void reflexes_watch(Game *game, ActorId seat);

/* What a player of the game's skill does. For a reaction time after a surprise, that can only be
 * more of the same. */
Command reflexes_command(Game *game, ActorId seat);
