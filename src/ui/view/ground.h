/* Floor, walls, lava, water and ice. */
#pragma once

#include "ui/view/view.h"

/* Any tile outside the grid is drawn as lava. */
void ground_draw(const View *view, Point tile);
