/* The real program on every kind of terminal, and every way out of it. */
#include <signal.h>

#include "base/text.h"
#include "support/pty.h"

#define ROOM "#1..~~.+#"

static const PtyOptions kitty = {.kitty = true};

static Pty *playing(PtyOptions options)
{
    Pty *pty = pty_map(options, ROOM, "");
    pty_expect(pty, options.kitty ? "Tab hold" : "Tab step");
    assert_false(pty_is_restored(pty));
    return pty;
}

static void assert_plays(Pty *pty)
{
    const Point start = pty_find(pty, "@");
    pty_send(pty, "d");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
}

TEST(ctrl_c_quits_on_both_keyboards)
{
    for (int protocol = 0; protocol < 2; protocol++) {
        Pty *pty = playing((PtyOptions){.kitty = protocol});
        pty_send(pty, protocol ? "\033[99;5u\033[99;5:3u" : "\003");
        assert_int_equal(pty_expect_exit(pty), 0);
        assert_true(pty_is_restored(pty));
    }
}

TEST(signals_restore_the_terminal)
{
    static const int orderly[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(orderly); i++) {
        Pty *pty = playing(kitty);
        pty_signal(pty, orderly[i]);
        assert_int_equal(pty_expect_exit(pty), 0);
        assert_true(pty_is_restored(pty));
    }
}

TEST(crashes_restore_the_terminal)
{
    static const int fatal[] = {SIGSEGV, SIGABRT, SIGQUIT};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        Pty *pty = playing(kitty);
        pty_send(pty, "p");
        pty_expect(pty, "PAUSED");
        pty_watch(pty, 50);
        pty_signal(pty, fatal[i]);
        assert_int_equal(pty_expect_exit(pty), -fatal[i]);
        assert_true(pty_is_restored(pty));
    }
}

TEST(a_hang_up_ends_it_even_with_sighup_ignored)
{
    Pty *pty = playing((PtyOptions){.ignores_hangup = true});
    pty_hang_up(pty);
    assert_int_equal(pty_expect_exit(pty), 0);
}

TEST(ctrl_z_and_fg_return_to_a_paused_game_with_the_keyboard_back)
{
    Pty *pty = pty_run(kitty, "set -m; \"$GAME\" --level 1; echo stopped; read line; fg");
    pty_expect(pty, "Tab hold");
    pty_send(pty, "\033[122;5u");
    pty_expect(pty, "stopped");
    assert_true(pty_is_restored(pty));
    pty_send(pty, "\n");
    pty_expect(pty, "PAUSED");
    pty_expect(pty, "Tab hold");
    pty_expect(pty, "THE GATEHOUSE");
    assert_true(pty_keyboard_is_on(pty));
    pty_watch(pty, 1500); /* Q is a key of play, so the card must have been seen */
    pty_send(pty, "\033[113u");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_true(pty_is_restored(pty));
}

TEST(ctrl_l_redraws_and_ctrl_s_does_not_freeze)
{
    Pty *pty = playing((PtyOptions){0});
    pty_send(pty, "\014");
    pty_expect_output(pty, "TEST ROOM");
    pty_expect(pty, "? help");
    pty_send(pty, "\023");
    assert_plays(pty);
}

TEST(it_shrinks_to_one_cell_and_comes_back_paused)
{
    Pty *pty = playing((PtyOptions){0});
    pty_resize(pty, 40, 10);
    pty_expect(pty, "Needs 64x20");
    pty_resize(pty, 1, 1);
    pty_watch(pty, 50);
    pty_resize(pty, 100, 30);
    pty_expect(pty, "PAUSED");
    pty_send(pty, "p");
    pty_expect_gone(pty, "PAUSED");
    assert_plays(pty);
}

TEST(paused_it_writes_nothing)
{
    Pty *pty = playing((PtyOptions){0});
    pty_send(pty, "p");
    pty_expect(pty, "Save and quit");
    pty_watch(pty, 100);
    const size_t written = strlen(pty_output(pty));
    pty_watch(pty, 400);
    assert_int_equal(strlen(pty_output(pty)), written);
}

TEST(it_plays_on_every_kind_of_terminal)
{
    static const char *const names[] = {
        "xterm",         "xterm-16color", "xterm-direct", "screen",           "screen-256color",
        "tmux-256color", "linux",         "vt100",        "no-such-terminal", "",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Pty *pty =
            pty_game((PtyOptions){.env = {testing_format("TERM=%s", names[i])}}, "--level 1");
        pty_expect(pty, "? help");
        assert_plays(pty);
        pty_quit(pty);
        assert_true(pty_is_restored(pty));
    }
}

static bool is_coloured(PtyOptions options, const char *arguments)
{
    Pty *pty = pty_game(options, testing_format("--level 2 %s", arguments));
    pty_expect(pty, "? help");
    return strstr(pty_output(pty), "8;5;");
}

