/* Marks on the ground that tell the player what is about to happen: where the hook would land,
 * where an attack will pass, and the hint. */
#pragma once

#include "ui/view/view.h"

void guides_draw(const View *view);

/* Apart, so that no effect can cover them. */
void guides_draw_dangers(const View *view);

/* The mark of each hint, over whoever overhangs its tile. */
void guides_draw_hint_marks(const View *view);
