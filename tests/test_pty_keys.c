/* The real program, given what only looks like keys, and keys from unusual keyboards. */
#include "support/pty.h"

#define ROOM "#1.....#\n#......#"

static Pty *playing(PtyOptions options)
{
    Pty *pty = pty_map(options, ROOM, "");
    pty_expect(pty, options.kitty && !options.no_releases ? "Tab hold" : "Tab step");
    return pty;
}

/* A step to the right shows that what came before neither moved the hero nor opened a menu. */
static void assert_undisturbed(Pty *pty, Point start)
{
    pty_watch(pty, 400);
    assert_true(point_equal(pty_find(pty, "@"), start));
    pty_send(pty, "d");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
    assert_null(strstr(pty_output(pty), "PAUSED"));
}

TEST(pasted_text_is_not_play)
{
    static const char *const pastes[] = {"piggy", "some words\n", "\033[200~s\033[201~"};
    for (int i = 0; i < 2 * COUNT_OF(pastes); i++) {
        Pty *pty = playing((PtyOptions){.kitty = i % 2});
        const Point start = pty_find(pty, "@");
        pty_send_together(pty, pastes[i / 2]);
        assert_undisturbed(pty, start);
        assert_contains(pty_output(pty), "\033[?2004h");
    }
}

TEST(only_typed_letters_give_up_a_game)
{
    Pty *pty = playing((PtyOptions){0});
    pty_send(pty, "p");
    pty_expect(pty, "PAUSED");
    pty_send_together(pty, "gy");
    pty_watch(pty, 400);
    pty_expect(pty, "PAUSED");
    pty_send(pty, "g");
    pty_expect(pty, "GIVE UP");
    pty_watch(pty, 800);
    pty_send(pty, "y");
    pty_expect(pty, "Versus");
}

TEST(the_keys_of_two_players_count_when_they_come_together)
{
    Pty *pty = pty_map((PtyOptions){0}, "#1..#\n#2..#", "--mode solo --players 2 --movement step");
    pty_expect(pty, "0:00.5");
    const Point start = pty_find(pty, "@");
    pty_send_together(pty, "d\033[C/");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
}

TEST(a_letter_with_alt_is_neither_esc_nor_the_letter)
{
    for (int protocol = 0; protocol < 2; protocol++) {
        Pty *pty = playing((PtyOptions){.kitty = protocol});
        const Point start = pty_find(pty, "@");
        pty_send_together(pty, protocol ? "\033[113;3u\033[113;3:3u" : "\033q");
        assert_undisturbed(pty, start);
    }
}

TEST(the_wheel_does_not_walk)
{
    Pty *pty = playing((PtyOptions){0});
    const Point start = pty_find(pty, "@");
    pty_turn_wheel(pty);
    assert_undisturbed(pty, start);
}

TEST(keys_do_not_stick_where_the_protocol_comes_without_releases)
{
    Pty *pty = playing((PtyOptions){.kitty = true, .no_releases = true});
    const Point start = pty_find(pty, "@");
    pty_watch(pty, 200);
    pty_send(pty, "\033[120;5u\033[C");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
    pty_watch(pty, 600);
    assert_int_equal(pty_find(pty, "@").x, start.x + 2);
    assert_contains(pty_screen(pty), "Tab step");
}

TEST(a_shortcut_works_where_a_us_keyboard_has_a_players_key)
{
    Pty *pty = playing((PtyOptions){.kitty = true});
    pty_send(pty, "\033[112::101u"); /* Bépo's P */
    pty_expect(pty, "PAUSED");
    pty_send(pty, "\033[111::115u"); /* Dvorak's O */
    pty_expect(pty, "OPTIONS");
    pty_send(pty, "\033[27u\033[114::115u"); /* Colemak's R */
    pty_expect_gone(pty, "PAUSED");
    pty_expect_gone(pty, "OPTIONS");
}

TEST(russian_letters_work_without_the_protocol)
{
    Pty *pty = playing((PtyOptions){0});
    const Point start = pty_find(pty, "@");
    pty_send(pty, "в");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
    pty_send(pty, "Зй");
    assert_int_equal(pty_expect_exit(pty), 0);
}

TEST(a_key_is_bound_or_the_screen_says_why_not)
{
    Pty *pty = playing((PtyOptions){.kitty = true});
    const Point start = pty_find(pty, "@");
    pty_send(pty, "pok\033[B\r\033[57441;2u");
    pty_expect(pty, "Alt and the locks");
    pty_send(pty, "\033[57361u");
    pty_expect(pty, "Few terminals report that key");
    pty_send(pty, "\033[112::114u");
    pty_expect(pty, "The game needs P");
    pty_send(pty, "\033[108::112u");
    pty_expect(pty, "< l >");
    pty_send(pty, "\r\033[15~");
    pty_expect(pty, "f5");
    pty_send(pty, "\033[27u\033[27u\033[27u\033[15~\033[15;1:3~");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
}
