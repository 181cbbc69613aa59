/* Score notes: a few words in the log for each gain and loss. */
#pragma once

#include "game/game.h"
#include "speech/log.h"

/* Gains of points alone, for one cause and close together, which share a note. */
typedef struct {
    const char *cause;
    int count, score;
} Streak;

typedef struct {
    Streak streaks[PARTY_SIZE]; /* in each one's latest note */
} Notes;

/* An entry by `id`, stamped with the present moment, with no text yet. */
Entry notes_entry(const Game *game, EntryType type, ActorId id);

/* A message from the game itself. */
void notes_announce(Log *log, const Game *game, const char *heading, const char *text);

void notes_hear(Notes *notes, Log *log, const Game *game, const Event *event);
