/* The terminal device: raw, non-blocking, and put back as it was on every way out. */
#pragma once

#include <stddef.h>

#include "base/point.h"

void tty_take(void);

/* Sets the bytes that undo everything sent so far. */
void tty_set_farewell(const char *bytes, size_t length);

/* These two undo `tty_take`, in this order. They never block, do nothing a second time, and are
 * safe in a signal handler. */
void tty_say_farewell(void);
void tty_release(void);

/* Columns and rows. */
Point tty_size(void);
