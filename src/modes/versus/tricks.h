/* Shots that are worth more for what they do to a rival than for where they lead. */
#pragma once

#include "modes/versus/prizes.h"

typedef enum { TRICK_NONE, TRICK_OBSTRUCTS, TRICK_YANKS, TRICK_SINKS } Trick;

/* What a shot that way would do from where the hero stands. Only one who `schemes` weighs what a
 * lever or a crate does to everyone's way to the chest. */
Trick tricks_weigh(const Tactics *tactics, Direction direction, bool schemes);
