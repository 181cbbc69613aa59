/* What the log explains of the Wilds. */
#pragma once

#include "speech/notes.h"

void wilds_notes_hear(Log *log, const Game *game, const Event *event);
