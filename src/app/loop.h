/* The game on a terminal: one loop, asleep in `poll` until something is due. */
#pragma once

#include "app/options.h"

ExitStatus loop_play(const Options *options, const Bestiary *bestiary);
