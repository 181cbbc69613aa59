/* Has the terminal shift the panes that moved. Curses cannot find such moves itself, since it looks
 * only for whole lines. */
#pragma once

#include "base/bytes.h"
#include "term/canvas.h"
#include "term/display.h"

/* Appends the bytes that bring `shown` nearer to `wanted`, and changes it and curses' idea of the
 * screen to match. They leave the cursor anywhere. */
void scroller_follow(const Display *display, Canvas *shown, const Canvas *wanted, Bytes *out);
