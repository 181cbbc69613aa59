/* The game's files, in a home of the test's own. */
#pragma once

#include "play.h"
#include "store/progress.h"
#include "store/save_list.h"

/* Points $HOME at the test's folder. */
void home_enter(void);

/* The text of a file. */
char *home_read(const Path *path);
void home_overwrite(const Path *path, const char *text);

/* Everything a save would hold of a game. */
const char *state_of(const Game *of);

/* A second game, for the test to load into. */
Game *spare_game(void);

/* What is stored for that room. */
RoomRecord home_record(const char *profile, const char *room);
