/* What the benchmarks share. */
#pragma once

#include "../tests/support/pty.h"
#include "term/clock.h"

void report(const char *what, double figure, const char *unit, const char *target);
/* Sorts them. */
Micros percentile(Micros times[], int count, int percent);

/* The 90th percentile of the time from a key at `keys` until `glyph` moves on `screen`, as its hero
 * paces `steps` to the right and back. `meanwhile` is called all along, and may be NULL. */
double key_delay_ms(Pty *keys, Pty *screen, const char *glyph, int steps, void (*meanwhile)(void));
