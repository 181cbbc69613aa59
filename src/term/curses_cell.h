/* A cell of the canvas as curses takes it, with only the glyphs and colours the terminal has. */
#pragma once

#include "term/canvas.h"
#include "term/display.h"

/* Drops what would not show, so that cells which look the same are equal. */
static inline Cell cell_reduced(Cell cell, ColorDepth depth)
{
    if (depth == DEPTH_256)
        cell.style = (Style){cell.style.fg & 0xff, cell.style.bg & 0xff, cell.style.bold};
    if (depth >= DEPTH_256 && cell.glyph == ' ')
        cell.style = (Style){.bg = cell.style.bg};
    return cell;
}

/* Writes it in curses' window. Returns the colour pair it took. */
int curses_cell_put(const Display *display, Point at, const Cell *cell);
