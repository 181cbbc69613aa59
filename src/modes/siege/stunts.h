/* The two ways to take a corner well, a drift and a swing, and the blaze that each ends in. */
#pragma once

#include "modes/siege/siege.h"

enum { FULL_CHARGE = 100, BLAZE_TICKS = 84, PYLON_REACH = 6 * FIXED_ONE };

/* A blazing cart is faster, grips any ground, and breaks whatever it hits. */
static inline bool stunts_blazes(const Run *run)
{
    return run->world.tick < run->state.siege.blazes_until;
}

void stunts_ignite(Run *run);
/* Ends any drift's charge, swing or blaze. */
void stunts_cancel(Run *run);

/* The pylon that the hook would swing from now, or NO_ACTOR. */
ActorId stunts_pylon_in_reach(const AiContext *ai, const World *world);
void stunts_begin_swing(Run *run, ActorId pylon);
void stunts_end_swing(Run *run);

/* Obeys the wheel, the throttle and the drift key, and sets the cart's velocity for this tick. */
void stunts_drive(Run *run, Command command);
