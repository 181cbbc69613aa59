/* The arcade's guest book, and how its hosts treat those who ask and watch. */
#include <stdlib.h>
#include <string.h>

#include "store/guest_book.h"
#include "support/home.h"
#include "support/network.h"

static const Fingerprint first = {"SHA256:first"};
static const Fingerprint second = {"SHA256:second"};
static Member *const ann = &network.members[0];
static char name[PROFILE_SIZE];
static Problem problem;

static void write_book(const char *text)
{
    const Path path = files_data("arcade/guests");
    assert_true(files_replace(&path, text, NULL, &problem));
}

/* The fingerprint is what `ssh-keygen -l` prints for this key. */
TEST(a_key_is_known_by_the_fingerprint_that_ssh_gives_it)
{
    Fingerprint key;
    setenv("SSH_USER_AUTH",
           testing_write("auth",
                         "publickey ssh-ed25519 "
                         "AAAAC3NzaC1lZDI1NTE5AAAAIEf/jtIhiCLtxWg6H3wCosjiDbt5niLEnJvS66/DO89R\n"),
           true);
    assert_true(guest_book_key_in_use(&key, &problem));
    assert_string_equal(key.text, "SHA256:q+bHcsH6fA7IRAAJ2YnTAiUaQGLBTf+FBJ/LWZmTn0o");
    setenv("SSH_USER_AUTH", testing_write("auth", "password\n"), true);
    assert_false(guest_book_key_in_use(&key, &problem));
    unsetenv("SSH_USER_AUTH");
    assert_false(guest_book_key_in_use(&key, &problem));
    assert_contains(problem.text, "ExposeAuthInfo");
}

TEST(a_name_goes_to_one_key_and_never_to_a_profile_that_is_there)
{
    home_enter();
    assert_true(guest_book_sign(&first, "Zoë", name, &problem));
    assert_true(guest_book_find(&first, name, &problem));
    assert_string_equal(name, "Zoë");
    const Path old = files_data("profiles/old/progress.json");
    assert_true(files_replace(&old, "", NULL, &problem));
    static const char *const taken[] = {"zoË", "Zoe\xcc\x88", "OLD", "Default", "../Zoë", ""};
    for (int i = 0; i < COUNT_OF(taken); i++)
        assert_false(guest_book_sign(&second, taken[i], name, &problem));
    assert_true(guest_book_find(&second, name, &problem));
    assert_string_equal(name, "");
    assert_true(guest_book_sign(&first, "other", name, &problem));
    assert_string_equal(name, "Zoë");
}

TEST(the_book_may_be_written_by_hand)
{
    home_enter();
    write_book("\xef\xbb\xbf"
               "ann\tSHA256:first  her laptop\r\n\r\n# and her desk\r  ann SHA256:second");
    assert_true(guest_book_sign(&(Fingerprint){"SHA256:third"}, "bob", name, &problem));
    for (int i = 0; i < 2; i++) {
        assert_true(guest_book_find(i ? &first : &second, name, &problem));
        assert_string_equal(name, "ann");
    }
    write_book("ann SHA256:first\nbob\n");
    assert_false(guest_book_find(&first, name, &problem));
    assert_contains(problem.text, "guests:2:");
}

/* As one does in an arcade, with nobody in a seat. */
static void play_alone(ModeId mode)
{
    Setup setup = mode_setup(mode, 1);
    setup.players = 1;
    setup.autoplay = true;
    network_host(setup, NULL);
    network.host->is_in_arcade = ann->is_idle = true;
    assert_true(match_start(ann->match, &setup, &ann->autoplay.origin, false, &problem));
}

static void play_on(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        const Game *played = ann->match->game;
        if (game_due_choice(played) != NO_CHOICE)
            session_choose(ann->session, game_due_choice(played));
        match_act(ann->match, action_now(played, FIRST_PLAYER, ACTION_NEXT_ROOM, 0), &problem);
        match_tick(ann->match);
        network_frame();
    }
}

static const char *ending_of(const Member *member, Micros limit)
{
    network_run_until(member->session->has_ended, limit);
    return member->session->ending.text;
}

