#include "ui/view/view.h"

#include "term/palette.h"

void view_mark(const View *view, Point cell, uint32_t glyph, Color color)
{
    const Cell *ground = canvas_cell(view->canvas, cell);
    if (ground)
        canvas_put(view->canvas, cell, glyph,
                   style_bold(palette_readable(color, ground->style.bg), ground->style.bg));
}

void view_marks(const View *view, Point cell, const char *glyphs, Color color)
{
    for (; *glyphs; cell.x++) {
        const uint32_t glyph = text_next(&glyphs);
        if (glyph != ' ')
            view_mark(view, cell, glyph, color);
    }
}

void view_tint(const View *view, Point cell, Color color)
{
    const int columns = TILE_COLUMNS * view->scale;
    for (int i = 0; view->render.painted && i < columns * view->scale; i++) {
        Cell *ground =
            canvas_cell(view->canvas, (Point){cell.x + i % columns, cell.y + i / columns});
        if (ground)
            ground->style.bg = color;
    }
}
