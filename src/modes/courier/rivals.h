/* The computer's skiffs in the race. They burn fuel and swing as a hero's does, but take no harm.
 */
#pragma once

#include "modes/courier/courier.h"

/* Its speed, as a percentage of a hero's. */
int rivals_pace(const Run *run, const Actor *rival);

/* Those that are not yet in the air. */
void rivals_launch(Run *run, const AiContext *ai);
void rivals_tick(Run *run, const AiContext *ai);
