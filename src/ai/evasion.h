/* Getting past sentinels, which cannot be fought but can be foreseen. */
#pragma once

#include "ai/tactics.h"

/* The steps from a hero to the nearest; UNREACHABLE if there is none to reckon with. */
int evasion_nearest(const World *world, Point hero);

/* The first command of the quickest way to `goal` on which none of them, and no vent, catches the
 * hero. It may be to wait. False if it sees no such way. */
bool evasion_command(const AiContext *ai, const Tactics *tactics, Point goal, Command *command);
