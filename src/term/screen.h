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

/* Whether it is worth finding out if the terminal has 24-bit colour. */
bool screen_may_go_direct(const Screen *screen);

/* Whether TERM or COLORTERM says that it has. */
bool screen_expects_direct(const Screen *screen);

/* Takes up that offer, if it can and has not already. If so, call `screen_restart` next. */
bool screen_go_direct(Screen *screen);
ColorDepth screen_depth(const Screen *screen, bool link_bears_direct);

bool screen_may_have_margins(const Screen *screen);

/* Settles `utf8` and `unicode`. Call `screen_restart` next. */
void screen_choose(const Screen *screen, Display *display, GlyphChoice glyphs);

/* The bytes that take the terminal over, and that hand it back. */
void screen_enter_bytes(const Screen *screen, Bytes *out);
void screen_leave_bytes(const Screen *screen, Bytes *out);

/* Forgets what is shown: the next frame is drawn whole, for this display. */
void screen_restart(Screen *screen, const Display *display);

/* Appends what turns the last frame into this one, which has the display's size. It may
 * strip the canvas of what would not show. */
void screen_render(Screen *screen, Canvas *canvas, const Display *display, Bytes *out);
