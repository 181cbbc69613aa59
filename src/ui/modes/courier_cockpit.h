/* Courier's instruments and its map, in the panel. */
#pragma once

#include "ui/view/view.h"

/* Returns the rows used. */
int courier_cockpit_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render);

/* "1st" to "7th". */
const char *courier_place_name(int place);
