/* The rooms each profile has reached, and its bests in them. */
#pragma once

#include "modes/mode.h"
#include "store/files.h"

/* Each function here writes to `news` anything the player should be told, or an empty text. */

typedef struct {
    char name[MAP_NAME_SIZE]; /* empty for a room not reached */
    Tick best_ticks;          /* 0 for a room not finished */
    int32_t best_score;
    int32_t chests_found, chests;
    bool has_shots; /* it has been finished since they were counted */
    int32_t fewest_shots, par;
} RoomRecord;

/* Keeps the best of the old record and this one. */
bool progress_add(const char *profile, const char *room, const RoomRecord *record, Problem *news);

/* Keeps all that either the old journal or this one has. */
bool progress_add_journal(const char *profile, Journal journal, Problem *news);

typedef struct {
    cJSON *json;
} Progress;

/* Frees what it held before. */
void progress_load(Progress *progress, const char *profile, Problem *news);
void progress_free(Progress *progress);
/* Its name is empty if it has not been reached. */
RoomRecord progress_of(const Progress *progress, const char *room);

Journal progress_journal(const Progress *progress);