TEST(a_game_of_any_mode_can_be_watched_from_its_middle)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        play_alone(mode);
        play_on(100);
        const Member *cat = network_join("cat", CODE, PURPOSE_WATCH);
        play_on(900);
        assert_int_equal(cat->session->seat, NO_ACTOR);
        assert_int_equal(ann->session->roster.watchers, 1);
        assert_in_step();
        assert_true(cat->ticks_heard > 800);
        assert_int_equal(cat->session->mends, 0);
    }
}

TEST(a_watcher_who_stops_reading_holds_nobody_up)
{
    const Member *bob = network_pair(MODE_SOLO, "---\n#1.#\n#2.#");
    network.host->is_in_arcade = true;
    Member *cat = network_join("cat", CODE, PURPOSE_WATCH);
    network_run_until(cat->session->has_game, SECOND);
    cat->is_frozen = true;
    const Tick before = run_of(bob)->ticks;
    network_run(20 * SECOND);
    assert_in_range(run_of(bob)->ticks - before, 1195, 1205);
    assert_int_equal(bob->session->roster.watchers, 0);
}

TEST(a_watcher_gives_no_commands)
{
    network_pair(MODE_SOLO, "---\n#1.#\n#2.#");
    network.host->is_in_arcade = true;
    Member *cat = network_join("cat", CODE, PURPOSE_WATCH);
    network_run_until(cat->session->has_game, SECOND);
    connection_send(&cat->guest->connection,
                    &(Message){.type = MESSAGE_STATUS, .epoch = 1, .hold = HOLD_PAUSED});
    assert_contains(ending_of(cat, SECOND), "has refused");
}

TEST(one_who_asks_to_join_waits_for_an_answer_and_then_plays_in_the_same_room)
{
    play_alone(MODE_SOLO);
    ann->match->game->run.setup.autoplay = false;
    play_on(60);
    const Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run(20 * SECOND);
    assert_string_equal(seating_asker(network.host)->hello.name, "bob");
    assert_false(bob->session->has_game);
    seating_answer(network.host, true, network.now);

    network_run_until(session_has_hero(bob->session), SECOND);
    assert_true(run_of(bob)->ticks >= 60);
    assert_in_step();
}

TEST(a_kept_seat_is_for_its_owner_only)
{
    Member *bob = network_pair(MODE_QUEST, NULL);
    network.host->is_in_arcade = true;
    network_drop(bob);
    assert_contains(ending_of(network_join("eve", CODE, PURPOSE_PLAY), SECOND), "is busy");
    bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run_until(session_has_hero(bob->session), SECOND);
}

TEST(a_third_who_is_let_into_a_duel_plays_from_the_next_round_at_a_start_of_their_own)
{
    Member *bob = network_pair(MODE_DUEL, NULL);
    network.host->is_in_arcade = true;
    network_run(SECOND);
    Member *cat = network_join("cat", CODE, PURPOSE_PLAY);
    network_run_until(seating_asker(network.host), SECOND);
    seating_answer(network.host, true, network.now);
    network_run(SECOND);
    assert_true(cat->session->has_game && !session_has_hero(cat->session));
    bob->is_idle = false;
    network_run_until(run_of(ann)->status == RUN_ROOM_OVER, 120 * SECOND);
    assert_true(
        match_act(ann->match, action_now(ann->match->game, LIDIA, ACTION_NEXT_ROOM, 0), &problem));
    network_run_until(session_has_hero(cat->session), SECOND);
    const Actor *heroes = run_of(cat)->world.actors;
    assert_true(heroes[2].present && point_steps(heroes[2].at, heroes[LIDIA].at) > 2);
    assert_int_equal(heroes[LIDIA].score + heroes[SHURA].score, 1);
    assert_in_step();
}

TEST(one_who_is_declined_twice_must_wait_and_a_challenge_unanswered_lapses)
{
    play_alone(MODE_SOLO);
    for (int i = 0; i < 2; i++) {
        const Member *bob = network_join("bob", CODE, PURPOSE_CHALLENGE);
        network_run_until(seating_asker(network.host), SECOND);
        seating_answer(network.host, false, network.now);
        assert_contains(ending_of(bob, SECOND), "would rather not");
    }
    assert_contains(ending_of(network_join("bob", CODE, PURPOSE_CHALLENGE), SECOND),
                    "has said no twice");
    assert_contains(ending_of(network_join("cat", CODE, PURPOSE_CHALLENGE), ANSWER_TIME + SECOND),
                    "has not answered");
}
