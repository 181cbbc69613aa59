/* The rock that a room is cut into, wherever the window shows more than the room. */
#pragma once

#include "ui/view/view.h"

void surround_draw(const View *view);
