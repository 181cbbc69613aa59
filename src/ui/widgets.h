/* Small pieces of drawing that many screens share. */
#pragma once

#include "base/tick.h"
#include "ui/colors.h"

typedef struct {
    char text[24];
} ClockText;

/* "1:05", "1:05.3" and "1:05.35". */
ClockText clock_seconds(Tick ticks);
ClockText clock_tenths(Tick ticks);
ClockText clock_hundredths(int hundredths);

/* On the first row of `area`. */
void draw_centered(Canvas *canvas, Rect area, Style style, const char *text);

/* Ending just before `end`. */
void draw_right_aligned(Canvas *canvas, Point end, Style style, const char *text);

/* With an ellipsis if it is wider than `width`. Returns the column after it. */
int draw_truncated(Canvas *canvas, Point at, int width, Style style, const char *text);

typedef enum { ALIGN_LEFT, ALIGN_CENTER } Align;

/* As many lines as `area` has room for; returns how many. */
int draw_wrapped(Canvas *canvas, Rect area, Align align, Style style, const char *text);

/* Blank inside. */
void draw_frame(Canvas *canvas, Rect card, Style edge);

/* A framed card with its title in the top edge. Returns the space inside, less a margin. */
Rect draw_card(Canvas *canvas, Rect card, const char *title);

/* Dark on a bar of that colour, at the foot of `area`, on up to three rows. */
void draw_banner(Canvas *canvas, Rect area, Color color, const char *text);

void draw_hearts(Canvas *canvas, Point at, Color bg, int lives);

/* A label, and a bar that is `part` full of `whole`, on the first row of `area`. */
typedef struct {
    const char *label;
    int part, whole;
    Color color;
} Gauge;

void draw_gauge(Canvas *canvas, Rect area, Gauge gauge);
/* A label at the left of the first row of `area`, and a value at the right. */
void draw_reading(Canvas *canvas, Rect area, const char *label, Color color, const char *format,
                  ...) PRINTF_LIKE(5, 6);
/* Dims what has been drawn to `percent` of its brightness. */
void draw_fade(Canvas *canvas, Rect area, int percent);

/* A key and what it does, as in "X hook". Returns the column after it and a gap. */
int draw_key_hint(Canvas *canvas, Point at, Style key_style, const char *key, const char *action);

/* The row `index` rows into `area`. */
static inline Rect rect_row(Rect area, int index)
{
    return (Rect){area.x, area.y + index, area.width, 1};
}

/* What is left of `area` below its first `rows`. */
static inline Rect rect_below(Rect area, int rows)
{
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

static inline Point rect_corner(Rect area)
{
    return (Point){area.x, area.y};
}
