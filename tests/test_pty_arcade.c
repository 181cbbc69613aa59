/* Real copies of the game as guests of one arcade. tests/test_ssh.c has them come through sshd. */
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "store/scores.h"
#include "support/home.h"
#include "support/pty.h"
#include "term/clock.h"

#define DOWN "\033[B"
#define TO_FIRST_PERSON DOWN DOWN DOWN DOWN

static Pty *enter(const char *name, const char *arguments)
{
    Pty *pty = pty_game((PtyOptions){.stays_live = true},
                        testing_format("--arcade --glyphs ascii --profile %s %s", name, arguments));
    pty_expect(pty, testing_format("THE ARCADE: %s", name));
    return pty;
}

static void start_solo(Pty *pty)
{
    pty_send(pty, "p");
    pty_expect(pty, "Lobby");
    pty_send(pty, "\r");
    pty_expect(pty, "Esc skips");
    pty_send(pty, "\033");
    pty_expect(pty, "0:00.3");
}

static void answer(Pty *pty, const char *card, const char *keys)
{
    pty_expect(pty, card);
    pty_watch(pty, 1100);
    pty_send(pty, keys);
}

TEST(a_guest_is_offered_no_other_profile_no_address_no_model_and_no_sound)
{
    Pty *ann = enter("ann", "");
    pty_send(ann, "p");
    pty_expect(ann, "Lobby");
    assert_null(strstr(pty_screen(ann), "Together"));
    pty_send(ann, "r");
    pty_expect(ann, "Replays");
    assert_null(strstr(pty_screen(ann), "Profile"));
    pty_send(ann, "\033o");
    pty_expect(ann, "Terminal bell");
    assert_null(strstr(pty_screen(ann), "Language model"));
    pty_send(ann, "\033\r");
    pty_expect(ann, "Esc skips");
    pty_send(ann, "\033mp");
    pty_expect(ann, "Off over ssh");
    pty_expect(ann, "PAUSED");
    assert_null(strstr(pty_screen(ann), "Invite"));
    struct stat folder;
    assert_int_equal(
        stat(testing_format("%s/.local/share/hookshot-heroes/arcade/on", testing_folder()),
             &folder),
        0);
    assert_int_equal(folder.st_mode & 0777, 0700);
}

TEST(the_lobby_names_who_did_best_at_the_puzzle_of_the_day)
{
    home_enter();
    const HighScore best = {.name = "bob", .score = 600, .seed = clock_today(), .won = true};
    assert_true(scores_add("puzzle-daily", &best, &(Problem){0}));
    Pty *ann = enter("ann", "");
    pty_send(ann, DOWN);
    pty_expect(ann, "Best so far: bob, 600.");
    pty_expect(pty_game((PtyOptions){0}, "--scores | grep Puzzle"), "Puzzle, day by day");
}

TEST(one_who_is_playing_is_watched_and_asked_and_lets_a_friend_in)
{
    Pty *ann = enter("ann", "");
    start_solo(ann);
    Pty *bob = enter("bob", "");
    pty_expect(bob, "Solo: The Gatehouse");
    pty_send(bob, TO_FIRST_PERSON "\r\r");
    pty_expect(bob, "watching ann");
    pty_expect(ann, "1 watching");
    pty_send(ann, "s");
    pty_expect_gone(ann, "@>");
    pty_expect_gone(bob, "@>");
    pty_send(bob, "\033");
    pty_expect(bob, "Solo: The Gatehouse");
    pty_send(bob, TO_FIRST_PERSON "\rj");
    pty_expect(ann, "bob asks to join");
    pty_send(ann, "p");
    answer(ann, "Accept", "y");
    pty_expect(bob, "You are Shura");
}

TEST(a_second_connection_ends_the_first_and_finds_its_seat_kept)
{
    Pty *ann = enter("ann", "");
    Pty *bob = enter("bob", "");
    pty_expect(bob, "free for a game");
    pty_send(bob, TO_FIRST_PERSON "\r" DOWN "\r");
    answer(ann, "bob challenges you to Duel", "y");
    pty_expect(bob, "You are Shura");
    Pty *again = enter("bob", "");
    assert_int_equal(pty_expect_exit(bob), 0);
    pty_expect(ann, "bob has left");
    pty_expect(again, "keeping your seat");
    pty_send(again, "\r\r");
    pty_expect(again, "You are Shura");
    pty_expect_gone(ann, "Let the computer");
}

TEST(a_third_asks_through_either_player_and_joins_the_duel_at_the_next_round)
{
    Pty *ann = enter("ann", "");
    Pty *bob = enter("bob", "");
    pty_send(bob, TO_FIRST_PERSON "\r" DOWN "\r");
    answer(ann, "bob challenges you to Duel", "y");
    Pty *cat = enter("cat", "");
    pty_expect(cat, "Duel with ann");
    pty_expect(ann, "0:00.3");
    pty_send(cat, TO_FIRST_PERSON DOWN "\rj");
    pty_expect(ann, "cat asks to join");
    pty_send(ann, "p");
    answer(ann, "Accept", "yp");
    pty_expect(cat, "You play from the next round");
}

TEST(one_who_is_killed_drops_off_the_list)
{
    Pty *ann = enter("ann", "");
    Pty *bob = enter("bob", "");
    pty_expect(bob, "1 other is on");
    pty_signal(ann, SIGKILL);
    pty_expect(bob, "Nobody else is on");
    enter("ann", "");
    pty_expect(bob, "1 other is on");
}

TEST(an_idle_guest_is_warned_saved_and_let_go_and_only_they_can_continue)
{
    Pty *ann = enter("ann", "--idle 3");
    start_solo(ann);
    pty_expect(ann, "Still there?");
    assert_int_equal(pty_expect_exit(ann), 0);
    assert_contains(pty_output(ann), "Your game is saved");
    for (int is_own = 0; is_own < 2; is_own++) {
        Pty *next = enter(is_own ? "ann" : "bob", "");
        pty_send(next, "p");
        pty_expect(next, "Lobby");
        assert_int_equal(strstr(pty_screen(next), "Continue") != NULL, is_own);
    }
}

TEST(a_guest_who_cannot_be_told_is_refused)
{
    Pty *pty = pty_game((PtyOptions){0}, "--arcade");
    assert_int_equal(pty_expect_exit(pty), 1);
    assert_contains(pty_output(pty), "ExposeAuthInfo yes");
}
