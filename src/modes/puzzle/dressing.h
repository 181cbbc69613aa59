/* Gives a finished draft its walls, its look and its name. */
#pragma once

#include "modes/puzzle/draft.h"

void dressing_apply(Map *map, const Draft *draft, int grade, Rng *rng);
