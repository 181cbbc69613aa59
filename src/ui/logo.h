/* The game's name, large. */
#pragma once

#include "term/canvas.h"

enum { LOGO_WIDTH = 61, LOGO_HEIGHT = 8 };

/* In the middle of `area`. */
void logo_draw(Canvas *canvas, Rect area, bool unicode);
