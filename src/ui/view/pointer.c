#include "ui/view/pointer.h"

#include "ui/widgets.h"

uint32_t pointer_arrow(Heading heading)
{
    return (uint32_t)U"▶↘↘↘▼↙↙↙◀↖↖↖▲↗↗↗"[heading];
}

/* Twice as fine as the arrows, a heading would make most of them slant. */
static uint32_t arrow_between(Point from, Point to)
{
    const Point gap = {to.x - from.x, to.y - from.y};
    const Vector rough = {abs(gap.x) * 5 > abs(gap.y) * 2 ? gap.x : 0,
                          abs(gap.y) * 5 > abs(gap.x) * 2 ? gap.y : 0};
    return pointer_arrow(heading_of((Vector){rough.x * FIXED_ONE, rough.y * FIXED_ONE}));
}

void pointer_draw(const View *view, Point from, Point to, const char *label, Color color)
{
    const Point start = view_middle_of(view, from);
    const Point end = view_middle_of(view, to);
    if (rect_contains(view->area, end) || !rect_contains(view->area, start))
        return;
    const int steps = max_int(abs(end.x - start.x), abs(end.y - start.y));
    Point at = start;
    for (int i = 1; i <= steps; i++) {
        const Point next = {start.x + (end.x - start.x) * i / steps,
                            start.y + (end.y - start.y) * i / steps};
        if (!rect_contains(view->area, next))
            break;
        at = next;
    }
    at.x = min_int(at.x, view->area.x + view->area.width - 1 - text_width(label));
    const Style style = style_bold(color, INK_BLACK);
    canvas_put(view->canvas, at, arrow_between(from, to), style);
    canvas_text(view->canvas, (Point){at.x + 1, at.y}, style, label);
}
