/* The real program over slow, distant, silent and stalled links. */
#include <signal.h>

#include "support/pty.h"

static void assert_plays_unpaused(Pty *pty)
{
    pty_expect(pty, "? help");
    pty_expect(pty, "0:01.");
    const Point start = pty_find(pty, "@");
    pty_send(pty, "a");
    pty_expect_at(pty, "@", (Point){start.x - 2, start.y});
    assert_null(strstr(pty_output(pty), "PAUSED"));
    pty_quit(pty);
    assert_true(pty_is_restored(pty));
}

TEST(a_slow_link_is_not_taken_for_a_stall)
{
    assert_plays_unpaused(pty_game((PtyOptions){.bytes_per_second = 4000}, "--level 2"));
}

TEST(a_slow_link_gets_256_colours_whatever_the_terminal_has)
{
    Pty *asked = pty_game((PtyOptions){.bytes_per_second = 4000, .true_color = true}, "--level 2");
    assert_plays_unpaused(asked);
    assert_null(strstr(pty_output(asked), "38;2;"));

    Pty *told = pty_game((PtyOptions){.bytes_per_second = 16000, .env = {"COLORTERM=truecolor"}},
                         "--level 2");
    pty_expect_output(told, "38;2;");
    pty_expect_output(told, "38;5;");
    assert_plays_unpaused(told);
}

TEST(a_long_round_trip_plays)
{
    assert_plays_unpaused(pty_game((PtyOptions){.round_trip_ms = 150}, "--level 2"));
}

TEST(a_terminal_that_answers_nothing_plays)
{
    assert_plays_unpaused(pty_game((PtyOptions){.mute = true}, "--level 2"));
}

TEST(a_stall_pauses_the_game_before_anyone_dies)
{
    Pty *pty = pty_map((PtyOptions){0}, "#1.....s#", "");
    pty_watch(pty, 100);
    pty_sleep(3000);
    pty_expect(pty, "PAUSED");
    pty_expect(pty, "Lidia  ***...");
}

TEST(sigterm_ends_it_with_the_link_full)
{
    Pty *pty = pty_game((PtyOptions){.columns = 180, .rows = 55, .mute = true}, "");
    pty_expect(pty, "Versus");
    for (int i = 0; i < 10; i++) {
        pty_send(pty, "\014");
        pty_sleep(30);
    }
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_expect_exit_unread(pty), 0);
    assert_true(pty_is_restored(pty));
}

TEST(no_reply_is_left_for_the_shell_on_a_distant_link)
{
    static const char *const moments[] = {"? help", "0:01."};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        Pty *pty = pty_game((PtyOptions){.kitty = true, .true_color = true, .round_trip_ms = 700},
                            "--level 2");
        pty_expect(pty, moments[i]);
        pty_signal(pty, SIGTERM);
        assert_int_equal(pty_expect_exit(pty), 0);
        pty_watch(pty, 900);
        assert_true(pty_is_restored(pty));
    }
}
