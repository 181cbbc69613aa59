/* The story of a run in the Wilds, in a paragraph. */
#pragma once

#include "game/game.h"

void run_story_tell(const Game *game, char *text, size_t size);
