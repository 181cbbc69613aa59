/* What the glyphs mean, drawn by the code that draws the room. */
#pragma once

#include "ui/view/view.h"

void legend_draw(Canvas *canvas, Rect area, const Bestiary *bestiary, const Sprites *sprites,
                 Look look);
