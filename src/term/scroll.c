#include "term/scroll.h"

#include <limits.h>
#include <string.h>

/* Rough costs in bytes. */
enum { COST_MOVE = 6, COST_COLOR = 11, COST_SLIDE = 9, COST_SCROLL = 24 };

static const Cell unknown = {.glyph = GLYPH_UNKNOWN};

static const Cell *row_of(const Canvas *canvas, int y)
{
    return &canvas->cells[y * canvas->width];
}

static Rect scrolled_row(const PaneMove *move, int y)
{
    return move->has_margins ? (Rect){move->area.x, y, move->area.width, 1}
                             : (Rect){0, y, move->shown->width, 1};
}

/* Of painting row `y` over `old`, once the pane's part of that has moved `dx`. */
static int paint_cost(const PaneMove *move, int y, const Cell *old, int dx)
{
    const Cell *wanted = row_of(move->wanted, y);
    const int left = move->area.x;
    const int right = left + move->area.width;
    Style pen = {0};
    int cost = 0;
    const Rect row = scrolled_row(move, y);
    for (int x = row.x, cursor = -COST_MOVE; x < row.x + row.width; x++) {
        const bool in_pane = x >= left && x < right;
        const int from = in_pane ? x - dx : x;
        const bool is_known = old && (!in_pane || (from >= left && from < right));
        if (cells_match(&wanted[x], is_known ? &old[from] : &unknown))
            continue;
        const Style style = wanted[x].style;
        const bool is_blank = wanted[x].glyph == ' ';
        cost += min_int(x - cursor, COST_MOVE) + (wanted[x].glyph < 0x80 ? 1 : 3) +
                COST_COLOR * ((style.bg != pen.bg) + (!is_blank && style.fg != pen.fg));
        pen = (Style){is_blank ? pen.fg : style.fg, style.bg, false};
        cursor = x + 1;
    }
    return cost;
}

/* Terminals differ in what they do with half of a wide character. */
static int sliding_cost(const PaneMove *move, int y, const Cell *old)
{
    if (!old || move->by.x == 0)
        return INT_MAX;
    for (int x = 0; x < move->shown->width; x++)
        if (old[x].glyph == 0)
            return INT_MAX;
    return COST_SLIDE + paint_cost(move, y, old, move->by.x);
}

static int least_cost(const PaneMove *move, int y, const Cell *old)
{
    return min_int(paint_cost(move, y, old, 0), sliding_cost(move, y, old));
}

bool scroll_suits_row(const PaneMove *move, int y)
{
    const Cell *old = row_of(move->shown, y);
    return sliding_cost(move, y, old) < paint_cost(move, y, old, 0);
}

/* What lies beside the pane may move too and need putting back, so the best band may be a part. */
Shift scroll_plan_rows(const PaneMove *move)
{
    const int step = move->by.y > 0 ? 1 : -1;
    const int distance = abs(move->by.y);
    const int height = move->area.height;
    Shift best = {.by = {0, move->by.y}};
    if (distance == 0 || distance >= height)
        return best;
    /* Rows are counted from the edge that new ones come in by. Each sum is of the rows before. */
    const int edge = step > 0 ? move->area.y : move->area.y + height - 1;
    int *if_emptied = allocate((size_t)height + 1, sizeof(int));
    int most_saved = COST_SCROLL;
    for (int i = 0, first = 0, saved = INT_MIN; i < height; i++) {
        const int y = edge + i * step;
        const int in_place = least_cost(move, y, row_of(move->shown, y));
        if_emptied[i + 1] = if_emptied[i] + in_place - paint_cost(move, y, NULL, 0);
        if (i < distance)
            continue;
        const int afresh = if_emptied[i] - if_emptied[i - distance];
        first = afresh > saved ? i - distance : first;
        saved = max_int(saved, afresh) + in_place -
                least_cost(move, y, row_of(move->shown, y - move->by.y));
        if (saved > most_saved) {
            most_saved = saved;
            best.area = scrolled_row(move, min_int(y, edge + first * step));
            best.area.height = i - first + 1;
        }
    }
    free(if_emptied);
    return best;
}

Rect shift_vacated(Shift shift)
{
    const Rect area = shift.area;
    return (Rect){shift.by.x < 0 ? area.x + area.width + shift.by.x : area.x,
                  shift.by.y < 0 ? area.y + area.height + shift.by.y : area.y,
                  shift.by.x ? abs(shift.by.x) : area.width,
                  shift.by.y ? abs(shift.by.y) : area.height};
}

void shift_apply(Shift shift, Canvas *canvas, Cell filler)
{
    const Rect area = shift.area;
    const Rect kept = rect_overlap(
        area, (Rect){area.x + shift.by.x, area.y + shift.by.y, area.width, area.height});
    for (int i = 0; i < kept.height; i++) {
        const int y = shift.by.y > 0 ? kept.y + kept.height - 1 - i : kept.y + i;
        memmove(canvas_cell(canvas, (Point){kept.x, y}),
                row_of(canvas, y - shift.by.y) + kept.x - shift.by.x,
                (size_t)kept.width * sizeof(Cell));
    }
    const Rect vacated = shift_vacated(shift);
    for (int y = vacated.y; y < vacated.y + vacated.height; y++)
        for (int x = vacated.x; x < vacated.x + vacated.width; x++)
            *canvas_cell(canvas, (Point){x, y}) = filler;
}
