/* The rune cart: its hook, and what it runs into. */
#pragma once

#include "modes/run.h"

void cart_tick(Run *run, const AiContext *ai, Command command);

/* Where a shot along the heading would stop. */
typedef struct {
    Point at;
    ActorId actor; /* or NO_ACTOR */
    bool holds;
} CartShot;

CartShot cart_aim(const World *world);
