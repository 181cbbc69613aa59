/* Control sequences: where one ends, and those that terminfo has no names for. A terminal ignores
 * those it does not know. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/bytes.h"
#include "base/point.h"

/* Of the escape sequence that `text` begins with, or 1 for any other byte. */
static inline size_t sequence_length(const char *text)
{
    if (text[0] != '\033' || !text[1])
        return 1;
    const bool is_csi = text[1] == '[';
    size_t length = is_csi ? 2 : 1;
    while (text[length] && text[length] < (is_csi ? '@' : '0'))
        length++;
    return text[length] ? length + 1 : length;
}

static inline void sequence_place_cursor(Point to, Bytes *out)
{
    if (to.x == 0)
        bytes_format(out, "\033[%dH", to.y + 1);
    else
        bytes_format(out, "\033[%d;%dH", to.y + 1, to.x + 1);
}

#define DEVICE_QUERY "\033[c"
#define CURSOR_QUERY "\033[6n"

/* A character of ambiguous width in the top left corner. A cursor query then shows its width. */
#define WIDTH_SAMPLE "\033[H◆"

/* Sets the colour 1, 2, 3 and asks what is set. Some terminals print the question. */
#define COLOR_QUERY "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

/* The kitty keyboard protocol, with releases and US key positions. */
#define KEYBOARD_QUERY "\033[?u"
#define KEYBOARD_ON "\033[>15u"
#define KEYBOARD_OFF "\033[<u"

/* Focus, brackets around pasted text, and the mouse, whose wheel would otherwise send arrows. */
#define REPORTS_ON "\033[?1004h\033[?2004h\033[?1000h\033[?1006h"
#define REPORTS_OFF "\033[?1006l\033[?1000l\033[?2004l\033[?1004l"

/* Left and right margins, which let part of each row scroll. Some terminals print the question. */
#define MARGINS_QUERY "\033[?69$p"
#define MARGINS_ON "\033[?69h"
#define MARGINS_OFF "\033[?69l"
#define SCROLL_WHOLE_SCREEN "\033[r"

/* Around a frame, against tearing. */
#define HOLD_PICTURE "\033[?2026h"
#define SHOW_PICTURE "\033[?2026l"
