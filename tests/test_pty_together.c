/* Real copies of the game on terminals of their own, playing over loopback. */
#include <errno.h>
#include <string.h>

#include "support/pty.h"
#include "support/relay.h"
#include "support/server.h"
#include "support/testing.h"

#define YARD "name: Yard\nexit A: end\n---\n#1.$..A#\n#2.$...#\n"

static int port;
static Relay *relay;

static Pty *start(const char *name, const char *arguments)
{
    return pty_run(
        (PtyOptions){.stays_live = true},
        testing_format("unset SSH_TTY; exec \"$GAME\" --sound off --profile %s --glyphs ascii %s",
                       name, arguments));
}

static Pty *host(const char *arguments)
{
    port = server_free_port();
    Pty *pty = start("ann", testing_format("--host 127.0.0.1:%d --code word %s", port, arguments));
    pty_expect(pty, "--code word");
    relay = relay_open(port);
    relay_delay(relay, 40 * MILLISECOND);
    relay_start_thread(relay);
    return pty;
}

static Pty *host_map(const char *text, const char *mode)
{
    return host(testing_format("--mode %s --map %s", mode, testing_write("room.map", text)));
}

static Pty *join(const char *name, const char *arguments)
{
    return start(
        name, testing_format("--join 127.0.0.1:%d --code word %s", relay_port(relay), arguments));
}

static void expect_play(Pty *pty)
{
    pty_expect(pty, "? help");
    pty_expect_gone(pty, "You are");
}

/* Once a card that came unasked takes keys. */
static void answer(Pty *pty, const char *card, const char *keys)
{
    pty_expect(pty, card);
    pty_watch(pty, 1100);
    pty_send(pty, keys);
}

static int count_on_screen(Pty *pty, const char *text)
{
    int count = 0;
    for (const char *at = pty_screen(pty); (at = strstr(at, text)); at++)
        count++;
    return count;
}

TEST(each_plays_their_own_hero_with_either_set_of_keys_and_nothing_is_told_twice)
{
    Pty *ann = host_map(YARD, "solo");
    Pty *bob = join("bob", "");
    expect_play(ann);
    expect_play(bob);
    pty_expect(bob, " ms");
    pty_send(ann, "\033[C");
    for (int i = 0; i < 2; i++) {
        pty_send(bob, "d");
        pty_watch(bob, 300);
    }
    pty_expect(ann, "Q +10 coin");
    pty_expect(bob, "Q +10 coin");
    pty_watch(bob, 500);
    assert_int_equal(count_on_screen(ann, "coin"), 1);
    assert_int_equal(count_on_screen(bob, "coin"), 1);
    assert_int_equal(pty_find(bob, "Q").x - pty_find(bob, "@").x, 4);
    assert_true(point_equal(pty_find(bob, "@"), pty_find(ann, "@")));
}

TEST(a_round_of_duel_is_shown_again_and_the_next_begins_by_itself)
{
    Pty *ann = host_map("rivals: yank\n---\n#1~~~2.#\n", "duel");
    Pty *bob = join("bob", "--autoplay");
    pty_expect(ann, "You are Lidia");
    pty_expect(bob, "You are Shura");
    pty_expect(ann, "ONCE MORE");
    pty_expect(bob, "ONCE MORE");
    pty_expect(ann, "round 2");
    pty_expect(bob, "round 2");
}

TEST(a_rematch_takes_both_and_the_host_can_choose_another_mode)
{
    Pty *ann = host_map("exit A: end\n---\n#1.$#\n#2A.#\n", "versus");
    Pty *bob = join("bob", "");
    for (int match = 1; match <= 2; match++) {
        pty_expect(bob, "You are Shura");
        expect_play(bob);
        pty_send(bob, "d");
        answer(ann, testing_format("Shura %d", match), match == 1 ? "r" : "e");
        if (match == 2)
            break;
        pty_expect(ann, "Waiting for bob to go on");
        answer(bob, "ann is ready", "r");
    }
    pty_expect(bob, "ann is setting up Versus");
}

