/* Power-ups: they burst from broken dirt, shoot up, fall, and lie until taken or crushed. */
#pragma once

#include "modes/run.h"

void powers_perhaps_release(World *world, const AiContext *ai, Point at);
void powers_tick(Run *run, const AiContext *ai);

/* A life is half as likely as each of the others. */
ModeKind powers_draw(Rng *rng);
