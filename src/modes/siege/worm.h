/* The Worm: it comes up out of sight, turns until it lines up with the cart, and charges. */
#pragma once

#include "modes/siege/siege.h"

enum { WORM_LENGTH = 7 };

/* Where it points, a tile long. */
Vector worm_course(const Actor *worm);
/* On each change of state or thought, and then on every tick. */
void worm_act(Run *run, const AiContext *ai, ActorId id);
void worm_tick(Run *run, const AiContext *ai, ActorId id);
