/* The whole room in a few rows of the panel, with its exits and heroes. */
#pragma once

#include "ui/view/view.h"

enum { MINIMAP_CAVE_COLOR = 214 };

/* Returns the rows used. */
int minimap_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render);
