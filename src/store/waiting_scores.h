/* Scores that could not be entered, as on a full disk. Each waits as the name of an empty file
 * beside the saves, which takes no block of the disk. */
#pragma once

#include "store/scores.h"

typedef struct {
    char table[32];
    HighScore entry;
    char guest[PROFILE_SIZE]; /* who earned it from another terminal; else empty */
} WaitingScore;

bool waiting_score_keep(const char *profile, const WaitingScore *score);

/* Enters those it can, under `name` unless they are a guest's, and removes the saves of their runs
 * unless they have been played since. Returns how many it entered. */
int waiting_scores_enter(const char *profile, const char *name);
