/* The shapes of chambers, and what is on their floors. */
#pragma once

#include "modes/wilds/floor_plan.h"

void chamber_carve(Plan *plan, Chamber *chamber);

/* Once the ways through it are dug. */
void chamber_furnish(Plan *plan, const Chamber *chamber);
