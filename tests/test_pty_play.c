/* The real program, played on a pty with both kinds of keyboard. */
#include "support/pty.h"

static const PtyOptions plain = {0};
static const PtyOptions kitty = {.kitty = true};

static Point moved(Point cell, int tiles_right, int tiles_down)
{
    return (Point){cell.x + 2 * tiles_right, cell.y + tiles_down};
}

TEST(the_title_leads_to_help_a_game_a_pause_and_out)
{
    Pty *pty = pty_game(plain, "");
    pty_expect(pty, "Versus");
    pty_send(pty, "?");
    pty_expect(pty, "slick wall");
    pty_expect(pty, "guide: step up to talk");
    pty_send(pty, " ");
    pty_expect_gone(pty, "slick wall");
    pty_send(pty, "\r");
    pty_expect(pty, "Lidia mended roofs");
    pty_send(pty, "\r");
    pty_expect(pty, "locksmith");
    pty_send(pty, "\033");
    pty_expect_gone(pty, "Esc skips");
    pty_expect(pty, "THE GATEHOUSE");
    pty_send(pty, "\033");
    pty_expect(pty, "PAUSED");
    pty_send(pty, "q");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_true(pty_is_restored(pty));
}

TEST(two_rooms_are_played_to_victory_with_caps_lock_on)
{
    testing_write("second.map", "name: Second\nexit A: end\n---\n#1~~A#");
    const char *first = testing_write("first.map", "exit A: second\n---\n#1$A#");
    Pty *pty = pty_game(plain, testing_format("--map %s", first));
    pty_expect(pty, "FIRST");
    pty_send(pty, "D");
    pty_expect(pty, "+10 coin");
    pty_send(pty, "\033OC");
    pty_expect(pty, "ROOM CLEARED");
    pty_send(pty, "\r");
    pty_expect(pty, "SECOND");
    pty_send(pty, "X");
    pty_expect(pty, "VICTORY");
}

TEST(a_room_that_will_not_load_keeps_the_run)
{
    Pty *pty = pty_game(
        plain, testing_format("--map %s", testing_write("first.map", "exit A: second\n---\n#1A#")));
    pty_expect(pty, "FIRST");
    pty_send(pty, "d");
    pty_expect(pty, "ROOM CLEARED");
    pty_send(pty, "\r");
    pty_expect(pty, "WILL NOT OPEN");
    testing_write("second.map", "---\n#1#");
    pty_send(pty, "r");
    pty_expect(pty, "SECOND");
}

TEST(restart_and_game_over)
{
    Pty *pty = pty_map(plain, "#1~~#", "");
    pty_send(pty, "x");
    pty_expect(pty, "Lidia  **....");
    pty_send(pty, "pr");
    pty_expect(pty, "Lidia  ***...");
    pty_send(pty, "x");
    pty_expect(pty, "Lidia  **....");
    pty_send(pty, "x");
    pty_expect(pty, "Lidia  *.....");
    pty_send(pty, "x");
    pty_expect(pty, "GAME OVER");
    pty_send(pty, "r");
    pty_expect(pty, "Lidia  ***...");
}

TEST(a_flood_of_one_key_builds_no_backlog)
{
    Pty *pty = pty_map(plain, "#1....................=", "");
    const Point start = pty_find(pty, "@");
    pty_send(pty, "dddddddddddddddddddddddddddddd");
    pty_expect_at(pty, "@", moved(start, 2, 0));
    pty_watch(pty, 500);
    assert_true(point_equal(pty_find(pty, "@"), moved(start, 2, 0)));
}

TEST(a_turn_and_a_shot_in_one_read_both_count)
{
    Pty *pty = pty_map(plain, "1.\n=~\n=.\n=#", "");
    const Point start = pty_find(pty, "@");
    pty_send(pty, "dsx");
    pty_expect_at(pty, "@", moved(start, 1, 2));
}

#define LANES "=1.........=\n============\n=2.........="

TEST(on_a_plain_keyboard_one_players_repeats_never_freeze_the_other)
{
    Pty *pty = pty_map(plain, LANES, "--mode solo --players 2");
    const Point lidia = pty_find(pty, "@");
    pty_send(pty, "d");
    for (int i = 0; i < 12; i++) {
        pty_trickle(pty, "\033[C");
        pty_watch(pty, 25);
    }
    pty_expect_at(pty, "@", moved(lidia, 9, 0));
    pty_expect_at(pty, "Q", moved(lidia, 9, 2));
}

