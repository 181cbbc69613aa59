/* The climber's hook. It bites on a block or a wall, flings her past a ring, and catches a block in
 * the air: one overhead shatters and flings her high, and one beside her stays as a foothold. */
#pragma once

#include "modes/cave_in/cave_in.h"

void grapple_fire(Run *run, const AiContext *ai, Direction direction);
/* Call whenever she is due, until the hook is in. */
void grapple_wind_in(Run *run);

/* A block caught overhead flings her this many rows above it. */
enum { CATCH_ROWS = 5 };

/* Of a block above her: whether she can hook it now, and whether that takes her through the roof.
 */
bool grapple_reaches(const World *world, const Actor *block);
bool grapple_would_clear_roof(const Run *run, const Actor *block);
