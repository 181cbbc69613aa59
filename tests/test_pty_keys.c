/* The real program, given what only looks like keys, and keys from unusual keyboards. */
#include "support/pty.h"

#define ROOM "#1.....#\n#......#"

static Pty *playing(PtyOptions options)
{
    Pty *pty = pty_map(options, ROOM, "");
    pty_expect(pty, options.kitty ? "Tab hold" : "Tab step");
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
