/* Drawing in parts of cells. A pixel is a quarter of one: half a column by half a row. */
#pragma once

#include "ui/view/place.h"

/* The colours of a cell's quarters, in reading order. Any glyph but a block counts as its
 * background. */
void pixels_read(const Cell *cell, Color quarters[4]);

/* A cell can show only two of them: the two furthest apart. */
void pixels_write(Canvas *canvas, Point cell, const Color quarters[4]);

/* Both pixels of one half of a cell. */
void pixels_fill_half(Canvas *canvas, Place place, Color color);

/* One of them. */
void pixels_set(Canvas *canvas, Place place, bool is_right, Color color);
