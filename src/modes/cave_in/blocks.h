/* Blocks are tiles while they rest, and actors while they are announced or falling. */
#pragma once

#include "modes/run.h"

static inline bool block_rests_at(const World *world, Point at)
{
    return grid_tile(&world->grid, at) == TILE_DIRT || grid_tile(&world->grid, at) == TILE_ROCK;
}

/* Resting, falling, or the shaft's own wall. */
bool block_is_at(const World *world, Point at);

/* Whether the hero can slide down it and kick off. */
bool block_grips(const Run *run, Point at);

/* The highest and the lowest row of the storey that the hero is in, or of a room that has none. */
int blocks_top_row(const Run *run);
int blocks_bottom_row(const Run *run);
/* The row in which one would stand on the highest thing in a column there; -1 if it is full. */
int blocks_surface(const Run *run, int column);
/* Where one at `from` would come to rest. */
int blocks_landing(const World *world, Point from);
/* The nearest that is announced or falling, with nothing between it and `at`; or NO_ACTOR. */
ActorId blocks_overhead(const World *world, Point at);

/* Of the roof of the hero's storey. */
bool blocks_is_under_hole(const Run *run, int column);

/* For a block to fall one tile. */
Tick blocks_fall_ticks(const Run *run);

/* Dust trickles for `warning`, and then it falls. Does nothing over a full column. */
void blocks_announce(Run *run, const AiContext *ai, int column, bool is_stone, Tick warning);

void blocks_announce_at(Run *run, const AiContext *ai, Point at, bool is_stone, Tick warning);
/* A falling one rests where it is, even in the air. */
void blocks_settle(World *world, const AiContext *ai, ActorId id);

/* The block resting `at` is gone, and those on it drop. */
void blocks_break(Run *run, const AiContext *ai, Point at);

/* One tile, if nothing is on it or beyond it. */
bool blocks_push(Run *run, const AiContext *ai, Point at, Direction direction);

/* The bottom row goes, and all else drops by one. */
void blocks_crumble(Run *run);

void blocks_tick(Run *run, const AiContext *ai);
