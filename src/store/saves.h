/* Saved games, and replays: a file for each, so that no copy of the game replaces another's. */
#pragma once

#include "game/game.h"
#include "store/checked_file.h"
#include "store/scores.h"

typedef enum { LIST_SAVES, LIST_REPLAYS } SaveListKind;

/* What is known of a run besides its state. */
typedef struct {
    char id[RUN_ID_SIZE];
    bool ranked;
    int32_t
        computer_seats; /* a bit for each that the computer has played, whose score is nobody's */
    int32_t slowed_by;  /* as in a HighScore */
    int32_t level;
    char map[PATH_SIZE]; /* the file it began in, beside which its other rooms are; or empty */
} SaveHeader;

/* A run being played. While it is, no other copy of the game will continue it. */
typedef struct {
    SaveHeader header;
    Path path;
    int lock, holder; /* negative if none is held */
} Save;

/* Today, as "2026-01-31 18:05". */
void saves_date(char date[DATE_SIZE]);

Path saves_folder(const char *profile, SaveListKind kind);

/* Of a ranked run. */
Path save_path_of_run(const char *profile, const char *id);

/* Touches no file until it is written. `header.id` is made here. */
Save save_new(const char *profile, SaveHeader header);
bool save_write(Save *save, const Game *game, Problem *problem);

/* Sets up the game. `news` may say something even on success. */
bool save_resume(Save *save, const Path *path, Game *game, Problem *news);
void save_release(Save *save);

/* For a run that is over. It can be written again, after a retry. */
void save_discard(Save *save);

/* Takes `rooms` from a recorder. */
bool replay_write(const char *profile, cJSON *rooms, const Game *game, Problem *problem);

enum { RUNS_KEPT = 100, PRACTICE_KEPT = 25, REPLAYS_KEPT = 12 };
