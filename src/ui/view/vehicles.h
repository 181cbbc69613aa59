/* The cart and the skiffs, drawn so that the heading is never in doubt. */
#pragma once

#include "ui/view/view.h"

/* `glyph` rides behind the arrow. A hero's also gets its hook and a dotted line ahead. */
void vehicles_draw(const View *view, ActorId id, const char *sprite, uint32_t glyph);
/* A row of the panel, as a bar. */
void vehicles_draw_throttle(Canvas *canvas, Rect row, const Body *body, int notches);
