/* The ground of a course, tile by tile. */
#pragma once

#include "modes/courier/plans.h"

void city_lay(Map *map, const Plan *plan);

/* Floor is a roof where this is true, and grass elsewhere. */
bool city_has_houses(const Plan *plan, Point tile);
