/* Curses writes a short run of unchanged cells again rather than move over it, and does not count
 * the changes of colour that this takes. This filter moves over them. */
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

/* Appends to `out` bytes that paint what `frame` does, which begins at the top left. `changed` says
 * for each cell, row by row, whether the terminal must be told of it. */
void skip_filter_write(const char *frame, const bool *changed, int width, int height, Bytes *out);