TEST(the_computer_stands_in_for_a_rematch_without_being_asked_twice)
{
    Pty *ann = host_map("exit A: end\n---\n#1A#\n#2.#\n", "versus");
    Pty *bob = join("bob", "");
    expect_play(ann);
    pty_send(ann, "d");
    answer(bob, "LIDIA WINS", "q");
    answer(ann, "bob has left", "r");
    answer(ann, "Let the computer stand in", "c");
    pty_expect(ann, "You are Lidia");
    pty_expect(ann, "computer");
}

TEST(one_who_waits_between_two_rooms_can_still_leave)
{
    testing_write("second.map", "---\n#1#\n#2#\n");
    Pty *ann = host_map("exit A: second\n---\n#1.#\n#2A#\n", "solo");
    Pty *bob = join("bob", "");
    expect_play(bob);
    pty_send(bob, "d");
    answer(bob, "ROOM CLEARED", "\r");
    pty_expect(bob, "Waiting for ann to go on");
    pty_send(bob, "p");
    answer(bob, "Leave and quit", "q");
    assert_int_equal(pty_expect_exit(bob), 0);
    answer(ann, "bob has left", "\r");
    answer(ann, "Let the computer stand in", "c");
    pty_expect(ann, "SECOND");
}

TEST(quest_waits_for_the_slower_reader_and_a_pause_is_everyones)
{
    Pty *ann = host("--mode quest");
    Pty *bob = join("bob", "");
    pty_expect(ann, "Esc skips");
    pty_expect(bob, "Esc skips");
    pty_send(ann, "\033");
    pty_expect(ann, "bob is reading");
    pty_send(bob, "\033");
    pty_expect(ann, "0:01.");
    pty_send(bob, "p");
    pty_expect(ann, "bob has paused");
    assert_null(strstr(pty_screen(bob), "Restart"));
    pty_send(bob, "p");
    pty_expect(ann, "You are Lidia");
    pty_expect(bob, "0:03.");
}

TEST(a_stall_names_who_is_late_and_after_a_cut_the_guest_comes_back)
{
    Pty *ann = host_map(YARD, "solo");
    Pty *bob = join("bob", "");
    expect_play(bob);
    relay_stall(relay, true);
    pty_expect(ann, "Waiting for bob, who is late");
    relay_stall(relay, false);
    pty_expect_gone(ann, "who is late");
    relay_cut(relay, true);
    pty_expect(bob, "Calling again");
    answer(ann, "bob is cut off, and may be back", "c");
    pty_expect_gone(ann, "may be back");
    pty_send(ann, "p");
    pty_expect(ann, "--code word");
    pty_expect(ann, "away");
    relay_cut(relay, false);
    pty_expect(ann, "bob is here");
    pty_expect_gone(bob, "Calling again");
}

TEST(the_host_has_the_save_and_can_host_it_again_and_the_guest_has_a_replay)
{
    Pty *ann = host_map(YARD, "solo");
    Pty *bob = join("bob", "");
    expect_play(bob);
    for (int i = 0; i < 2; i++) {
        pty_send(bob, "d");
        pty_watch(bob, 300);
    }
    pty_expect(ann, "0:04.");
    pty_quit(ann);
    pty_expect(bob, "ann has ended the game");
    assert_null(strstr(pty_screen(bob), "Continue"));
    pty_send(bob, "r\033[B\033[B\r");
    pty_expect(bob, "Yard");

    host("--continue");
    bob = join("bob", "");
    pty_expect(bob, "YARD");
    assert_contains(strstr(pty_screen(bob), "Q Shura"), "10");
}

