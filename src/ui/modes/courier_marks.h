/* What a pilot is shown without looking away from the skiff. */
#pragma once

#include "ui/view/view.h"
#include "ui/widgets.h"

#define COLOR_FUEL COLOR(0xf08c30, 208)

/* The swing that is coming: its arc, and the lines along which to let go. It goes over the other
 * skiffs, and never over the hero's. */
void courier_marks_draw_line(const View *view);

/* Pointers to what is out of sight, the verdict on a release, and the last split. */
void courier_marks_draw_notices(const View *view);

/* As "+0.35" or "-1.20". */
ClockText courier_gap_text(Tick gap);
