/* What is stored of a match as it goes: its save, score, progress, ghosts and replay. */
#pragma once

#include "game/action.h"
#include "match/autosave.h"
#include "match/profile.h"
#include "store/ghosts.h"
#include "store/map_loader.h"
#include "store/recording.h"
#include "store/saves.h"
#include "store/waiting_scores.h"

typedef struct {
    const Game *game;
    Profile *profile; /* may be NULL */
    bool active;      /* there is a game to store */
    bool is_copy;     /* its save and its score are the host's */
    bool has_been_saved;
    bool room_is_new;  /* and not yet saved: that waits until its first frame is out */
    bool awaits_retry; /* lost beyond its first room: the save stays until the player decides */
    Save save;
    Autosave *autosave;
    Tick save_due; /* in ticks of the run */
    /* Not even as a file's name: a lap for each seat, and the game's. An empty table is none. */
    WaitingScore unstored[MAX_PLAYERS + 1];
    Ghost best, own;
    bool own_is_whole; /* it was not joined half-way by Continue */
    Recorder recorder;
    char names[MAX_PLAYERS][PROFILE_SIZE]; /* of those who play from elsewhere; else empty */
} Persistence;

/* A game has started, has come from its host, or has been read from `save`. */
void persistence_begin(Persistence *kept, const Origin *origin, bool ranked);
void persistence_begin_copy(Persistence *kept);
void persistence_resume(Persistence *kept);

void persistence_settle(Persistence *kept);
void persistence_after_action(Persistence *kept, ActionType type);
void persistence_after_tick(Persistence *kept);
void persistence_decline_retry(Persistence *kept);
void persistence_close(Persistence *kept);

/* Where the best run of this room was at this moment, if there is one and the player wants it. */
bool persistence_ghost(Persistence *kept, Point *at);
