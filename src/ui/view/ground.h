/* Floor, walls, lava, water and ice. */
#pragma once

#include "ui/view/view.h"

/* Any tile outside the grid is drawn as lava. */
void ground_draw(const View *view, Point tile);

/* A number, 0 to 255, that holds still and then changes: for only a few tiles in any one beat. */
int ground_shimmer(const View *view, Point tile);
