/* What stands or lies on the ground: posts, chests, exits and items. */
#pragma once

#include "ui/view/view.h"

void props_draw(const View *view, Point tile);