TEST(both_can_do_it_from_the_menus_with_a_code_that_is_made_up)
{
    port = server_free_port();
    Pty *ann = start("ann", "");
    pty_expect(ann, "Together");
    pty_send(ann, testing_format("ghlocalhost:%d", port));
    pty_expect(ann, testing_format("Port: localhost:%d_", port));
    pty_send(ann, "\r");
    pty_expect(ann, "Nobody else is here");
    const char *code =
        testing_format("%.9s", strstr(pty_screen(ann), "--code ") + strlen("--code "));
    Pty *bob = start("bob", "");
    pty_expect(bob, "Together");
    pty_send(bob, testing_format("gjlocalhost:%d\rguess\r", port));
    pty_expect(bob, "That code is wrong");
    pty_send(bob, testing_format("%s\r", code));
    pty_expect(bob, "ann is setting up Duel");
    pty_send(ann, "\033[B\033[D");
    pty_expect(bob, "ann is setting up Versus");
    pty_send(ann, "\033[A\r");
    pty_expect(bob, "You are Shura");
    pty_send(ann, "pe");
    pty_expect(bob, "ann is setting up Versus");
    pty_expect(ann, code);
}

TEST(a_friend_is_invited_into_a_game_in_progress)
{
    port = server_free_port();
    Pty *ann = start("ann", testing_format("--map %s", testing_write("room.map", YARD)));
    expect_play(ann);
    pty_send(ann, "p");
    pty_expect(ann, "Invite a friend");
    pty_send(ann, "i");
    pty_expect(ann, "Port:");
    pty_send(ann, testing_format("127.0.0.1:%d", port));
    pty_expect(ann, testing_format("Port: 127.0.0.1:%d_", port));
    pty_send(ann, "\r");
    pty_expect(ann, "waiting for players");
    const char *code =
        testing_format("%.9s", strstr(pty_screen(ann), "--code ") + strlen("--code "));
    Pty *bob = start("bob", testing_format("--join 127.0.0.1:%d", port));
    pty_expect(bob, "Code:");
    pty_send(bob, testing_format("%s\r", code));
    pty_expect(bob, "YARD");
    pty_expect(ann, "Q Shura");
}

TEST(over_ssh_the_menus_do_not_reach_the_network)
{
    Pty *pty = pty_game((PtyOptions){.env = {"SSH_CONNECTION=yes"}}, "");
    pty_expect(pty, "Together");
    pty_send(pty, "gj");
    pty_expect(pty, "Over ssh, only --host and --join");
    assert_null(strstr(pty_screen(pty), "Address:"));
}

static void expect_failure(Pty *pty, const char *message)
{
    assert_int_equal(pty_expect_exit(pty), 1);
    assert_contains(pty_output(pty), message);
    assert_true(pty_is_restored(pty));
}

TEST(what_cannot_be_joined_or_hosted_ends_with_a_message_and_status_1)
{
    Pty *nowhere =
        start("cat", testing_format("--join 127.0.0.1:%d --code word", server_free_port()));
    Pty *ann = host("--mode duel");
    expect_failure(join("bob", "--code wrong"), "says that the code is wrong");
    expect_failure(start("bob", testing_format("--host 127.0.0.1:%d", port)), strerror(EADDRINUSE));
    expect_failure(nowhere, "cannot reach 127.0.0.1");
    pty_assert_running(ann);
}

TEST(with_no_terminal_four_print_the_same_json)
{
    port = server_free_port();
    Pty *shell = pty_run(
        (PtyOptions){0},
        testing_format("cd && play() { \"$GAME\" --simulate --autoplay --code word \"$@\"; }; "
                       "for n in 1 2 3; do play --join localhost:%d >$n & done; play --host "
                       "localhost:%d --mode versus --rooms 2 --players 4 >0; "
                       "wait; cmp 0 1 && cmp 0 2 && cmp 0 3 && cat 0",
                       port, port));
    assert_int_equal(pty_expect_exit(shell), 0);
    assert_contains(pty_output(shell), "\"outcome\":\"won\"");
    assert_contains(pty_output(shell), "Tansy");
}