TEST(no_color_is_honoured_unless_overridden)
{
    const PtyOptions no_color = {.env = {"NO_COLOR=1"}};
    assert_true(is_coloured((PtyOptions){0}, ""));
    assert_false(is_coloured((PtyOptions){0}, "--color never"));
    assert_false(is_coloured(no_color, ""));
    assert_true(is_coloured(no_color, "--color always"));
}

static bool gets_24_bits(PtyOptions options)
{
    Pty *pty = pty_game(options, "--level 2");
    pty_expect(pty, "0:01.");
    assert_null(strstr(pty_screen(pty), "$q"));
    pty_quit(pty);
    assert_true(pty_is_restored(pty));
    return strstr(pty_output(pty), "38;2;");
}

TEST(colour_has_24_bits_where_they_are_offered)
{
    assert_true(gets_24_bits((PtyOptions){.env = {"COLORTERM=truecolor"}, .mute = true}));
    assert_true(gets_24_bits((PtyOptions){.env = {"COLORTERM=24bit", "TERM=tmux-256color"}}));
    assert_true(gets_24_bits((PtyOptions){.true_color = true}));
    assert_true(gets_24_bits((PtyOptions){.true_color = true, .env = {"TERM=xterm"}}));
}

TEST(colour_has_24_bits_nowhere_else)
{
    assert_false(gets_24_bits((PtyOptions){0}));
    assert_false(gets_24_bits((PtyOptions){.env = {"COLORTERM=rxvt"}, .mute = true}));
    assert_false(gets_24_bits((PtyOptions){.env = {"COLORTERM=truecolor", "STY=1.pts-0"}}));
    assert_false(gets_24_bits((PtyOptions){.env = {"COLORTERM=truecolor", "TERM=linux"}}));
    assert_false(gets_24_bits(
        (PtyOptions){.true_color = true, .env = {"COLORTERM=truecolor", "NO_COLOR=1"}}));
}

TEST(without_colour_not_even_white_on_black_is_set)
{
    Pty *pty = pty_game((PtyOptions){.env = {"NO_COLOR=1"}}, "--level 2");
    pty_expect(pty, "? help");
    pty_quit(pty);
    assert_null(strstr(pty_output(pty), "\033[37m"));
    assert_null(strstr(pty_output(pty), "\033[40m"));
    assert_null(strstr(pty_output(pty), "\033[39;49m"));
}

TEST(vte_is_not_taken_for_a_vt100)
{
    static const char *const names[][2] = {{"vte-256color", "│"}, {"vt100", "|"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        /* The system may lack the description, and the fallback would hide the name. */
        const char *source = testing_write(
            "terminfo.src", testing_format("%s|a test,\n\tuse=xterm-256color,\n", names[i][0]));
        Pty *pty = pty_run(
            (PtyOptions){.env = {testing_format("TERM=%s", names[i][0])}},
            testing_format("tic -o \"$HOME/.terminfo\" %s && exec \"$GAME\" --level 1", source));
        pty_expect(pty, "? help");
        assert_contains(pty_screen(pty), names[i][1]);
    }
}

TEST(where_ambiguous_characters_are_wide_none_is_drawn)
{
    const char *map = testing_write("room.map", "name: 日本 café\n---\n#1$%*&+~=#");
    Pty *pty = pty_game((PtyOptions){.wide_diamond = true}, testing_format("--map %s", map));
    pty_expect(pty, "日本 CAFE");
    pty_expect(pty, "? help");
    for (const char *next = pty_screen(pty); *next;) {
        const uint32_t glyph = text_next(&next);
        assert_true(glyph < 0x80 || glyph == U'日' || glyph == U'本');
    }
}

TEST(a_known_terminal_gets_only_the_colours_it_has)
{
    assert_false(is_coloured((PtyOptions){.env = {"TERM=linux"}}, ""));
    assert_false(is_coloured((PtyOptions){.env = {"TERM=vt100"}}, "--color always"));
}

TEST(a_locale_without_utf8_gets_pure_ascii)
{
    const char *map = testing_write("room.map", "name: Café 日本\n---\n#1$%*&+~=s#");
    Pty *pty = pty_game((PtyOptions){.env = {"LANG=C"}}, testing_format("--map %s", map));
    pty_expect(pty, "CAFE ?");
    pty_send(pty, "?");
    pty_expect(pty, "any key");
    pty_send(pty, " pt");
    pty_expect(pty, "Versus");
    for (const char *byte = pty_output(pty); *byte; byte++)
        assert_true((uint8_t)*byte < 0x80);
}

TEST(wide_characters_keep_their_columns)
{
    const char *map = testing_write("room.map", "name: 日本 end\n---\n#1#");
    Pty *pty = pty_game((PtyOptions){0}, testing_format("--map %s", map));
    pty_expect(pty, "日本 END");
}

TEST(a_dumb_terminal_gets_one_line_and_status_1)
{
    Pty *pty = pty_game((PtyOptions){.env = {"TERM=dumb"}}, "");
    assert_int_equal(pty_expect_exit(pty), 1);
    assert_contains(pty_output(pty), "ssh -t");
    assert_string_equal(strchr(pty_output(pty), '\n'), "\n");
    assert_true(pty_is_restored(pty));
}
