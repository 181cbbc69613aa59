/* The built-in lines of data/lines.json: a set for each voice and occasion. */
#pragma once

#include "base/problem.h"
#include "base/rng.h"

typedef struct Lines Lines;

Lines *lines_load(Problem *problem);
void lines_free(Lines *lines);

/* A line not heard since its set was last used up, or NULL if there is no such set. */
const char *lines_draw(Lines *lines, const char *voice, const char *occasion, Rng *rng);
