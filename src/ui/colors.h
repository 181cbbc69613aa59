/* The colours of everything that is not the map. */
#pragma once

#include "term/canvas.h"

enum {
    INK_BLACK = COLOR_TRUE_BLACK,
    INK_CARD = 233,
    INK_BAR = 235,
    INK_RULE = 239,
    INK_FAINT = 242,
    INK_QUIET = 246,
    INK_TEXT = 252,
    INK_WHITE = 231,
    INK_TITLE = 222,
    INK_GOLD = 220,
    INK_EMBER = 208,
    INK_HEART = 197,
    INK_LOSS = 203,
    INK_GOOD = 120,
};

static inline Style style_of(Color fg, Color bg)
{
    return (Style){fg, bg, false};
}

static inline Style style_bold(Color fg, Color bg)
{
    return (Style){fg, bg, true};
}
