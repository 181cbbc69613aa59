/* What is won and lost in a room made for Versus. */
#pragma once

#include "modes/contest/rivalry.h"

enum {
    RESTOCK_TICKS = 10 * TICKS_PER_SECOND,
    LONGEST_ROOM_TICKS = 45 * TICKS_PER_SECOND,
    MOST_YANK_TILES = 3,
    CONTESTED_CHEST_SCORE = 50,
};

/* Once the heroes are in it. */
void stakes_open_room(Run *run);

/* Everything between `world_begin_tick` and `world_end_tick`. */
void stakes_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS]);

/* In the last room of a match, all counts twice. */
int stakes_multiple(const Run *run);

/* What the exit pays now. It grows, so that ending the room is a matter of nerve. */
int stakes_pot(const Run *run);

/* One who is well behind, or has the handicap, runs faster. */
bool stakes_has_second_wind(const Run *run, ActorId id);

/* For a while after a yank, nobody can be yanked again. */
bool stakes_can_be_yanked(const World *world, ActorId id);

/* The best score of the others. */
int stakes_score_to_beat(const Run *run, ActorId id);
