/* What the screen is told of the room in play: its par, and whether it can still be finished. It is
 * no part of the game's state, and is worked out a slice at a time. */
#pragma once

#include "game/game.h"
#include "level/solution.h"

/* Starts as {0}. */
typedef struct {
    Par *search;
    bool is_searching;
    bool is_for_par; /* that is looked for first */
    int par;         /* NO_PAR until it is known */
    /* Of the last search for a way out: */
    Tick asked_at;
    int32_t rewinds;
    int heroes;
    bool found_none;
} RoomWatch;

/* Call for each room, and each restart. */
void room_watch_begin(RoomWatch *watch, const Game *game);
void room_watch_free(RoomWatch *watch);

/* Spends up to two milliseconds. */
void room_watch_think(RoomWatch *watch, const Game *game);

/* Whether shots and par mean anything in this room. */
bool room_has_par(const Game *game);

/* Only a few seconds after it became so, which leaves the player time to see it for themselves. */
bool room_watch_is_dead_end(const RoomWatch *watch, const Game *game);
