/* What a pilot is shown without looking away from the skiff. */
#pragma once

#include "ui/view/view.h"
#include "ui/widgets.h"

#define COLOR_FUEL COLOR(0xd8964c, 179)

/* The swing that is coming: its arc, and the lines along which to let go. */
void courier_marks_draw_line(const View *view);

/* Pointers to what is out of sight, the verdict on a release, and the last split. */
void courier_marks_draw_notices(const View *view);

/* As "+0.35" or "-1.20". */
ClockText courier_gap_text(Tick gap);
