/* Blocks are tiles while they rest, and actors while they are announced or falling. */
#pragma once

#include "modes/run.h"

static inline bool block_rests_at(const World *world, Point at)
{
    return grid_tile(&world->grid, at) == TILE_DIRT || grid_tile(&world->grid, at) == TILE_ROCK;
}

/* Resting, falling, or the shaft's own wall. */
bool block_is_at(const World *world, Point at);

/* The row in which one would stand on what rests in a column. */
int blocks_surface(const World *world, int column);

/* For a block to fall one tile. */
Tick blocks_fall_ticks(const Run *run);

/* Dust trickles for `warning`, and then it falls. Does nothing over a full column. */
void blocks_announce(Run *run, const AiContext *ai, int column, bool is_stone, Tick warning);

/* The block resting `at` is gone, and those on it drop. */
void blocks_break(Run *run, const AiContext *ai, Point at);

/* One tile, if nothing is on it or beyond it. */
bool blocks_push(Run *run, const AiContext *ai, Point at, Direction direction);

/* The bottom row goes, and all else drops by one. */
void blocks_crumble(World *world);

void blocks_tick(Run *run, const AiContext *ai);
