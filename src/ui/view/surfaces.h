/* How each kind of ground looks where there are 256 colours or more. */
#pragma once

#include "ui/view/tile_paint.h"

/* NULL for void. */
Painter *surface_painter(Tile ground);
