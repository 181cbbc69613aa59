/* Floor, lava and walls. */
#pragma once

#include "ui/view/view.h"

void ground_draw(const View *view, Point tile);
