/* The terminal as the main loop meets it: wait, take inputs, show a frame. */
#pragma once

#include "base/problem.h"
#include "input/bindings.h"
#include "term/canvas.h"
#include "term/display.h"
#include "term/input.h"
#include "term/watchlist.h"

typedef struct Terminal Terminal;

bool terminal_is_there(Problem *problem);
/* NULL, with a problem, if there is no terminal fit to play on. */
Terminal *terminal_open(GlyphChoice glyphs, ColorChoice colors, Problem *problem);

/* Hands it back as it was found. Waits for replies still on their way, but never for long. */
void terminal_close(Terminal *terminal);

/* Draws with other glyphs from now on. */
void terminal_choose_glyphs(Terminal *terminal, GlyphChoice glyphs);

const Display *terminal_display(const Terminal *terminal);

/* Sleeps until something comes from the terminal, or from the list. `steering` is as for
 * `paste_mark`. */
void terminal_wait(Terminal *terminal, Watchlist *list, const Bindings *steering);

/* False when all that came has been taken. */
bool terminal_next_input(Terminal *terminal, Input *input);

/* When a frame may next be shown; MICROS_NEVER while earlier ones are held up. */
Micros terminal_next_frame(const Terminal *terminal, bool urgent);

/* Whether what the player sees is too old to play by. */
bool terminal_is_behind(const Terminal *terminal);

/* Draw on the blank canvas of the first, then call the second. */
Canvas *terminal_begin_frame(Terminal *terminal);
void terminal_end_frame(Terminal *terminal);

void terminal_ring(Terminal *terminal);
