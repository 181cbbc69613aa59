/* Games put by, and replays: a file for each, so that no copy of the game replaces another's. */
#pragma once

#include "game/game.h"
#include "store/scores.h"
#include "store/vault.h"

typedef enum { SHELF_SAVES, SHELF_REPLAYS } ShelfKind;

/* What is known of a run besides its state. */
typedef struct {
    char id[RUN_ID_SIZE];
    bool ranked;
    int32_t level;
    char map[PATH_SIZE]; /* the file it began in, beside which its other rooms are; or empty */
} Ticket;

/* A run in hand. While it is, no other copy of the game will continue it. */
typedef struct {
    Ticket ticket;
    Path path;
    int lock; /* negative if none is held */
} Save;

/* Today, as "2026-01-31 18:05". */
void saves_date(char date[DATE_SIZE]);

/* Touches no file until it is written. `ticket.id` is made here. */
Save save_new(const char *profile, Ticket ticket);
bool save_write(Save *save, const Game *game, Problem *problem);

/* Sets up the game. `news` may say something even on success. */
bool save_resume(Save *save, const Path *path, Game *game, Problem *news);
void save_release(Save *save);

/* For a run that is over. It can be written again, after a retry. */
void save_discard(Save *save);

/* Takes `rooms` from a recorder. */
bool replay_write(const char *profile, cJSON *rooms, const Game *game, Problem *problem);

enum { RUNS_KEPT = 100, PRACTICE_KEPT = 25, REPLAYS_KEPT = 12 };
enum { SHELF_SIZE = RUNS_KEPT + PRACTICE_KEPT };

typedef struct {
    int count;
    Path paths[SHELF_SIZE];
    char labels[SHELF_SIZE][96];
} Shelf;

/* All that no other copy is using, newest first; ranked runs before practice. */
void shelf_list(Shelf *shelf, const char *profile, ShelfKind kind);
int shelf_newest(const Shelf *shelf);
bool shelf_is_empty(const char *profile, ShelfKind kind);
