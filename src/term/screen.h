/* Curses, as a means of turning canvases into bytes. It never sees the real terminal, where a
 * stalled link would block it. */
#pragma once

#include "base/bytes.h"
#include "base/problem.h"
#include "term/canvas.h"
#include "term/display.h"

typedef struct Screen Screen;

/* NULL, with a problem, if the terminal named by TERM cannot show the game. */
Screen *screen_open(ColorChoice colors, Problem *problem);
void screen_close(Screen *screen);

/* These three describe the open screen, since curses has only one at a time. */

/* Settles `utf8`, `unicode` and `depth`. Call `screen_restart` next. */
void screen_choose(Display *display, GlyphChoice glyphs);

/* The bytes that take the terminal over, and that hand it back. */
void screen_enter_bytes(Bytes *out);
void screen_leave_bytes(Bytes *out);

/* Forgets what is shown: the next frame is drawn whole, for this display. */
void screen_restart(Screen *screen, const Display *display);

/* Appends what turns the last frame into this one, which has the display's size. */
void screen_render(Screen *screen, const Canvas *canvas, Bytes *out);
