/* The end of a room, played again from the match's own actions. */
#pragma once

#include "match/match.h"

typedef struct {
    Game *game; /* a spare one */
    int next_action;
} Encore;

/* Sets `spare` to `ticks` before the match's present, or to as far back as the room is known. */
Encore encore_begin(const Match *match, Game *spare, Tick ticks);

/* Once it has caught up, nothing more happens, and it returns false. */
bool encore_tick(Encore *encore, const Match *match);
