/* A game in progress: the actions that go into it, and all that is stored of it. */
#pragma once

#include "game/action.h"
#include "game/snapshot.h"
#include "match/persistence.h"
#include "match/room_maker.h"
#include "store/map_loader.h"

/* What has happened to a match besides commands and ticks, from the least to the greatest. */
typedef enum {
    CHANGE_NONE,
    CHANGE_DETAIL, /* to who plays, or how hard it is */
    CHANGE_CHOICE,
    CHANGE_RESTART,
    CHANGE_ROOM,
    CHANGE_GAME,
    CHANGE_COUNT
} MatchChange;

typedef struct {
    Game *game;
    Game *guess; /* for one rollback after another, since a game is large to make */
    bool is_open;
    bool is_shared; /* with other terminals, so that even the computer's commands are given to it */
    bool is_copy;   /* of one that another terminal hosts */
    MatchChange change; /* the greatest since this was last cleared */
    Origin origin;
    Action *actions; /* since it was started or resumed, the computer's too */
    int action_count, action_capacity;
    /* For an encore: the game before the first tick of this room that the match has run. */
    Snapshot room_start;
    int room_first_action;
    bool knows_room;
    RoomMaker maker;
    Persistence persistence;
} Match;

/* With no profile it stores nothing. Both must outlive it. */
Match *match_new(const Bestiary *bestiary, Profile *profile);
void match_free(Match *match);

/* Each closes the game there was. Only a ranked game enters the high scores. */
bool match_start(Match *match, const Setup *setup, const Origin *origin, bool ranked,
                 Problem *problem);
void match_start_in(Match *match, const Setup *setup, const Map *map);

/* From a save. The profile's notice says why not, or what was amiss. */
bool match_resume(Match *match, const Path *path);

/* Makes it a copy of `game`. With `is_stored`, the profile gets its replay and its progress. */
void match_copy(Match *match, const Game *game, MatchChange change, bool is_stored);

void match_note_change(Match *match, MatchChange change);
bool match_act(Match *match, Action action, Problem *problem);

/* Lets the computer players act, and runs a tick. */
void match_tick(Match *match);

/* Does the writing that is due. Call it after each frame; the next tick would do it otherwise. */
void match_settle(Match *match);

/* Saves the game unless it is over, and lets another copy have it. */
void match_close(Match *match);
