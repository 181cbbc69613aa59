/* Arrows: which way something heads, and where something out of sight lies. */
#pragma once

#include "ui/view/view.h"

/* The nearest of eight. */
uint32_t pointer_arrow(Heading heading);
/* At the edge of the view, on the line from one tile to the other; nothing if `to` is in sight. */
void pointer_draw(const View *view, Point from, Point to, const char *label, Color color);
