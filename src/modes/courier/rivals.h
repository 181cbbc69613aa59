/* How the birds and the other skiffs fly. */
#pragma once

#include "modes/run.h"

void rivals_tick(Run *run, const AiContext *ai);
/* That of all three other skiffs. */
Fixed rivals_speed(Difficulty difficulty);
