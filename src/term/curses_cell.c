#include "term/curses_cell.h"

#include <wchar.h>

#include "base/text.h"
#include "term/ascii.h"
#include "term/direct_color.h"
#include "term/palette.h"
#include "term/scroll.h"

static int basic_pair(Style style, ColorDepth depth, attr_t *attributes)
{
    enum { BRIGHT = 8 };
    const int bg = (int)palette_basic(style.bg) & ~BRIGHT;
    int fg = (int)palette_basic(style.fg);
    if (depth == DEPTH_8) {
        if (fg >= BRIGHT)
            *attributes |= fg == BRIGHT ? A_DIM : A_BOLD;
        fg = fg == BRIGHT ? COLOR_WHITE : fg & ~BRIGHT;
    }
    if (fg == bg && !(*attributes & A_BOLD))
        fg = bg == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
    return alloc_pair(fg, bg);
}

static int color_pair(Style style, ColorDepth depth, attr_t *attributes)
{
    switch (depth) {
    case DEPTH_DIRECT:
        return alloc_pair(direct_color_number(style.fg), direct_color_number(style.bg));
    case DEPTH_256:
        return alloc_pair((int)palette_indexed(style.fg), (int)palette_indexed(style.bg));
    case DEPTH_16:
    case DEPTH_8:
        return basic_pair(style, depth, attributes);
    case DEPTH_NONE:
        break;
    }
    if (palette_brightness(style.bg) > max_int(palette_brightness(style.fg), 100))
        *attributes |= A_REVERSE;
    return 0;
}

int curses_cell_put(WINDOW *window, const Display *display, Point at, const Cell *cell, int count)
{
    if (cell->glyph == GLYPH_UNKNOWN) {
        /* Nothing else is underlined, so curses will paint over it. */
        mvwhline(window, at.y, at.x, '?' | A_UNDERLINE, count);
        return 0;
    }
    /* Characters that are wide everywhere fit even where the ambiguous ones do not. */
    const bool keeps_wide = display->utf8;
    const bool unicode = display->unicode || (keeps_wide && text_char_width(cell->glyph) == 2);
    if (keeps_wide && cell->glyph == 0)
        return 0;
    wchar_t glyph[2] = {(wchar_t)(unicode ? cell->glyph : (uint32_t)ascii_for(cell->glyph))};
    if (unicode && wcwidth(glyph[0]) != text_char_width(cell->glyph))
        glyph[0] = L'?';
    attr_t attributes = cell->style.bold ? A_BOLD : A_NORMAL;
    const int pair = max_int(color_pair(cell->style, display->depth, &attributes), 0);
    cchar_t character;
    setcchar(&character, glyph, attributes, 0, &pair);
    if (count > 1)
        mvwhline_set(window, at.y, at.x, &character, count);
    else
        mvwadd_wch(window, at.y, at.x, &character);
    return pair;
}
