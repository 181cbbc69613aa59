#include "ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "term/palette.h"
#include "world/rules.h"

ClockText clock_seconds(Tick ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    ClockText clock;
    snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

ClockText clock_tenths(Tick ticks)
{
    ClockText clock;
    snprintf(clock.text, sizeof clock.text, "%.16s.%d", clock_seconds(ticks).text,
             ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return clock;
}

ClockText clock_hundredths(int hundredths)
{
    ClockText clock;
    snprintf(clock.text, sizeof clock.text, "%.16s.%02d",
             clock_seconds(hundredths / 100 * TICKS_PER_SECOND).text, hundredths % 100);
    return clock;
}

void draw_centered(Canvas *canvas, Rect area, Style style, const char *text)
{
    const int indent = max_int(0, (area.width - text_width(text)) / 2);
    draw_truncated(canvas, (Point){area.x + indent, area.y}, area.width, style, text);
}

void draw_right_aligned(Canvas *canvas, Point end, Style style, const char *text)
{
    canvas_text(canvas, (Point){end.x - text_width(text), end.y}, style, text);
}

int draw_truncated(Canvas *canvas, Point at, int width, Style style, const char *text)
{
    if (text_width(text) <= width)
        return canvas_text(canvas, at, style, text);
    const char *end = text;
    for (const char *next = text; *next && (width -= text_char_width(text_next(&next))) > 0;)
        end = next;
    return canvas_format(canvas, at, style, "%.*s…", (int)(end - text), text);
}

int draw_wrapped(Canvas *canvas, Rect area, Align align, Style style, const char *text)
{
    int row = 0;
    for (; *text && row < area.height; row++) {
        const char *start = text;
        char line[512];
        snprintf(line, sizeof line, "%.*s", (int)text_wrap(&text, area.width), start);
        if (align == ALIGN_CENTER)
            draw_centered(canvas, rect_row(area, row), style, line);
        else
            canvas_text(canvas, (Point){area.x, area.y + row}, style, line);
    }
    return row;
}

void draw_frame(Canvas *canvas, Rect card, Style edge)
{
    const int right = card.x + card.width - 1;
    const int bottom = card.y + card.height - 1;
    canvas_fill(canvas, card, U'│', edge);
    canvas_fill(canvas, rect_inset(card, 1, 0), U'─', edge);
    canvas_fill(canvas, rect_inset(card, 1, 1), ' ', edge);
    canvas_put(canvas, rect_corner(card), U'╭', edge);
    canvas_put(canvas, (Point){right, card.y}, U'╮', edge);
    canvas_put(canvas, (Point){card.x, bottom}, U'╰', edge);
    canvas_put(canvas, (Point){right, bottom}, U'╯', edge);
}

Rect draw_card(Canvas *canvas, Rect card, const char *title)
{
    /* It may be centred on a map narrower than itself. */
    card.x = max_int(0, card.x);
    draw_frame(canvas, card, style_of(COLOR(0x9a7c50, 137), INK_CARD));
    if (title) {
        char padded[160];
        text_format(padded, sizeof padded, " %s ", title);
        draw_centered(canvas, rect_inset(card, 2, 0), style_bold(INK_TITLE, INK_CARD), padded);
    }
    return rect_inset(card, 3, 1);
}

void draw_banner(Canvas *canvas, Rect area, Color color, const char *text)
{
    const Rect foot = rect_below(area, area.height - min_int(3, text_line_count(text, area.width)));
    canvas_fill(canvas, foot, ' ', style_of(INK_BLACK, color));
    draw_wrapped(canvas, foot, ALIGN_CENTER, style_of(INK_BLACK, color), text);
}

void draw_hearts(Canvas *canvas, Point at, Color bg, int lives)
{
    for (int i = 0; i < MAX_LIVES; i++)
        canvas_put(canvas, (Point){at.x + i, at.y}, i < lives ? U'♥' : U'♡',
                   style_of(i < lives ? INK_HEART : INK_RULE, bg));
}

int draw_key_hint(Canvas *canvas, Point at, Style key_style, const char *key, const char *action)
{
    at.x = canvas_text(canvas, at, key_style, key) + 1;
    return canvas_text(canvas, at, style_of(INK_QUIET, key_style.bg), action) + 2;
}

void draw_gauge(Canvas *canvas, Rect area, Gauge gauge)
{
    enum { LABEL_WIDTH = 9 };
    canvas_text(canvas, rect_corner(area), style_of(INK_QUIET, INK_BLACK), gauge.label);
    Rect bar = {area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, 1};
    canvas_fill(canvas, bar, U'·', style_of(INK_RULE, INK_BLACK));
    bar.width = (bar.width * clamp_int(gauge.part, 0, gauge.whole) + gauge.whole - 1) / gauge.whole;
    canvas_fill(canvas, bar, U'■', style_of(gauge.color, INK_BLACK));
}

void draw_reading(Canvas *canvas, Rect area, const char *label, Color color, const char *format,
                  ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    canvas_text(canvas, rect_corner(area), style_of(INK_QUIET, INK_BLACK), label);
    draw_right_aligned(canvas, (Point){area.x + area.width, area.y}, style_bold(color, INK_BLACK),
                       value);
}

/* The 256 colours have few dark hues but many greys, so there it turns to grey. */
static Color faded(Color color, int percent)
{
    enum { DARKEST_GREY = 232, GREYS = 24 };
    return palette_of(
        rgb_mixed(palette_rgb(INK_BLACK), palette_rgb(color), percent * 256 / 100),
        (Color)(DARKEST_GREY + palette_brightness(color) * percent / 100 * GREYS / 256));
}

void draw_fade(Canvas *canvas, Rect area, int percent)
{
    for (int i = 0; percent < 100 && i < area.width * area.height; i++) {
        Cell *cell = canvas_cell(canvas, (Point){area.x + i % area.width, area.y + i / area.width});
        if (cell)
            cell->style = style_of(faded(cell->style.fg, percent), faded(cell->style.bg, percent));
    }
}
