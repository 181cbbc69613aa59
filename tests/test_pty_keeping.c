/* What the real program keeps from one run to the next. */
#include <signal.h>

#include "store/ghosts.h"
#include "support/home.h"
#include "support/pty.h"

static const PtyOptions plain = {0};

TEST(quitting_a_hang_up_and_sigterm_all_save_the_moment)
{
    for (int way = 0; way < 3; way++) {
        Pty *pty = pty_map(plain, "#1$..A#", testing_format("--profile way%d", way));
        pty_send(pty, "d");
        pty_expect(pty, "+10 coin");
        pty_watch(pty, 300);
        const Point left_at = pty_find(pty, "@");
        if (way == 0)
            pty_send(pty, "pq");
        else if (way == 1)
            pty_hang_up(pty);
        else
            pty_signal(pty, SIGTERM);
        pty_expect_exit_unread(pty);

        pty = pty_game(plain, testing_format("--continue --glyphs ascii --profile way%d", way));
        pty_expect(pty, "PAUSED");
        pty_send(pty, "p");
        pty_expect_at(pty, "@", left_at);
        assert_int_equal(pty_find(pty, "$").x, -1);
        pty_quit(pty);
    }
    Pty *stranger = pty_game(plain, "--continue");
    pty_expect(stranger, "no game to continue");
    assert_int_equal(pty_expect_exit(stranger), 1);
}

TEST(a_power_cut_costs_only_moments_and_the_save_needs_no_map_file)
{
    const char *second = testing_write("second.map", "name: Second\n---\n#1$.#");
    Pty *pty = pty_game(
        plain, testing_format("--map %s", testing_write("first.map", "exit A: second\n---\n#1A#")));
    pty_expect(pty, "FIRST");
    pty_send(pty, "d");
    pty_expect(pty, "ROOM CLEARED");
    pty_send(pty, "\r");
    pty_expect(pty, "SECOND");
    pty_send(pty, "d");
    pty_expect(pty, "+10 coin");
    pty_signal(pty, SIGKILL);
    pty_expect_exit(pty);
    remove(second);

    pty = pty_game(plain, "");
    pty_expect(pty, "Continue");
    pty_send(pty, "\r");
    pty_expect(pty, "PAUSED");
    pty_expect(pty, "SECOND");
}

TEST(giving_up_asks_first_then_keeps_the_score_and_removes_the_save)
{
    Pty *pty = pty_game(plain, "--mode solo --seed 77");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_watch(pty, 200);
    pty_send(pty, "pg");
    pty_expect(pty, "GIVE UP THIS GAME?");
    pty_send(pty, "\rt");
    pty_expect(pty, "Continue");
    pty_send(pty, "\r");
    pty_expect(pty, "PAUSED");
    pty_send(pty, "gy");
    pty_expect(pty, "Records");
    assert_null(strstr(pty_screen(pty), "Continue"));
    pty_quit(pty);

    pty_expect(pty_game(plain, "--scores"), " 77");
}

TEST(with_no_home_it_plays_and_says_it_cannot_save)
{
    Pty *pty = pty_map((PtyOptions){.env = {"HOME=/no/such/home"}}, "#1$A#", "");
    pty_expect(pty, "Cannot save");
    pty_send(pty, "d");
    pty_expect(pty, "+10 coin");
    pty_quit(pty);
}

TEST(a_ranked_game_leaves_a_score_a_ghost_progress_and_a_replay)
{
    home_enter();
    play("name: The Gatehouse\n---\n#1A#", "");
    text_format(game->run.map.id, MAP_ID_SIZE, "01-gatehouse");
    game->run.map.number = 1;
    game->run.ticks = 10 * TICKS_PER_SECOND;
    Problem news;
    Save save = save_new("ann", (SaveHeader){.ranked = true, .level = 1});
    assert_true(save_write(&save, game, &news));
    save_release(&save);

    Pty *pty = pty_game(plain, "--continue --profile Ann");
    pty_expect(pty, "PAUSED");
    pty_send(pty, "p");
    pty_expect(pty, "0:01");
    pty_send(pty, "d");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_expect(pty, "VICTORY");
    pty_quit(pty);

    pty = pty_game(plain, "--scores");
    pty_expect(pty, " won 1");
    assert_contains(pty_screen(pty), " ann ");

    pty = pty_game(plain, "--profile ann");
    pty_expect(pty, "Records");
    assert_null(strstr(pty_screen(pty), "Continue"));
    pty_send(pty, "r\r");
    pty_expect(pty, "1 The Gatehouse");
    pty_quit(pty);

    Ghost ghost = ghost_read("ann", "01-gatehouse", &news);
    bytes_free(&ghost.trail);
    assert_true(ghost.ticks >= TICKS_PER_SECOND);
    SaveList saves;
    save_list_read(&saves, "ann", LIST_REPLAYS);
    pty = pty_game(plain, testing_format("--replay %s", saves.paths[0].text));
    pty_expect(pty, "1/1 x1");
    pty_send(pty, "w\033[Aw");
    pty_expect(pty, "ended 1/1 x8");
    pty_expect(pty, "VICTORY");
}

TEST(a_rebound_key_is_remembered_and_a_conflict_explained)
{
    Pty *pty = pty_game(plain, "--difficulty hard");
    pty_expect(pty, "Options");
    pty_send(pty, "ok\033[B\r");
    pty_expect(pty, "Press the new key");
    pty_send(pty, "x");
    pty_expect(pty, "X was Lidia's \"Hook\", which now has D instead.");
    pty_quit(pty);

    home_enter();
    assert_contains(home_read((Path[]){files_config("settings.json")}), "\"normal\"");
    pty = pty_map(plain, "#1$.#", "");
    const Point start = pty_find(pty, "@");
    pty_send(pty, "x");
    pty_expect_at(pty, "@", (Point){start.x + 2, start.y});
}

TEST(a_game_that_another_copy_has_can_be_taken_over_as_it_stands)
{
    Pty *first = pty_map(plain, "#1$..A#", "");
    pty_send(first, "d");
    pty_expect(first, "+10 coin");
    pty_watch(first, 300);
    const Point left_at = pty_find(first, "@");

    Pty *second = pty_game(plain, "--continue --glyphs ascii");
    pty_expect(second, "IN USE BY ANOTHER COPY");
    pty_assert_running(first);
    pty_send(second, "y");
    pty_expect(second, "PAUSED");
    pty_expect_exit_unread(first);
    pty_send(second, "p");
    pty_expect_at(second, "@", left_at);
}
