/* A cell of the canvas as curses takes it, with only the glyphs and colours the terminal has. */
#pragma once

#include <curses.h>

#include "term/canvas.h"
#include "term/display.h"
#include "term/palette.h"

/* Drops what would not show, so that cells which look the same are equal. */
static inline Cell cell_reduced(Cell cell, ColorDepth depth)
{
    if (depth == DEPTH_256) {
        cell.style.fg = palette_indexed(cell.style.fg);
        cell.style.bg = palette_indexed(cell.style.bg);
    }
    if (depth >= DEPTH_256 && cell.glyph == ' ')
        cell.style = (Style){.bg = cell.style.bg};
    return cell;
}

/* Writes it `count` times along a row. Returns the colour pair it took. */
int curses_cell_put(WINDOW *window, const Display *display, Point at, const Cell *cell, int count);
