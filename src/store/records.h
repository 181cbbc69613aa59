/* High scores, which all profiles share, and each profile's progress and ghosts. */
#pragma once

#include "level/map.h"
#include "store/files.h"

enum { RUN_ID_SIZE = 40, DATE_SIZE = 20, SCORES_KEPT = 100 };

typedef struct {
    char run[RUN_ID_SIZE];
    char name[PROFILE_SIZE + 16];
    char date[DATE_SIZE];
    int32_t score;
    Tick ticks;
    uint64_t seed;
    bool won;
} HighScore;

/* Each function here writes to `news` anything the player should be told, or an empty text. */

/* A run that is entered again, after a retry, keeps only its best. */
bool scores_add(const char *mode, const HighScore *entry, Problem *news);

/* Best first; returns how many. */
int scores_read(const char *mode, HighScore entries[SCORES_KEPT], Problem *news);

/* As a row of a table that is 58 columns wide. */
void scores_describe(char *out, size_t size, int place, const HighScore *entry);

typedef struct {
    char name[MAP_NAME_SIZE]; /* empty for a room not reached */
    Tick best_ticks;          /* 0 for a room not finished */
    int32_t best_score;
    int32_t chests_found, chests;
} RoomRecord;

/* Keeps the best of the old record and this one. */
bool progress_add(const char *profile, const char *room, const RoomRecord *record, Problem *news);

/* By level, from 1 to `count`. */
void progress_read(const char *profile, RoomRecord records[], int count, Problem *news);

/* Where Lidia was through a room: a line of "tick x y" for each move. */
typedef struct {
    Tick ticks; /* 0 if there is no ghost */
    Bytes trail;
} Ghost;

Ghost ghost_read(const char *profile, const char *room, Problem *news);

/* Only if it is quicker than the one there is. */
bool ghost_offer(const char *profile, const char *room, const Ghost *ghost, Problem *news);

/* False before its first line and once it has left. */
bool ghost_position(const Ghost *ghost, Tick tick, Point *at);