TEST(with_releases_both_move_while_held_and_stop_on_release)
{
    Pty *pty = pty_map(kitty, LANES, "--mode solo --players 2");
    pty_expect(pty, "Tab hold");
    const Point lidia = pty_find(pty, "@");
    /* A Russian layout with Caps Lock, and an arrow with Num Lock. */
    pty_trickle(pty, "\033[1074::100;65u\033[1;129C");
    pty_expect_at(pty, "@", moved(lidia, 9, 0));
    pty_expect_at(pty, "Q", moved(lidia, 9, 2));
    pty_trickle(pty, "\033[1074::100;65:3u\033[1;129:3C");
    pty_send(pty, "\033[97u\033[97;1:3u");
    pty_expect_at(pty, "@", moved(lidia, 8, 0));
    pty_watch(pty, 400);
    assert_true(point_equal(pty_find(pty, "@"), moved(lidia, 8, 0)));
}

TEST(losing_focus_pauses_and_lets_go)
{
    Pty *pty = pty_map(kitty, LANES, "");
    pty_expect(pty, "Tab hold");
    const Point start = pty_find(pty, "@");
    pty_send(pty, "\033[100u\033[O");
    pty_expect(pty, "PAUSED");
    pty_send(pty, "\033[I\033[112u");
    pty_expect_gone(pty, "PAUSED");
    pty_watch(pty, 400);
    assert_true(pty_find(pty, "@").x <= start.x + 2);
}

TEST(tab_changes_the_way_of_moving_and_a_second_player_can_join)
{
    Pty *pty = pty_map(plain, LANES, "");
    pty_expect(pty, "Tab step");
    pty_send(pty, "p2p");
    pty_expect(pty, "Q Shura");
    pty_expect(pty, "Tab glide");
    pty_send(pty, "\t");
    pty_expect(pty, "Tab step");
    pty_send(pty, "p2p");
    pty_expect_gone(pty, "Q Shura");
}

TEST(a_contest_begins_with_no_key_saying_how_keys_move)
{
    pty_expect(pty_game(kitty, "--mode duel"), "Hold: you move");
    Pty *pty = pty_game(plain, "--mode versus");
    pty_expect(pty, "Glide: tap to go");
    pty_expect(pty, "Versus 1/5");
    pty_expect(pty, "0:01");
}

TEST(a_duel_shows_the_deciding_moment_the_standings_and_the_count_of_matches)
{
    Pty *pty = pty_map(plain, "=1~2=", "--mode duel");
    for (int round = 1; round <= 5; round++) {
        pty_expect(pty, testing_format("round %d", round));
        pty_expect(pty, "WASD move");
        pty_send(pty, "x");
        pty_expect(pty, "OFF BALANCE");
        pty_watch(pty, 1200);
        pty_send(pty, "x");
        pty_expect(pty, "ONCE MORE, SLOWLY");
        pty_send(pty, "\r");
        pty_expect(pty, round < 5 ? "LIDIA TAKES THE ROUND" : "matches  Lidia 1  Shura 0");
    }
    pty_send(pty, "r");
    pty_expect(pty, "round 1");
}

TEST(versus_counts_down_names_a_winner_and_offers_a_rematch)
{
    Pty *pty = pty_map(plain, "#1.2A#", "--mode versus");
    pty_send(pty, "\033[C");
    pty_expect(pty, "SHURA WINS");
    pty_expect(pty, "Lidia 0  Shura 1");
    pty_send(pty, "r");
    pty_expect(pty, "Glide: tap to go");
}

TEST(quest_shows_what_avalon_is_doing)
{
    Pty *pty = pty_map(plain, "=.1..................=", "--mode quest --movement glide");
    pty_expect(pty, "at your heels");
    pty_send(pty, "d");
    pty_expect(pty, "following");
}

TEST(options_open_from_pause_and_change_the_glyphs_at_once)
{
    Pty *pty = pty_game(plain, "--level 1");
    pty_expect(pty, "♥♥♥");
    pty_send(pty, "po");
    pty_expect(pty, "Difficulty");
    pty_send(pty, "d");
    pty_expect(pty, "hard");
    pty_send(pty, "sss\033[Ba");
    pty_expect(pty, "< ascii >");
    pty_expect_gone(pty, "♥");
}

TEST(the_hint_key_costs_and_the_log_scrolls_while_paused)
{
    Pty *pty = pty_map(plain, "1$~~.#\n====A", "");
    pty_send(pty, "d");
    pty_expect(pty, "+10 coin");
    pty_send(pty, "h");
    pty_expect(pty, "-10 hint");
    pty_send(pty, "p]");
    pty_expect_gone(pty, "-10 hint");
    pty_send(pty, "[");
    pty_expect(pty, "-10 hint");
}
