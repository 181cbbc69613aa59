/* How the birds and the other skiffs fly. */
#pragma once

#include "modes/run.h"

void traffic_tick(Run *run, const AiContext *ai);
/* That of all three other skiffs. */
Fixed traffic_speed(Difficulty difficulty);
