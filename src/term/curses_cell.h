/* A cell of the canvas as curses takes it, with only the glyphs and colours the terminal has. */
#pragma once

#include <curses.h>

#include "term/canvas.h"
#include "term/display.h"
#include "term/palette.h"

/* Drops what would not show, so that cells which look the same are equal. */
static inline void cell_reduce(Cell *cell, ColorDepth depth)
{
    const Style style = cell->style;
    if (depth == DEPTH_256)
        cell->style = (Style){palette_indexed(style.fg), palette_indexed(style.bg), style.bold};
    if (depth >= DEPTH_256 && cell->glyph == ' ')
        cell->style = (Style){.bg = cell->style.bg};
}

/* Returns the colour pair it took. */
int curses_cell_put(WINDOW *window, const Display *display, Point at, const Cell *cell);
