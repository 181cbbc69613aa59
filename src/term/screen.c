#include "term/screen.h"

#include <ctype.h>
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#include "term/ascii.h"
#include "term/palette.h"
#include "term/sgr_filter.h"

#define FALLBACK_TERM "xterm-256color"

struct Screen {
    SCREEN *curses;
    FILE *scratch; /* what curses takes for the terminal */
    Display display;
    Canvas shown;
    SgrFilter filter;
};

static FILE *open_scratch(void)
{
#ifdef HAVE_MEMFD_CREATE
    /* Unlike a temporary file, this works with a full or read-only disk. */
    return fdopen(memfd_create("frame", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Moves all that curses has written into `out`. */
static void collect(Screen *screen, Bytes *out)
{
    const int descriptor = fileno(screen->scratch);
    const size_t length = (size_t)lseek(descriptor, 0, SEEK_CUR);
    char *frame = allocate(length + 1, 1);
    if (pread(descriptor, frame, length, 0) != (ssize_t)length)
        *frame = '\0';
    if (screen->display.depth >= DEPTH_256)
        sgr_filter_write(&screen->filter, frame, out);
    else
        bytes_append_text(out, frame);
    free(frame);
    lseek(descriptor, 0, SEEK_SET);
}

static bool refuses_color(ColorChoice colors)
{
    const char *no_color = getenv("NO_COLOR");
    return colors == COLORING_NEVER || (colors == COLORING_AUTO && no_color && *no_color);
}

Screen *screen_open(ColorChoice colors, Problem *problem)
{
    Screen *screen = allocate(1, sizeof(Screen));
    screen->scratch = open_scratch();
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
    /* Once started, curses paints even plain text white on black. */
    if (!refuses_color(colors))
        start_color();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    /* Curses' own opening is dropped: `screen_enter_bytes` can be repeated after a suspend. */
    doupdate();
    lseek(fileno(screen->scratch), 0, SEEK_SET);
    return screen;
}

void screen_close(Screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    fclose(screen->scratch);
    canvas_free(&screen->shown);
    free(screen);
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

void screen_choose(Display *display, GlyphChoice glyphs)
{
    display->depth = terminal_depth();
    display->utf8 =
        strcmp(nl_langinfo(CODESET), "UTF-8") == 0 &&
        (glyphs == GLYPHS_UNICODE || (glyphs == GLYPHS_AUTO && !has_few_glyphs(termname())));
    display->unicode = display->utf8 && !display->ambiguous_is_wide;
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

void screen_enter_bytes(Bytes *out)
{
    append_capability(out, "smcup");
    append_capability(out, "civis");
    append_capability(out, "sgr0");
}

void screen_leave_bytes(Bytes *out)
{
    if (COLORS > 0)
        append_capability(out, "op");
    static const char *const names[] = {"sgr0", "clear", "smam", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT_OF(names); i++)
        append_capability(out, names[i]);
}

void screen_restart(Screen *screen, const Display *display)
{
    screen->display = *display;
    canvas_resize(&screen->shown, display->width, display->height);
    resize_term(display->height, display->width);
    erase();
    clearok(curscr, TRUE);
    sgr_filter_forget(&screen->filter);
}

static int direct_color(Color color)
{
    const Rgb rgb = palette_rgb(color);
    /* Numbers below 8 still name the basic colours, which a theme may have made light. */
    return max_int(rgb.red << 16 | rgb.green << 8 | rgb.blue, 8);
}

static int basic_pair(Style style, ColorDepth depth, attr_t *attributes)
{
    enum { BRIGHT = 8 };
    const int bg = (int)palette_basic(style.bg) & ~BRIGHT;
    int fg = (int)palette_basic(style.fg);
    if (depth == DEPTH_8) {
        if (fg >= BRIGHT)
            *attributes |= fg == BRIGHT ? A_DIM : A_BOLD;
        fg = fg == BRIGHT ? COLOR_WHITE : fg & ~BRIGHT;
    }
    if (fg == bg && !(*attributes & A_BOLD))
        fg = bg == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
    return alloc_pair(fg, bg);
}

static int color_pair(Style style, ColorDepth depth, attr_t *attributes)
{
    switch (depth) {
    case DEPTH_DIRECT:
        return alloc_pair(direct_color(style.fg), direct_color(style.bg));
    case DEPTH_256:
        return alloc_pair((int)palette_indexed(style.fg), (int)palette_indexed(style.bg));
    case DEPTH_16:
    case DEPTH_8:
        return basic_pair(style, depth, attributes);
    case DEPTH_NONE:
        break;
    }
    if (palette_brightness(style.bg) > max_int(palette_brightness(style.fg), 100))
        *attributes |= A_REVERSE;
    return 0;
}

static void send_cell(const Screen *screen, Point at, const Cell *cell)
{
    /* Characters that are wide everywhere fit even where the ambiguous ones do not. */
    const bool keeps_wide = screen->display.utf8;
    const bool unicode =
        screen->display.unicode || (keeps_wide && text_char_width(cell->glyph) == 2);
    if (keeps_wide && cell->glyph == 0)
        return;
    wchar_t glyph[2] = {(wchar_t)(unicode ? cell->glyph : (uint32_t)ascii_for(cell->glyph))};
    if (unicode && wcwidth(glyph[0]) != text_char_width(cell->glyph))
        glyph[0] = L'?';
    attr_t attributes = cell->style.bold ? A_BOLD : A_NORMAL;
    const int pair = max_int(color_pair(cell->style, screen->display.depth, &attributes), 0);
    cchar_t character;
    setcchar(&character, glyph, attributes, 0, &pair);

    mvadd_wch(at.y, at.x, &character);
}

static bool cells_match(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->style.fg == b->style.fg && a->style.bg == b->style.bg &&
           a->style.bold == b->style.bold;
}

void screen_render(Screen *screen, const Canvas *canvas, Bytes *out)
{
    bool changed = false;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (cells_match(&canvas->cells[i], &screen->shown.cells[i]))
            continue;
        screen->shown.cells[i] = canvas->cells[i];
        send_cell(screen, (Point){i % canvas->width, i / canvas->width}, &canvas->cells[i]);
        changed = true;
    }
    if (changed) {
        refresh();
        collect(screen, out);
    }
}
