#include "term/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void canvas_resize(Canvas *canvas, int width, int height)
{
    free(canvas->cells);
    *canvas = (Canvas){.width = width,
                       .height = height,
                       .cells = allocate((size_t)width * (size_t)height, sizeof(Cell))};
    canvas->clip = canvas_bounds(canvas);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    canvas->clip = canvas_bounds(canvas);
    canvas->pane_count = 0;
    const Cell blank = {' ', {COLOR_TRUE_BLACK, COLOR_TRUE_BLACK, false}};
    Cell *const end = canvas->cells + (ptrdiff_t)canvas->width * canvas->height;
    for (Cell *cell = canvas->cells; cell < end; cell++)
        *cell = blank;
}

void canvas_clip(Canvas *canvas, Rect rect)
{
    canvas->clip = rect_overlap(rect, canvas_bounds(canvas));
}

void canvas_note_pane(Canvas *canvas, Pane pane)
{
    pane.area = rect_overlap(pane.area, canvas_bounds(canvas));
    if (canvas->pane_count < MAX_PANES)
        canvas->panes[canvas->pane_count++] = pane;
}

void canvas_put(Canvas *canvas, Point at, uint32_t glyph, Style style)
{
    Cell *cell = canvas_cell(canvas, at);
    if (!cell)
        return;
    /* Covering half of a wide character blanks the other half. */
    if (cell->glyph == 0 && at.x > 0)
        cell[-1].glyph = ' ';
    if (at.x + 1 < canvas->width && cell[1].glyph == 0)
        cell[1].glyph = ' ';
    *cell = (Cell){glyph, style};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style)
{
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height && rect.width > 0; y++) {
        /* Only the ends can cut a wide character. */
        canvas_put(canvas, (Point){rect.x, y}, glyph, style);
        canvas_put(canvas, (Point){rect.x + rect.width - 1, y}, glyph, style);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas->cells[y * canvas->width + x] = (Cell){glyph, style};
    }
}

int canvas_text(Canvas *canvas, Point at, Style style, const char *text)
{
    while (*text) {
        const uint32_t glyph = text_next(&text);
        const int width = text_char_width(glyph);
        const Point second = {at.x + 1, at.y};
        if (width == 1) {
            canvas_put(canvas, at, glyph, style);
        } else if (width == 2 && canvas_cell(canvas, at) && canvas_cell(canvas, second)) {
            canvas_put(canvas, second, ' ', style);
            canvas_put(canvas, at, glyph, style);
            canvas_cell(canvas, second)->glyph = 0;
        }
        at.x += width;
    }
    return at.x;
}

int canvas_format(Canvas *canvas, Point at, Style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}
