#include "term/screen.h"

#include <ctype.h>
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <string.h>
#include <unistd.h>

#include "system/platform.h"
#include "term/curses_cell.h"
#include "term/direct_color.h"
#include "term/move_filter.h"
#include "term/scroller.h"
#include "term/sequences.h"
#include "term/sgr_filter.h"
#include "term/skip_filter.h"

#define FALLBACK_TERM "xterm-256color"

struct Screen {
    SCREEN *curses; /* for the terminal that TERM names */
    SCREEN *direct; /* takes over from it once 24 bits are on offer */
    ColorDepth named_depth;
    bool has_few_glyphs;
    Bytes entering, leaving;
    FILE *scratch; /* what curses takes for the terminal */
    Display display;
    Canvas shown;
    Canvas drawn;  /* the last frame as it was given, to pass quickly over rows that are the same */
    bool is_blank; /* nothing has been drawn since a restart */
    bool *changed; /* for each cell, in this frame */
    Bytes written, frame, restyled; /* by curses, and before each later filter */
    SgrFilter filter;
    int highest_pair;
};

/* Moves all that curses has written to the end of `out`. */
static void collect(Screen *screen, Bytes *out)
{
    const int descriptor = fileno(screen->scratch);
    const size_t length = (size_t)lseek(descriptor, 0, SEEK_CUR);
    char *bytes = bytes_extend(out, length);
    if (pread(descriptor, bytes, length, 0) != (ssize_t)length)
        *bytes = '\0';
    lseek(descriptor, 0, SEEK_SET);
}

static void discard(Screen *screen)
{
    lseek(fileno(screen->scratch), 0, SEEK_SET);
}

static bool refuses_color(ColorChoice colors)
{
    const char *no_color = getenv("NO_COLOR");
    return colors == COLORING_NEVER || (colors == COLORING_AUTO && no_color && *no_color);
}

static ColorDepth terminal_depth(void)
{
    if (COLORS >= 1 << 24)
        return DEPTH_DIRECT;
    if (COLORS >= 256)
        return DEPTH_256;
    if (COLORS >= 16)
        return DEPTH_16;
    return COLORS >= 8 ? DEPTH_8 : DEPTH_NONE;
}

/* The console's fonts and DEC's terminals lack most of the glyphs, whatever the locale says. */
static bool has_few_glyphs(const char *name)
{
    return strncmp(name, "linux", 5) == 0 ||
           (strncmp(name, "vt", 2) == 0 && isdigit((unsigned char)name[2]));
}

/* Delays, written $<5>, are for terminals long gone. */
static void append_capability(Bytes *out, const char *name)
{
    const char *text = tigetstr(name);
    while (text && *text) {
        const char *delay_end = strncmp(text, "$<", 2) == 0 ? strchr(text, '>') : NULL;
        if (delay_end)
            text = delay_end + 1;
        else
            bytes_append(out, text++, 1);
    }
}

static void note_description(Screen *screen)
{
    screen->named_depth = terminal_depth();
    screen->has_few_glyphs = has_few_glyphs(termname());
    static const char *const entering[] = {"smcup", "civis", "sgr0"};
    for (int i = 0; i < COUNT_OF(entering); i++)
        append_capability(&screen->entering, entering[i]);
    if (COLORS > 0)
        append_capability(&screen->leaving, "op");
    static const char *const leaving[] = {"sgr0", "clear", "smam", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT_OF(leaving); i++)
        append_capability(&screen->leaving, leaving[i]);
}

static void start_curses(Screen *screen, bool in_color)
{
    if (in_color) {
        start_color();
        use_default_colors();
    }
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* Until it has been resumed once, curses makes a system call for each move of the cursor. */
    endwin();
    /* Curses' own opening is dropped: `screen_enter_bytes` can be repeated after a suspend. */
    doupdate();
    discard(screen);
}

