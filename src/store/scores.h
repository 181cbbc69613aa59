/* High scores, which all profiles share. */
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
    int32_t slowed_by; /* the most that the game speed was below 100% */
    bool won;
    bool is_time; /* the score is in hundredths of a second, and the lowest is best */
} HighScore;

/* Each mode has one; or one for each width, where that can be chosen; or one for each course and
 * difficulty. */
typedef struct {
    char key[32], title[48];
} ScoreTable;

enum {
    MAX_SCORE_TABLES = 3 * MODE_COUNT + 2 * WIDEST_ROOM + DIFFICULTY_COUNT * (COURIER_COURSES + 1)
};

ScoreTable scores_table(ModeId mode, int width);
/* The latest day comes first in it, so that old days never crowd today out. */
ScoreTable scores_daily_table(ModeId mode);
/* Course 0 is the whole cup. */
ScoreTable scores_course_table(ModeId mode, int course, Difficulty difficulty);
/* The one that this game's result belongs in. */
ScoreTable scores_table_of(const Run *run);

/* Each function here writes to `news` anything the player should be told, or an empty text. */

/* A run that is entered again, after a retry, keeps only its best. */
bool scores_add(const char *table, const HighScore *entry, Problem *news);

/* Best first; returns how many. */
int scores_read(const char *table, HighScore entries[SCORES_KEPT], Problem *news);

/* For reading more than one table: the file, which the caller deletes. It may be NULL. */
cJSON *scores_load(Problem *news);
int scores_in(const cJSON *scores, const char *table, HighScore entries[SCORES_KEPT]);
/* The usual table of each mode, and any other that has a score in it. Returns how many. */
int scores_list_tables(const cJSON *data, ScoreTable tables[MAX_SCORE_TABLES]);

/* As a row of a table. */
void scores_describe(char *out, size_t size, int place, const HighScore *entry);
