/* Decides who speaks and when. It only listens to the game, and has a random stream of its own. */
#pragma once

#include "speech/chat/chat.h"
#include "speech/lines.h"
#include "speech/notes.h"
#include "speech/occasions.h"

typedef struct {
    Lines *lines;
    bool tells_dialogue; /* where no card shows it */
    int chapter;         /* the dungeon, or else a span of time; no line is heard twice in one */
    Rng rng;
    Notes notes;
    Standing standing;
    Tick spoke_at, idle_rolled_at;
    Prompt reply; /* a grave remark that lost its turn, and follows shortly */

    Log log;
    Chat *chat; /* NULL unless the player has asked for it; kept from run to run */
} Narrator;

/* Begins a new run's story. */
void narrator_start(Narrator *narrator, Lines *lines, bool tells_dialogue, uint64_t seed);

/* Call after each tick, and after entering a room. */
void narrator_listen(Narrator *narrator, const Game *game);
