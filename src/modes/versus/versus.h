/* Versus: two heroes race through the rooms for the higher score. */
#pragma once

#include "modes/mode.h"

extern const Mode versus_mode;

/* Who has the higher score, or NO_ACTOR for a tie. */
ActorId versus_leader(const Run *run);
