/* The swing round a tower or a mast, and the speed that a well-timed release gives. */
#pragma once

#include "modes/courier/courier.h"
#include "modes/courier/route.h"

enum { SWING_RANGE = 6, SWING_RADIUS = FIXED_ONE * 23 / 10, LEAST_SWING_TICKS = 6 };

/* What the hook would bite now, or NO_ACTOR. */
ActorId swing_anchor_in_reach(const World *world, const AiContext *ai, const Actor *skiff);

/* The hook's key: throws it, or lets go. */
void swing_press(Run *run, const AiContext *ai, ActorId id);

/* Sets the velocity, and is true, while the skiff swings. */
bool swing_tick(Run *run, const AiContext *ai, ActorId id);

/* Stows the hook and ends any sling. */
void swing_cancel(Actor *skiff);

/* Where a release should point, to fly to stop number `stop` of the route from `anchor`. */
Point swing_aim(const Run *run, const Route *route, int stop, Point anchor);

/* 1 or -1: the shorter way round `anchor`, from `from` to `to`. */
int swing_short_way(Point from, Point anchor, Point to);

/* The sine of the angle that is left to swing before the skiff points at `aim`. It is negative
 * once that is past, and FIXED_ONE while the skiff points away. */
Fixed swing_left_to_turn(const Actor *skiff, Point aim);

/* What the last release still adds to its speed. */
Fixed swing_sling(const Actor *skiff, Tick now);
