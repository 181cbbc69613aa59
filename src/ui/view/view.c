#include "ui/view/view.h"

#include "term/palette.h"
#include "ui/view/pixels.h"

static int floor_divided(int value, int by)
{
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

Point view_tile_at(const View *view, Point cell)
{
    return (Point){floor_divided(cell.x - view->origin.x, (int)view->size),
                   floor_divided(2 * cell.y - view->origin.y, (int)view->size)};
}

void view_mark(const View *view, Point cell, uint32_t glyph, Color color)
{
    const Cell *ground = canvas_cell(view->canvas, cell);
    if (!ground)
        return;
    const Color bg = ground->style.bg;
    const Color fg = palette_readable(color, bg);
    /* Bold black is grey on terminals of few colours. */
    canvas_put(
        view->canvas, cell, glyph,
        (Style){fg, bg, view->render.painted || palette_brightness(fg) > palette_brightness(bg)});
}

void view_marks(const View *view, Point cell, const char *glyphs, Color color)
{
    for (; *glyphs; cell.x++) {
        const uint32_t glyph = text_next(&glyphs);
        if (glyph != ' ')
            view_mark(view, cell, glyph, color);
    }
}

static Color glowing(Color ground, Color color, int part)
{
    return part == 256
               ? color
               : palette_of(rgb_mixed(palette_rgb(ground), palette_rgb(color), part), color);
}

static void cover(const View *view, Place place, Color color, int part, bool keeps_glyphs)
{
    const int size = (int)view->size;
    for (int y = place.y; y < place.y + size;) {
        const bool is_whole = !(y & 1) && y + 1 < place.y + size;
        for (int x = place.x; x < place.x + size; x++) {
            const Point at = {x, floor_divided(y, 2)};
            const Cell *cell = canvas_cell(view->canvas, at);
            if (!cell)
                continue;
            Color quarters[4];
            pixels_read(cell, quarters);
            const Color shown = glowing(quarters[2 * (y & 1)], color, part);
            const bool is_text =
                keeps_glyphs && quarters[0] == cell->style.bg && quarters[2] == cell->style.bg;
            if (is_whole)
                canvas_put(view->canvas, at, is_text ? cell->glyph : ' ',
                           (Style){cell->style.fg, shown, cell->style.bold});
            else
                pixels_fill_half(view->canvas, (Place){x, y}, shown);
        }
        y += 1 + is_whole;
    }
}

void view_tint(const View *view, Place place, Color color)
{
    if (view->render.painted)
        cover(view, place, color, 256, true);
}

void view_fill(const View *view, Place place, Color color)
{
    cover(view, place, color, 256, false);
}

void view_glow(const View *view, Place place, Color color, int part)
{
    cover(view, place, color, view->render.true_color ? part : 256, false);
}
