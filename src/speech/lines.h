/* The built-in lines of data/lines/: a file for each voice, with sets named "OCCASION" or "OCCASION
 * if CONDITION". A voice is read when it first speaks. */
#pragma once

#include "base/rng.h"
#include "speech/facts.h"

typedef struct Lines Lines;

Lines *lines_new(void);
void lines_free(Lines *lines);

/* Lines heard before now may be heard again. */
void lines_begin_chapter(Lines *lines);

/* One that fits the facts and has not been heard in this chapter, or NULL. One never heard comes
 * first, and one that fits closely is likelier. */
const char *lines_draw(Lines *lines, const char *voice, const char *occasion, const Facts *facts,
                       Rng *rng);
