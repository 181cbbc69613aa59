/* A frame as a grid of cells. Drawing outside the clip does nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/point.h"
#include "base/util.h"

/* An index into xterm's 256 colours, and above it, if not 0, what to show in its place where there
 * are 24 bits. With fewer than 256, the screen finds the nearest. */
typedef uint32_t Color;

#define COLOR(rgb, index) ((Color)(rgb) << 8 | (index))

/* Not 0, which themes redefine. */
enum { COLOR_TRUE_BLACK = COLOR(0x0b0b10, 16) };

typedef struct {
    Color fg, bg;
    bool bold;
} Style;

typedef struct {
    uint32_t glyph; /* 0 in the second half of a wide character */
    Style style;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

/* A part of the frame that looks onto something larger, so that its contents may move as one. */
typedef struct {
    Rect area;
    Point origin; /* the cell where some fixed point of the contents falls */
} Pane;

enum { MAX_PANES = 4 };

typedef struct {
    int width, height;
    Rect clip;
    Cell *cells;
    Pane panes[MAX_PANES];
    int pane_count;
} Canvas;

static inline bool cells_match(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->style.fg == b->style.fg && a->style.bg == b->style.bg &&
           a->style.bold == b->style.bold;
}

static inline bool rect_contains(Rect rect, Point at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

static inline Rect rect_centered(Rect outer, int width, int height)
{
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

static inline Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, rect.width - 2 * columns,
                  rect.height - 2 * rows};
}

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* NULL outside the clip. */
static inline Cell *canvas_cell(const Canvas *canvas, Point at)
{
    return rect_contains(canvas->clip, at) ? &canvas->cells[at.y * canvas->width + at.x] : NULL;
}

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Blanks it to black and lifts the clip. */
void canvas_clear(Canvas *canvas);
void canvas_clip(Canvas *canvas, Rect rect);

/* Only a hint: the frame looks the same without it. */
void canvas_note_pane(Canvas *canvas, Pane pane);

void canvas_put(Canvas *canvas, Point at, uint32_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style);

/* Each returns the column after the text. */
int canvas_text(Canvas *canvas, Point at, Style style, const char *text);
int canvas_format(Canvas *canvas, Point at, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
