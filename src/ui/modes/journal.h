/* All that the player has met and found in the Wilds, in any run. */
#pragma once

#include "ui/scene.h"

/* The argument says whether a run is in play. */
void journal_choose(Ui *ui, Choice choice);

/* Its picture, what it takes to beat it, and its note. */
void journal_draw_creature(const Ui *ui, Canvas *canvas, Rect area, const Kind *kind);
