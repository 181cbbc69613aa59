#include "ui/view/pixels.h"

#include "term/palette.h"

/* By a bit for each quarter that is inked. */
static const uint32_t blocks[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

void pixels_read(const Cell *cell, Color quarters[4])
{
    int shape = cell->glyph >= U'▀' ? 15 : 0;
    while (shape > 0 && blocks[shape] != cell->glyph)
        shape--;
    for (int i = 0; i < 4; i++)
        quarters[i] = shape >> i & 1 ? cell->style.fg : cell->style.bg;
}

static int color_gap(Color a, Color b)
{
    if (a == b)
        return 0;
    const Rgb first = palette_rgb(a);
    const Rgb second = palette_rgb(b);
    return abs(first.red - second.red) + abs(first.green - second.green) +
           abs(first.blue - second.blue);
}

void pixels_write(Canvas *canvas, Point cell, const Color quarters[4])
{
    Style style = {quarters[0], quarters[0], false};
    int widest = 0;
    for (int a = 0; a < 4; a++) {
        for (int b = a + 1; b < 4; b++) {
            const int gap = color_gap(quarters[a], quarters[b]);
            style = gap > widest ? (Style){quarters[a], quarters[b], false} : style;
            widest = max_int(widest, gap);
        }
    }
    int shape = 0;
    for (int i = 0; i < 4; i++)
        shape |= (color_gap(quarters[i], style.fg) < color_gap(quarters[i], style.bg)) << i;
    canvas_put(canvas, cell, blocks[shape], style);
}

static void set_some(Canvas *canvas, Place place, int first, int last, Color color)
{
    const int half = place.y & 1;
    const Point at = {place.x, (place.y - half) / 2};
    const Cell *cell = canvas_cell(canvas, at);
    if (!cell)
        return;
    Color quarters[4];
    pixels_read(cell, quarters);
    quarters[2 * half + first] = quarters[2 * half + last] = color;
    pixels_write(canvas, at, quarters);
}

void pixels_fill_half(Canvas *canvas, Place place, Color color)
{
    set_some(canvas, place, 0, 1, color);
}

void pixels_set(Canvas *canvas, Place place, bool is_right, Color color)
{
    set_some(canvas, place, is_right, is_right, color);
}