Screen *screen_open(ColorChoice colors, Problem *problem)
{
    Screen *screen = allocate(1, sizeof(Screen));
    screen->scratch = platform_open_scratch();
    if (!screen->scratch) {
        (void)FAIL(problem, "cannot make a buffer for the screen: %s", strerror(errno));
        free(screen);
        return NULL;
    }

    setenv("NCURSES_NO_PADDING", "1", 0);
    const char *name = getenv("TERM");
    if (name && *name)
        screen->curses = newterm(name, screen->scratch, screen->scratch);
    if (!screen->curses)
        screen->curses = newterm(FALLBACK_TERM, screen->scratch, screen->scratch);
    if (!screen->curses || !tigetstr("cup")) {
        (void)FAIL(problem,
                   "TERM=%s cannot place the cursor; use a full terminal (over ssh, ssh -t)",
                   name ? name : "");
        screen_close(screen);
        return NULL;
    }
    start_curses(screen, !refuses_color(colors));
    note_description(screen);
    direct_color_install();
    return screen;
}

void screen_close(Screen *screen)
{
    if (screen->curses)
        endwin();
    if (screen->direct)
        delscreen(screen->direct);
    if (screen->curses)
        delscreen(screen->curses);
    fclose(screen->scratch);
    canvas_free(&screen->shown);
    canvas_free(&screen->drawn);
    free(screen->changed);
    bytes_free(&screen->written);
    bytes_free(&screen->frame);
    bytes_free(&screen->restyled);
    bytes_free(&screen->entering);
    bytes_free(&screen->leaving);
    free(screen);
}

bool screen_may_go_direct(const Screen *screen)
{
    return !screen->direct && screen->named_depth != DEPTH_NONE && !screen->has_few_glyphs;
}

bool screen_expects_direct(const Screen *screen)
{
    return screen->named_depth == DEPTH_DIRECT || direct_color_is_announced();
}

bool screen_go_direct(Screen *screen)
{
    if (!screen_may_go_direct(screen))
        return false;
    screen->direct = newterm(DIRECT_TERM, screen->scratch, screen->scratch);
    if (!screen->direct) {
        set_term(screen->curses);
        return false;
    }
    start_curses(screen, true);
    screen->highest_pair = 0;
    return true;
}

bool screen_may_have_margins(const Screen *screen)
{
    return !screen->has_few_glyphs;
}

void screen_choose(const Screen *screen, Display *display, GlyphChoice glyphs)
{
    display->utf8 =
        strcmp(nl_langinfo(CODESET), "UTF-8") == 0 &&
        (glyphs == GLYPHS_UNICODE || (glyphs == GLYPHS_AUTO && !screen->has_few_glyphs));
    display->unicode = display->utf8 && !display->ambiguous_is_wide;
}

ColorDepth screen_depth(const Screen *screen, bool link_bears_direct)
{
    if (!screen->direct)
        return screen->named_depth;
    return link_bears_direct ? DEPTH_DIRECT : DEPTH_256;
}

void screen_enter_bytes(const Screen *screen, Bytes *out)
{
    bytes_append(out, screen->entering.data, screen->entering.length);
}

void screen_leave_bytes(const Screen *screen, Bytes *out)
{
    bytes_append(out, screen->leaving.data, screen->leaving.length);
}

void screen_restart(Screen *screen, const Display *display)
{
    screen->display = *display;
    canvas_resize(&screen->shown, display->width, display->height);
    canvas_resize(&screen->drawn, display->width, display->height);
    screen->changed =
        reallocate(screen->changed, (size_t)display->width * (size_t)display->height, sizeof(bool));
    resize_term(display->height, display->width);
    erase();
    clearok(curscr, TRUE);
    sgr_filter_forget(&screen->filter);
    screen->is_blank = true;
}

/* Gives curses the cells of a row that differ from those shown, or all. Returns whether there were
 * any. */
