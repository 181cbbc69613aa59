/* Curses never moves down with a line feed, which takes one byte where its own moves take five to
 * eight. This filter follows the cursor, and sends each run of moves in its shortest form. */
#pragma once

#include "base/bytes.h"

/* Appends to `out` bytes that paint what `frame` does, on a standard terminal of that width. They
 * may leave the cursor elsewhere. While the frame has a scrolling region set, it may place the
 * cursor only once. */
void move_filter_write(const char *frame, int width, Bytes *out);
