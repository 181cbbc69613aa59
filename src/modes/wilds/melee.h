/* Punch, kick and spin, and the cat's swipe, pounce and hiss. */
#pragma once

#include "modes/wilds/wilds.h"

enum { SPIN_RECHARGE_TICKS = 6 * TICKS_PER_SECOND };

/* Does nothing for any other command, or a hero who is not ready. */
void melee_begin(Run *run, ActorId id, CommandType type);
void melee_advance(Run *run, ActorId id);

/* How many foes it would strike to some purpose, made from there just now; negative if it would
 * hurt the hero. */
int melee_foresee(const Run *run, ActorId id, CommandType type, Point from, Direction facing);
