/* A copy in memory of a game between two ticks, of only as much as is in use. */
#pragma once

#include "base/bytes.h"
#include "game/game.h"

/* Starts as {0}. Taking another reuses its memory. */
typedef struct {
    Bytes bytes;
} Snapshot;

void snapshot_take(Snapshot *snapshot, const Game *game);

/* Into any game with the same bestiary. Its queue of events is left empty. */
void snapshot_restore(const Snapshot *snapshot, Game *game);

void snapshot_free(Snapshot *snapshot);
