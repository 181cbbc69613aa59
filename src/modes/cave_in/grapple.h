/* The climber's hook. It bites on a block or a wall, flings her past a ring, and catches a block in
 * the air: one overhead shatters and flings her high, and one beside her stays as a foothold. */
#pragma once

#include "modes/cave_in/cave_in.h"

void grapple_fire(Run *run, const AiContext *ai, Direction direction);
/* Call whenever she is due, until the hook is in. */
void grapple_wind_in(Run *run);
