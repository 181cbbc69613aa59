/* The Wilds and the Trials, through the real program. */
#include "store/progress.h"
#include "support/home.h"
#include "support/pty.h"

static const PtyOptions plain = {0};

static Pty *open_trial(const char *downs)
{
    Pty *pty = pty_game(plain, "--seed 1");
    pty_expect(pty, "Trials");
    pty_send(pty, testing_format("t%s\r", downs));
    return pty;
}

TEST(a_chest_in_the_wilds_waits_for_a_choice)
{
    Pty *pty = pty_map(plain, "#1&.....A#", "--mode wilds");
    pty_send(pty, "d");
    pty_expect(pty, "THE CHEST: TAKE ONE");
    pty_send(pty, "p");
    pty_expect(pty, "PAUSED");
    pty_send(pty, "\033");
    pty_expect(pty, "THE CHEST: TAKE ONE");
    pty_watch(pty, 900);
    pty_send(pty, "\r");
    pty_expect_gone(pty, "THE CHEST: TAKE ONE");
    pty_quit(pty);
}

TEST(the_journal_keeps_what_was_met_in_earlier_runs)
{
    Problem news;
    home_enter();
    assert_true(progress_add_journal(DEFAULT_PROFILE, (Journal){.met = 1 << 2}, &news));
    assert_true(progress_add_journal(DEFAULT_PROFILE, (Journal){.found = 1}, &news));
    Pty *pty = pty_game(plain, "");
    pty_expect(pty, "The Wilds");
    pty_send(pty, "\033[B\033[B\033[B\033[B\r");
    pty_expect(pty, "World");
    pty_watch(pty, 200);
    pty_send(pty, "j");
    pty_expect(pty, "Charges down a marked line");
    pty_expect(pty, "Piercing Barb");
    pty_quit(pty);
}

TEST(play_stops_for_a_creature_that_has_never_been_met)
{
    Pty *pty = pty_game(plain, "--mode wilds --seed 2");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_expect(pty, "NEW: ");
    pty_expect(pty, "health ");
    pty_quit(pty);
}

TEST(the_title_says_what_a_mode_is_even_where_its_card_has_no_room)
{
    Pty *pty = pty_game(plain, "");
    pty_expect(pty, "Duel");
    pty_send(pty, "\033[B\033[B");
    pty_expect(pty, "Hook your friends into the lava. First to five.");
    pty_quit(pty);
}

TEST(the_cat_can_be_played_from_the_first_run)
{
    Pty *pty = pty_game(plain, "");
    pty_expect(pty, "The Wilds");
    pty_send(pty, "\033[B\033[B\033[B\033[B\r");
    pty_expect(pty, "World");
    pty_watch(pty, 200);
    pty_send(pty, "\033[B\033[B\033[B\r\033[A\033[A\033[A\r");
    pty_expect(pty, "ç Snow");
    pty_quit(pty);
}

TEST(clearing_a_vault_opens_the_next_and_no_other)
{
    Problem news;
    home_enter();
    assert_true(progress_add(DEFAULT_PROFILE, "siege-1",
                             &(RoomRecord){.name = "First", .best_ticks = 600}, &news));
    Pty *pty = open_trial("");
    pty_expect(pty, "Vault 2");
    pty_send(pty, "32");
    pty_expect(pty, "THE DUNE ENGINE");
    pty_quit(pty);
}

TEST(the_skiff_answers_its_keys_and_the_cockpit_shows_it)
{
    Pty *pty = open_trial("\033[B");
    pty_expect(pty, "Players");
    pty_watch(pty, 200);
    pty_send(pty, "\r");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_expect(pty, "let go on the green mark");
    pty_expect(pty, "WASD steer");
    pty_expect(pty, "090°");
    pty_expect(pty, "0:00.");
    pty_expect_gone(pty, "let go on the green mark");
    pty_send(pty, "a");
    pty_expect(pty, "067°");
    pty_quit(pty);
}

TEST(the_shaft_follows_the_window_and_each_width_has_its_own_scores)
{
    Pty *pty = pty_game((PtyOptions){.columns = 64, .rows = 24}, "--mode cave-in --seed 1");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_expect(pty, "1 of 7");
    pty_send(pty, "pgy");
    pty_expect(pty, "Records");
    pty_quit(pty);

    pty = pty_game(plain, "--scores");
    pty_expect_output(pty, "17 wide");
}

TEST(the_whole_of_a_rooms_advice_shows_at_every_size)
{
    static const Point sizes[] = {{80, 24}, {100, 30}, {120, 36}, {160, 50}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = pty_game((PtyOptions){.columns = sizes[i].x, .rows = sizes[i].y}, "--level 3");
        pty_expect(pty, "The guards cannot");
        pty_expect(pty, "afar.");
        pty_quit(pty);
    }
}

TEST(in_cave_in_space_punches_and_a_block_overhead_is_marked_beside_the_hero)
{
    Pty *pty =
        pty_game((PtyOptions){0},
                 testing_format(
                     "--mode cave-in --seed 1 --glyphs ascii --map %s",
                     testing_write("pit.map", "---\n=..=\n=..=\n=..=\n=..=\n=..=\n=1\\=\n=##=\n")));
    pty_expect(pty, "blocks broken        0");
    pty_send(pty, " ");
    pty_expect(pty, "blocks broken        1");
    pty_expect(pty, "!");
}

TEST(the_help_of_cave_in_shows_blocks_as_the_shaft_does)
{
    const char *pit = testing_write("pit.map", "---\n=...=\n=...=\n=1\\0=\n=###=\n");
    Pty *pty = pty_game((PtyOptions){0}, testing_format("--mode cave-in --seed 1 --map %s", pit));
    pty_expect(pty, "∙∙");
    pty_expect(pty, "▁▁");
    pty_send(pty, "?");
    pty_expect(pty, "∙∙ dirt");
    pty_expect(pty, "▁▁ stone");
}
