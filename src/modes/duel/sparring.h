/* Attack, defence and bluff, from moving and one key.
 *
 * With a rival in line, the hook is whirled before it flies. The whirl is also a guard, so of two
 * who face each other the later to begin parries; and a step back checks a throw, so the earlier
 * can draw that out and begin again. */
#pragma once

#include "modes/contest/rivalry.h"

enum { WHIRL_TICKS = 24, SHOVE_TILES = 1 };

/* Before `dungeon_tick`. Gives what is left of each command for it. */
void sparring_obey(World *world, const Command commands[MAX_PLAYERS], Command left[MAX_PLAYERS]);

/* After it: each hook that has found a rival is parried, or flings them. */
void sparring_settle(World *world);

/* A rival is dragged in, and over the shoulder to the tile behind. */
static inline int sparring_fling_tiles(int distance)
{
    return distance + 1;
}

/* One who stands there and can be touched, or NO_ACTOR. */
ActorId sparring_rival_at(const World *world, ActorId id, Point at);
