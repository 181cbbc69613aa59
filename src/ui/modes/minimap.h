/* The whole room in a few rows of the panel, with its exits and heroes. */
#pragma once

#include "ui/view/view.h"

#define MINIMAP_CAVE_COLOR COLOR(0x62d894, 78)

/* Returns the rows used. */
int minimap_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render);
