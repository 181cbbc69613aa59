/* Frame after frame through curses, the scroller and the filters leaves the picture that one full
 * repaint does. */
#include <locale.h>
#include <vterm.h>

#include "base/rng.h"
#include "support/testing.h"
#include "term/screen.h"
#include "term/skip_filter.h"

enum { COLUMNS = 60, ROWS = 20, PANEL = 14, CELLS = COLUMNS * ROWS };

typedef struct {
    const char *term;
    bool is_direct, has_margins;
    int panes;
    bool notes_panes;
} Setup;

typedef struct {
    Screen *screen;
    Display display;
    Canvas canvas;
    VTerm *terminal;
    size_t bytes_sent;
} Rig;

static VTerm *blank_terminal(void)
{
    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    return terminal;
}

static Rig rig_open(Setup setup)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    setenv("TERM", setup.term, 1);
    unsetenv("TERMINFO"); /* which the last screen set */
    Problem problem;
    Rig rig = {.screen = screen_open(COLORING_ALWAYS, &problem),
               .display = {.width = COLUMNS, .height = ROWS, .has_margins = setup.has_margins},
               .terminal = blank_terminal()};
    assert_non_null(rig.screen);
    assert_true(!setup.is_direct || screen_go_direct(rig.screen));
    screen_choose(rig.screen, &rig.display, GLYPHS_AUTO);
    rig.display.depth = screen_depth(rig.screen, true);
    screen_restart(rig.screen, &rig.display);
    canvas_resize(&rig.canvas, COLUMNS, ROWS);
    return rig;
}

static void rig_close(Rig *rig)
{
    screen_close(rig->screen);
    canvas_free(&rig->canvas);
    vterm_free(rig->terminal);
}

static void show(Rig *rig, VTerm *terminal)
{
    Bytes out = {0};
    screen_render(rig->screen, &rig->canvas, &rig->display, &out);
    vterm_input_write(terminal, out.data, out.length);
    rig->bytes_sent += out.length;
    bytes_free(&out);
}

static void assert_same_as_repaint(Rig *rig)
{
    VTerm *fresh = blank_terminal();
    screen_restart(rig->screen, &rig->display);
    show(rig, fresh);
    for (int i = 0; i < CELLS; i++) {
        VTermScreenCell expected;
        VTermScreenCell actual;
        const VTermPos at = {i / COLUMNS, i % COLUMNS};
        vterm_screen_get_cell(vterm_obtain_screen(fresh), at, &expected);
        vterm_screen_get_cell(vterm_obtain_screen(rig->terminal), at, &actual);
        const uint32_t glyph = expected.chars[0] ? expected.chars[0] : ' ';
        assert_int_equal(actual.chars[0] ? actual.chars[0] : ' ', glyph);
        if (glyph == UINT32_MAX) /* the second half of a wide character */
            continue;
        assert_true(vterm_color_is_equal(&actual.bg, &expected.bg));
        assert_true(glyph == ' ' || vterm_color_is_equal(&actual.fg, &expected.fg));
        assert_true(glyph == ' ' || actual.attrs.bold == expected.attrs.bold);
    }
    vterm_free(fresh);
    screen_restart(rig->screen, &rig->display);
    show(rig, rig->terminal);
}

static void draw_land(Canvas *canvas, Pane pane)
{
    static const Color grounds[] = {COLOR(0x102010, 22), COLOR(0x102010, 22), COLOR(0x803010, 130)};
    for (int i = 0; i < pane.area.width * pane.area.height; i++) {
        const Point at = {pane.area.x + i % pane.area.width, pane.area.y + i / pane.area.width};
        const int grain = rng_noise((Point){at.x - pane.origin.x, at.y - pane.origin.y}, 0);
        canvas_put(
            canvas, at, U"    ~▀·x" [grain % 8],
            (Style) { (Color)(220 + grain % 5), grounds[grain % 3], grain > 200 });
    }
}

