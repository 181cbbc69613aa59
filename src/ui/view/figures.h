/* Heroes, creatures and their hooks. */
#pragma once

#include "ui/view/view.h"

void figures_draw(const View *view);

uint32_t figures_glyph(const Kind *kind, bool unicode);

/* The player's best run, faintly. */
void figures_draw_ghost(const View *view, Point tile);
