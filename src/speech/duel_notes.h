/* What the panel says of the exchanges in a duel. */
#pragma once

#include "speech/notes.h"

void duel_notes_hear(Log *log, const Game *game, const Event *event);
