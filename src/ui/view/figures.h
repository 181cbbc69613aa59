/* Heroes, creatures and their hooks. */
#pragma once

#include "ui/view/view.h"

void figures_draw(const View *view);

/* The cell of an actor's glyph, which may be half-way between two tiles. */
Point figures_cell(const View *view, const Actor *actor);

uint32_t figures_glyph(const Kind *kind, bool unicode);
