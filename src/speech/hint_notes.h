/* A hint, put into words for the log. */
#pragma once

#include "speech/notes.h"

void hint_notes_explain(Log *log, const Game *game, ActorId seat);
