#include "term/scroller.h"

#include <curses.h>
#include <string.h>

#include "term/curses_cell.h"
#include "term/scroll.h"
#include "term/sequences.h"

static const Cell unknown = {.glyph = GLYPH_UNKNOWN};

/* The standard sequences are written directly, since they have shorter forms than terminfo's. */
static bool is_standard(const char *capability)
{
    const char *text = tigetstr(capability);
    return text && strncmp(text, "\033[", 2) == 0;
}

static void shift_window(WINDOW *window, Shift shift)
{
    const Rect area = shift.area;
    for (int i = abs(shift.by.y); shift.by.y && i < area.height; i++) {
        const int y = shift.by.y > 0 ? area.y + area.height - 1 - i : area.y + i;
        copywin(window, window, y, area.x, y + shift.by.y, area.x, y + shift.by.y,
                area.x + area.width - 1, FALSE);
    }
    const int last = area.x + area.width - 1;
    for (int i = 0; i < abs(shift.by.x); i++) {
        mvwdelch(window, area.y, shift.by.x < 0 ? area.x : last);
        mvwinsch(window, area.y, shift.by.x < 0 ? last : area.x, ' ');
    }
}

static void record(const Display *display, Canvas *shown, Shift shift, Cell filler)
{
    shift_apply(shift, shown, filler);
    const Rect vacated = shift_vacated(shift);
    shift_window(stdscr, shift);
    for (int y = vacated.y; y < vacated.y + vacated.height; y++)
        curses_cell_put(stdscr, display, (Point){vacated.x, y}, &filler, vacated.width);
    /* Curses must forget what the rows were, or it would find them moved and scroll them again. */
    const Rect area = shift.area;
    wredrawln(stdscr, area.y, area.height);
    copywin(stdscr, curscr, area.y, 0, area.y, 0, area.y + area.height - 1, shown->width - 1,
            FALSE);
}

static void set_margins(Rect area, Bytes *out)
{
    bytes_format(out, MARGINS_ON "\033[%d;%ds", area.x + 1, area.x + area.width);
}

/* Some terminals show a frame half drawn, and their own background may be white. */
static void set_background(const Display *display, Color color, Bytes *out)
{
    if (display->depth >= DEPTH_256)
        bytes_format(out, "\033[48;5;%um", palette_indexed(color));
}

static void scroll_rows(const Display *display, Canvas *shown, const PaneMove *move, Bytes *out)
{
    const Shift shift = scroll_plan_rows(move);
    const Rect band = shift.area;
    if (band.height == 0)
        return;
    set_background(display, COLOR_TRUE_BLACK, out);
    bytes_format(out, "\033[%d;%dr", band.y + 1, band.y + band.height);
    if (move->has_margins)
        set_margins(band, out);
    sequence_place_cursor((Point){band.x, shift.by.y > 0 ? band.y : band.y + band.height - 1}, out);
    for (int i = 0; i < abs(shift.by.y); i++)
        bytes_append_text(out, shift.by.y > 0 ? "\033M" : "\n");
    if (move->has_margins)
        bytes_append_text(out, MARGINS_OFF);
    /* Spelled out, since some emulators keep the old bottom row otherwise. */
    bytes_format(out, "\033[1;%dr", shown->height);
    record(display, shown, shift, unknown);
}

/* Deletes ('P') or inserts ('@') the columns of `edge` in each of its rows that slides. */
static void edit_rows(Rect edge, const bool *slides, char command, Bytes *out)
{
    enum { MOST_LINE_FEEDS = 5 };
    for (int i = 0, cursor = -MOST_LINE_FEEDS - 1; i < edge.height; i++) {
        if (!slides[i])
            continue;
        if (i - cursor > MOST_LINE_FEEDS)
            sequence_place_cursor((Point){edge.x, edge.y + i}, out);
        else
            memset(bytes_extend(out, (size_t)(i - cursor)), '\n', (size_t)(i - cursor));
        cursor = i;
        if (edge.width == 1)
            bytes_format(out, "\033[%c", command);
        else
            bytes_format(out, "\033[%d%c", edge.width, command);
    }
}

/* A blank in the background that most of those cells are about to have, if there is a majority. */
static Cell usual_blank(const Canvas *wanted, Rect edge)
{
    Cell blank = {.glyph = ' '};
    for (int y = edge.y, lead = 0; y < edge.y + edge.height; y++) {
        const Color bg = wanted->cells[y * wanted->width + edge.x].style.bg;
        blank.style.bg = lead == 0 ? bg : blank.style.bg;
        lead += bg == blank.style.bg ? 1 : -1;
    }
    return blank;
}

static void send_slides(const PaneMove *move, const bool *slides, Bytes *out)
{
    const Rect coming = shift_vacated((Shift){move->area, {move->by.x, 0}});
    const Rect going = shift_vacated((Shift){move->area, {-move->by.x, 0}});
    if (move->has_margins) {
        set_margins(move->area, out);
        edit_rows(move->by.x < 0 ? going : coming, slides, move->by.x < 0 ? 'P' : '@', out);
        bytes_append_text(out, MARGINS_OFF);
    } else {
        /* Inserting at one edge puts back what deleting at the other moved beyond the pane. */
        edit_rows(going, slides, 'P', out);
        edit_rows(coming, slides, '@', out);
    }
}

static void slide_rows(const Display *display, Canvas *shown, const PaneMove *move, Bytes *out)
{
    const Rect area = move->area;
    const Rect coming = shift_vacated((Shift){area, {move->by.x, 0}});
    const bool inserts_color = display->depth == DEPTH_256 && tigetflag("bce") > 0;
    const Cell filler = inserts_color ? usual_blank(move->wanted, coming) : unknown;
    bool *slides = allocate((size_t)area.height, sizeof(bool));
    bool any = false;
    for (int i = 0; i < area.height; i++) {
        slides[i] = scroll_suits_row(move, area.y + i);
        any |= slides[i];
        if (slides[i])
            record(display, shown, (Shift){{area.x, area.y + i, area.width, 1}, {move->by.x, 0}},
                   filler);
    }
    if (any) {
        set_background(display, inserts_color ? filler.style.bg : COLOR_TRUE_BLACK, out);
        send_slides(move, slides, out);
    }
    free(slides);
}

void scroller_follow(const Display *display, Canvas *shown, const Canvas *wanted, Bytes *out)
{
    const size_t length_before = out->length;
    for (int i = 0; i < min_int(shown->pane_count, wanted->pane_count); i++) {
        const Pane before = shown->panes[i];
        const Pane now = wanted->panes[i];
        PaneMove move = {shown,
                         wanted,
                         now.area,
                         {now.origin.x - before.origin.x, now.origin.y - before.origin.y},
                         display->has_margins};
        if (abs(move.by.x) >= now.area.width || !is_standard("dch") || !is_standard("ich"))
            move.by.x = 0;
        if (move.by.y && is_standard("csr"))
            scroll_rows(display, shown, &move, out);
        if (move.by.x)
            slide_rows(display, shown, &move, out);
    }
    if (out->length > length_before && display->depth >= DEPTH_256)
        bytes_append_text(out, "\033[m");
}