static bool put_row(Screen *screen, const Canvas *canvas, int y, bool all)
{
    const int width = canvas->width;
    const Cell *wanted = &canvas->cells[y * width];
    Cell *shown = &screen->shown.cells[y * width];
    bool any = false;
    Style last = {0};
    for (int x = 0, count; x < width; x += count) {
        const Cell cell = cell_reduced(wanted[x], screen->display.depth);
        for (count = 1; x + count < width && cells_match(&wanted[x + count], &wanted[x]);)
            count++;
        int first = x;
        while (!all && first < x + count && cells_match(&shown[first], &cell))
            first++;
        if (first == x + count)
            continue;
        /* A change of colour is what costs curses most, so a blank keeps the ink before it. */
        if (!any || cell.glyph != ' ' || cell.style.bg != last.bg ||
            screen->display.depth < DEPTH_256)
            last = cell.style;
        const int pair = curses_cell_put(stdscr, &screen->display, (Point){first, y},
                                         &(Cell){cell.glyph, last}, x + count - first);
        screen->highest_pair = max_int(screen->highest_pair, pair);
        for (any = true; first < x + count; first++) {
            screen->changed[y * width + first] = all || !cells_match(&shown[first], &cell);
            shown[first] = cell;
        }
    }
    return any;
}

/* Padding can only make equal rows look different, which costs no more than time. */
static bool note_row(Screen *screen, const Canvas *canvas, int y)
{
    const size_t size = (size_t)canvas->width * sizeof(Cell);
    void *last = &screen->drawn.cells[y * canvas->width];
    const void *row = &canvas->cells[y * canvas->width];
    const bool has_changed = memcmp(last, row, size) != 0;
    if (has_changed)
        memcpy(last, row, size);
    return has_changed;
}

/* Curses ends each frame at the top left, so that it is known where the next expects to start. */
static void refresh_from_home(void)
{
    move(0, 0);
    refresh();
}

/* With no pair left, curses would reuse old ones, and so recolour the cells that still have them.
 */
static void renew_pairs(Screen *screen)
{
    reset_color_pairs();
    screen->highest_pair = 0;
    if (screen->is_blank)
        return;
    for (int y = 0; y < screen->shown.height; y++)
        put_row(screen, &screen->shown, y, true);
    refresh_from_home();
    discard(screen);
}

static void shorten(Screen *screen, Bytes *out)
{
    const Display *display = &screen->display;
    if (display->depth < DEPTH_256) {
        collect(screen, &screen->frame);
        bytes_append_text(out, screen->frame.data);
        return;
    }
    screen->written.length = 0;
    collect(screen, &screen->written);
    skip_filter_write(screen->written.data, screen->changed, display->width, display->height,
                      &screen->frame);
    screen->restyled.length = 0;
    sgr_filter_write(&screen->filter, screen->frame.data, &screen->restyled);
    if (screen->restyled.length > 0)
        move_filter_write(screen->restyled.data, display->width, out);
}

void screen_render(Screen *screen, Canvas *canvas, const Display *display, Bytes *out)
{
    const ColorDepth depth = display->depth;
    if (depth >= DEPTH_256 && screen->highest_pair > COLOR_PAIRS / 2)
        renew_pairs(screen);
    const bool repaints = screen->is_blank || depth != screen->display.depth;
    screen->display = *display;
    screen->is_blank = false;
    screen->frame.length = 0;
    const bool has_moved = memcmp(screen->shown.panes, canvas->panes, sizeof canvas->panes) != 0;
    if (!repaints && has_moved) {
        for (int i = 0; i < canvas->width * canvas->height; i++)
            canvas->cells[i] = cell_reduced(canvas->cells[i], depth);
        scroller_follow(display, &screen->shown, canvas, &screen->frame);
    }
    memcpy(screen->shown.panes, canvas->panes, sizeof canvas->panes);
    screen->shown.pane_count = canvas->pane_count;
    memset(screen->changed, false, (size_t)canvas->width * (size_t)canvas->height);
    bool any = screen->frame.length > 0;
    for (int y = 0; y < canvas->height; y++)
        if (note_row(screen, canvas, y) || repaints || has_moved)
            any |= put_row(screen, canvas, y, repaints);
    if (!any)
        return;
    /* Scrolling and the filters leave the cursor elsewhere. */
    if (screen->frame.length > 0 || depth >= DEPTH_256)
        sequence_place_cursor((Point){0, 0}, &screen->frame);
    refresh_from_home();
    shorten(screen, out);
}
