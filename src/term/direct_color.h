/* 24-bit colour on a terminal whose own description does not have it. */
#pragma once

#include <stdbool.h>

#include "term/canvas.h"

/* The name of a built-in description with only what all such terminals share. */
#define DIRECT_TERM "hookshot-direct"

/* Lets curses find it, in place of the user's own folder of descriptions. Call it before any thread
 * starts, since it changes the environment. */
void direct_color_install(void);

/* Whether the environment says that the terminal has 24 bits. */
bool direct_color_is_announced(void);

/* The number of a colour's RGB in that description. Those below 256 are xterm's. */
int direct_color_number(Color color);