static void draw_scene(Canvas *canvas, Setup setup, Point *origins, Rng *rng)
{
    const Style text = {COLOR(0xe0e0ff, 189), COLOR_TRUE_BLACK, false};
    const int width = (COLUMNS - PANEL) / setup.panes;
    canvas_clear(canvas);
    for (int i = 0; i < setup.panes; i++) {
        const int reach = rng_below(rng, 20) ? 2 : COLUMNS;
        origins[i].x += rng_below(rng, 2 * reach + 1) - reach;
        origins[i].y += rng_below(rng, 2) * (rng_below(rng, 2 * reach + 1) - reach);
        const Pane pane = {{i * width, 1, width - 1, ROWS - 2}, origins[i]};
        draw_land(canvas, pane);
        if (setup.notes_panes)
            canvas_note_pane(canvas, pane);
    }
    for (int y = 0; y < ROWS; y += 3)
        canvas_format(canvas, (Point){COLUMNS - PANEL + 1, y}, text, "%13d", y * 7919);
    canvas_text(canvas, (Point){rng_below(rng, COLUMNS), rng_below(rng, ROWS - 1)}, text, "@ 日本");
}

/* Returns the bytes sent for the frames that moved. */
static size_t wander(Setup setup)
{
    Rig rig = rig_open(setup);
    Rng rng = {1};
    Point origins[MAX_PANES] = {0};
    size_t moving_bytes = 0;
    for (int frame = 0; frame < 300; frame++) {
        draw_scene(&rig.canvas, setup, origins, &rng);
        rig.bytes_sent = 0;
        show(&rig, rig.terminal);
        moving_bytes += rig.bytes_sent;
        if (frame % 5 == 4)
            assert_same_as_repaint(&rig);
    }
    rig_close(&rig);
    return moving_bytes;
}

TEST(scrolling_leaves_the_picture_of_a_repaint_in_far_fewer_bytes)
{
    static const Setup setups[] = {
        {"xterm-256color", .panes = 1},
        {"xterm-256color", .panes = 2},
        {"xterm-256color", .has_margins = true, .panes = 2},
        {"xterm-256color", .is_direct = true, .panes = 1},
        {"xterm", .is_direct = true, .has_margins = true, .panes = 2},
        {"tmux-256color", .panes = 1},
        {"xterm", .panes = 1},
        {"linux", .panes = 1},
    };
    for (int i = 0; i < COUNT_OF(setups); i++) {
        Setup scrolling = setups[i];
        scrolling.notes_panes = true;
        assert_true(wander(scrolling) < wander(setups[i]) * 3 / 4);
    }
    /* This one cannot insert, and so can only scroll up and down. */
    wander((Setup){"vt100", .panes = 1, .notes_panes = true});
}

TEST(cells_that_stay_keep_their_colours_however_many_others_pass)
{
    Rig rig = rig_open((Setup){"xterm-256color", .is_direct = true});
    uint32_t rgb = 0x10000;
    for (int frame = 0; frame < 150; frame++) {
        for (int i = frame ? CELLS - COLUMNS * 16 : 0; i < CELLS; i++)
            rig.canvas.cells[i] = (Cell){'x', {COLOR(rgb++, 1), COLOR_TRUE_BLACK, false}};
        show(&rig, rig.terminal);
    }
    assert_same_as_repaint(&rig);
    rig_close(&rig);
}

TEST(going_down_to_256_colours_leaves_none_of_the_others)
{
    const Setup setup = {"xterm-256color", .is_direct = true, .panes = 1, .notes_panes = true};
    Rig rig = rig_open(setup);
    Point origin = {0, 0};
    Rng rng = {2};
    for (int frame = 0; frame < 2; frame++) {
        rig.display.depth = screen_depth(rig.screen, frame == 0);
        draw_scene(&rig.canvas, setup, &origin, &rng);
        show(&rig, rig.terminal);
    }
    assert_same_as_repaint(&rig);
    rig_close(&rig);
}

TEST(cells_that_stay_are_moved_over_where_writing_them_takes_another_colour)
{
    static const bool changed[] = {true, false, false, true, false, true, false, false};
    static const char *const cases[][2] = {
        {"a\033[41m  \033[42mb", "a\033[41m\033[C\033[C\033[42mb"},
        {"a  b", "a  b"},
        {"a\033[41mx\033[2b", "a\033[41mx\033[2b"},
        {"\033[K\033[41ma\033[42m b", "\033[K\033[41ma\033[42m b"},
        {"\033M\033[41ma\033[42m b", "\033M\033[41ma\033[42m b"},
        {"\033[7G\033[41mx", "\033[7G\033[41mx"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes out = {0};
        skip_filter_write(cases[i][0], changed, COUNT_OF(changed), 1, &out);
        assert_string_equal(out.data, cases[i][1]);
        bytes_free(&out);
    }
}
