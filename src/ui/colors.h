/* The colours of everything that is not the map. */
#pragma once

#include "term/canvas.h"

#define INK_BLACK ((Color)COLOR_TRUE_BLACK)
#define INK_CARD COLOR(0x15151d, 233)
#define INK_BAR COLOR(0x1c1c26, 234)
#define INK_RULE COLOR(0x3a3a48, 238)
#define INK_FAINT COLOR(0x6a6a7c, 242)
#define INK_QUIET COLOR(0x9292a4, 246)
#define INK_TEXT COLOR(0xd4d4de, 252)
#define INK_WHITE COLOR(0xfafaff, 231)
#define INK_TITLE COLOR(0xf0d49a, 222)
#define INK_GOLD COLOR(0xf4d860, 221)
#define INK_EMBER COLOR(0xf08a3c, 208)
#define INK_HEART COLOR(0xff4d6d, 204)
#define INK_LOSS COLOR(0xff6a60, 203)
#define INK_GOOD COLOR(0x7fe6a0, 120)

/* Behind whatever can hurt: the brighter for one who is coming for you. */
#define COLOR_DANGER COLOR(0x8e1a38, 125)
#define COLOR_DANGER_NOW COLOR(0xc81e40, 160)

static inline Style style_of(Color fg, Color bg)
{
    return (Style){fg, bg, false};
}

static inline Style style_bold(Color fg, Color bg)
{
    return (Style){fg, bg, true};
}
