/* Decides who speaks and when. It only listens to the game, and has a random stream of its own. */
#pragma once

#include "speech/lines.h"
#include "speech/notes.h"

typedef struct {
    Lines *lines;
    Rng rng;
    Log log;
    Notes notes;
    Tick spoke_at;
} Narrator;

/* Begins a new run's story. */
void narrator_start(Narrator *narrator, Lines *lines, uint64_t seed);

/* Call after each tick, and after entering a room. */
void narrator_listen(Narrator *narrator, const Game *game);
