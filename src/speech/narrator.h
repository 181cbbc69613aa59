/* Decides who speaks and when. It only listens to the game, and has a random stream of its own. */
#pragma once

#include "content/story.h"
#include "speech/chat/chat.h"
#include "speech/lines.h"
#include "speech/notes.h"
#include "speech/occasions.h"

typedef struct {
    Lines *lines;
    const Story *story;
    Rng rng;
    Notes notes;
    Standing standing;
    Tick spoke_at, idle_rolled_at;
    Prompt reply; /* a grave remark that lost its turn, and follows shortly */
    int counsel_page;
    Tick counsel_due;
    Log log;
    Chat *chat; /* NULL unless the player has asked for it; kept from run to run */
} Narrator;

/* Begins a new run's story. */
void narrator_start(Narrator *narrator, Lines *lines, const Story *story, uint64_t seed);

/* Call after each tick, and after entering a room. */
void narrator_listen(Narrator *narrator, const Game *game);
