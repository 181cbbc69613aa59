/* When a pane of the picture moves, finds what the terminal should shift rather than repaint. */
#pragma once

#include "term/canvas.h"

/* In a cell whose contents are not known. No frame has it. */
enum { GLYPH_UNKNOWN = 1 };

/* What is in `area` moves along one axis, and what leaves it is lost. */
typedef struct {
    Rect area;
    Point by;
} Shift;

/* The pane that has moved `by` since `shown` was drawn, across by less than its width. */
typedef struct {
    const Canvas *shown, *wanted;
    Rect area;
    Point by;
    bool has_margins; /* or else whole rows move up and down */
} PaneMove;

/* The rows that are worth shifting up or down. It may have none. */
Shift scroll_plan_rows(const PaneMove *move);

/* Whether that row, as it is now shown, is worth shifting sideways. */
bool scroll_suits_row(const PaneMove *move, int y);

/* The cells that a shift leaves empty. */
Rect shift_vacated(Shift shift);

/* Does to the canvas what the terminal will do. */
void shift_apply(Shift shift, Canvas *canvas, Cell filler);
