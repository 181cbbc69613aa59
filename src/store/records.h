/* High scores, which all profiles share, and each profile's progress and ghosts. */
#pragma once

#include "level/map.h"
#include "modes/mode.h"
#include "store/files.h"
#include <cJSON.h>

enum { RUN_ID_SIZE = 40, DATE_SIZE = 20, SCORES_KEPT = 100 };

typedef struct {
    char run[RUN_ID_SIZE];
    char name[PROFILE_SIZE + 16];
    char date[DATE_SIZE];
    int32_t score;
    Tick ticks;
    uint64_t seed;
    bool won;
    bool is_time; /* the score is in hundredths of a second, and the lowest is best */
} HighScore;

/* Each mode has one; or one for each width, where that can be chosen. */
typedef struct {
    char key[32], title[48];
} ScoreTable;

enum { MAX_SCORE_TABLES = MODE_COUNT + WIDEST_ROOM };

ScoreTable scores_table(ModeId mode, int width);

/* Each function here writes to `news` anything the player should be told, or an empty text. */

/* A run that is entered again, after a retry, keeps only its best. */
bool scores_add(const char *table, const HighScore *entry, Problem *news);

/* Best first; returns how many. */
int scores_read(const char *table, HighScore entries[SCORES_KEPT], Problem *news);
/* The usual table of each mode, and any other that has a score in it. Returns how many. */
int scores_list_tables(ScoreTable tables[MAX_SCORE_TABLES], Problem *news);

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

typedef struct {
    cJSON *json;
} Progress;

/* Frees what it held before. */
void progress_load(Progress *progress, const char *profile, Problem *news);
void progress_free(Progress *progress);
/* Its name is empty if it has not been reached. */
RoomRecord progress_of(const Progress *progress, const char *room);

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
