/* --simulate: a game with no terminal, at full speed. */
#pragma once

#include "app/options.h"

ExitStatus simulate(const Options *options, const Bestiary *bestiary);
