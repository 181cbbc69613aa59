/* How the play screen is divided. */
#pragma once

#include "term/canvas.h"

typedef struct {
    Rect top, map, panel, bottom;
} Layout;

/* At 80 x 24 the map gets 27 tiles and a column to spare; the panel grows only with what the map
 * does not need. */
static inline Layout layout_of(const Canvas *canvas)
{
    enum { NARROWEST = 25, WIDEST = 44, SINGLE_MAP = 55, DOUBLE_MAP = 109 };
    const bool doubles = canvas->width >= DOUBLE_MAP + NARROWEST;
    const int spare = canvas->width - NARROWEST - (doubles ? DOUBLE_MAP : SINGLE_MAP);
    const int panel = clamp_int(NARROWEST + spare / 2, NARROWEST, WIDEST);
    const int rows = canvas->height - 2;
    return (Layout){
        .top = {0, 0, canvas->width, 1},
        .map = {0, 1, canvas->width - panel, rows},
        .panel = {canvas->width - panel, 1, panel, rows},
        .bottom = {0, canvas->height - 1, canvas->width, 1},
    };
}
