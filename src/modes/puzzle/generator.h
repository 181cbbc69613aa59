/* Makes puzzles by searching for hard layouts. A seed gives the same one on every machine. */
#pragma once

#include "modes/puzzle/draft.h"

/* Its exit leads to the end. It can take a second. */
void generator_make(Map *map, int grade, uint64_t seed);
