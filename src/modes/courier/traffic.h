/* How the birds, the rammer and the circler fly. They are above the tallest roof. */
#pragma once

#include "modes/run.h"

void traffic_tick(Run *run, const AiContext *ai);
