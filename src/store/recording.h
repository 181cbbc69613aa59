/* Recordings hold what was seen to happen, not keys, so no change of rules can put one out of
 * step. Each room is the game as it began, and then a line for each change. */
#pragma once

#include "store/game_json.h"

enum { RECORDING_MAX_BYTES = 4 * 1024 * 1024 }; /* of changes; the rest of a game goes unrecorded */

typedef struct {
    MechanismState mechanisms;
    int32_t shots, stage;
    Tick shifts_at;
    ModeState state;
} Gauges;

typedef struct {
    cJSON *rooms;
    Bytes changes; /* in the room being recorded */
    size_t size;   /* of those before it */
    Tick last_tick;
    int seen_count;
    Actor seen[MAX_ACTORS];
    Gauges seen_gauges;
    Grid seen_grid;
} Recorder;

/* Call on entering or resuming a room, and then after each tick. */
void recorder_begin_room(Recorder *recorder, const Game *game);
void recorder_tick(Recorder *recorder, const Game *game);

/* Hands over the rooms so far, or NULL if there are none, and starts afresh. */
cJSON *recorder_finish(Recorder *recorder);

/* Of a Run: how a recorded game came out. */
extern const Field outcome_fields[];

typedef struct {
    const char *next; /* the lines still to come */
    Tick end;
} Playback;

/* Sets the game up as the room began. `room` must outlive the playback. */
bool playback_begin(Playback *playback, Game *game, const cJSON *room, Problem *problem);

/* Moves everyone as they were seen to move in the next tick. */
bool playback_tick(Playback *playback, Game *game, Problem *problem);
