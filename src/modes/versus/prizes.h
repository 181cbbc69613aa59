/* What a hero could go for in a room of Versus, and how long each would take. */
#pragma once

#include "ai/tactics.h"

enum { MOST_PRIZES = 64, PRIZE_OUT_OF_REACH = 100000 };

typedef struct {
    Point at; /* a coin, a chest, an exit, or a crate to drag */
    int ticks;
    bool needs_piece; /* the quickest way begins by hooking a swapstone or that crate */
    Point station;    /* from here */
    Direction aim;
} Prize;

typedef struct {
    int count;
    Prize all[MOST_PRIZES];
} Prizes;

/* For one at `from`, in `grid`, which may be the room as it would be after some shot. */
void prizes_find(Prizes *prizes, const Tactics *tactics, const Grid *grid, Point from);

int prizes_ticks_to(const Prizes *prizes, Point at);

/* To the nearest chest, open or not, or the nearest exit. */
int prizes_ticks_to_tile(const Prizes *prizes, const Grid *grid, Tile tile);

int64_t prizes_move_cost(const Tactics *tactics, const Grid *grid, const Move *move);
