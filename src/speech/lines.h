/* The built-in lines of data/lines/: a file for each voice, with a set for each occasion. A voice
 * is read when it first speaks. */
#pragma once

#include "base/rng.h"

typedef struct Lines Lines;

Lines *lines_new(void);
void lines_free(Lines *lines);

/* A line not heard since its set was last used up, or NULL if there is no such set. */
const char *lines_draw(Lines *lines, const char *voice, const char *occasion, Rng *rng);
