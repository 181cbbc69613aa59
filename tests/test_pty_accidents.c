/* No stray key costs a run. */
#include <string.h>

#include "support/pty.h"

static const PtyOptions plain = {0};

static void keep_fighting(Pty *pty, const char *keys, int rounds)
{
    for (int i = 0; i < rounds * (int)strlen(keys); i++) {
        pty_send(pty, testing_format("%c", keys[(size_t)i % strlen(keys)]));
        pty_watch(pty, 300);
    }
}

/* The first room is one step long, and each shot in the second lands in lava. */
static Pty *lose_in_second_room(void)
{
    testing_write("second.map", "name: Second\n---\n1~#");
    Pty *pty = pty_game(
        plain, testing_format("--map %s", testing_write("first.map", "exit A: second\n---\n1A")));
    pty_expect(pty, "FIRST");
    pty_send(pty, "d");
    pty_expect(pty, "ROOM CLEARED");
    pty_send(pty, "\r");
    pty_expect(pty, "SECOND");
    for (int shots = 0; !strstr(pty_screen(pty), "GAME OVER"); shots++) {
        assert_true(shots < 100);
        keep_fighting(pty, "x", 1);
    }
    return pty;
}

TEST(fighting_on_at_game_over_chooses_nothing)
{
    Pty *pty = lose_in_second_room();
    keep_fighting(pty, "wxq", 2);
    pty_assert_running(pty);
    assert_contains(pty_screen(pty), "GAME OVER");
    pty_watch(pty, 1000);
    pty_send(pty, "r");
    pty_expect_gone(pty, "GAME OVER");
}

TEST(after_a_lull_the_hook_still_cannot_quit_and_leaving_asks_first)
{
    Pty *pty = lose_in_second_room();
    pty_watch(pty, 1500);
    keep_fighting(pty, "wx", 1);
    assert_contains(pty_screen(pty), "GAME OVER");
    pty_send(pty, "q");
    pty_expect(pty, "END THIS GAME?");
    pty_send(pty, "\r");
    pty_expect(pty, "GAME OVER");
    pty_send(pty, "q");
    pty_expect(pty, "END THIS GAME?");
    pty_send(pty, "y");
    assert_int_equal(pty_expect_exit(pty), 0);
}

TEST(a_pause_that_comes_by_itself_does_not_take_keys_meant_for_play)
{
    Pty *pty = pty_map(plain, "#1$..A#", "");
    pty_send(pty, "d");
    pty_expect(pty, "+10 coin");
    pty_send(pty, "\033[O");
    keep_fighting(pty, "sxr", 1);
    assert_contains(pty_screen(pty), "PAUSED");
}

TEST(a_quest_cut_short_does_not_show_the_ending)
{
    Pty *pty = pty_game(
        plain, testing_format("--mode quest --rooms 1 --map %s",
                              testing_write("one.map", "exit A: 02-stepping-stones\n---\n.1A")));
    pty_expect(pty, "ONE");
    pty_send(pty, "d");
    pty_expect(pty, "WELL PLAYED");
    assert_null(strstr(pty_screen(pty), "Avalon is home"));
}

TEST(a_players_own_map_in_the_wilds_is_not_called_the_surface)
{
    Pty *pty = pty_map(plain, "#1..A#", "--mode wilds");
    pty_expect(pty, "spin");
    assert_null(strstr(pty_screen(pty), "surface"));
}

TEST(keys_of_play_alone_cost_nothing_on_the_pause_menu)
{
    Pty *pty = pty_map(plain, "#1$..A#", "");
    pty_send(pty, "d");
    pty_expect(pty, "+10 coin");
    keep_fighting(pty, "psxwwxwxwxsx", 1);
    assert_contains(pty_screen(pty), "PAUSED");
    assert_contains(pty_screen(pty), "+10 coin");
}

TEST(a_retry_is_still_on_offer_after_a_hang_up)
{
    Pty *pty = lose_in_second_room();
    pty_hang_up(pty);
    pty_expect_exit_unread(pty);
    pty = pty_game(plain, "--continue");
    pty_expect(pty, "Retry room");
    pty_send(pty, "r");
    pty_expect_gone(pty, "GAME OVER");
    assert_contains(pty_screen(pty), "SECOND");
}
