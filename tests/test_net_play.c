/* A host and its guests at play: pace, waiting, mending, and coming back. */
#include <stdlib.h>

#include "support/network.h"

#define YARD "exit A: end\n---\n#1.$....A#\n#2.$.....#"

static Member *const ann = &network.members[0];

static void give(Member *member, Command command)
{
    assert_true(session_can_tick(member->session));
    session_tick(member->session, command);
}

static Point shown_at(const Member *member, ActorId seat)
{
    return member->session->rollback->guess->run.world.actors[seat].at;
}

static Tick clock_of(const Member *member)
{
    return member->session->rollback->now;
}

static void assert_waits(const Member *member, WaitReason reason, ActorId seat)
{
    assert_int_equal(session_wait(member->session).reason, reason);
    assert_int_equal(session_wait(member->session).seat, seat);
}

TEST(over_a_long_link_a_step_shows_at_once_here_and_in_half_a_round_trip_there)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    relay_delay(bob->relay, 75 * MILLISECOND);
    network_run(5 * SECOND);
    assert_in_range(bob->session->roster.seats[SHURA].round_trip, 150, 220);
    const Tick before = clock_of(bob);
    give(bob, command_step(DIRECTION_RIGHT));
    assert_int_equal(shown_at(bob, SHURA).x, 2);
    assert_int_equal(shown_at(ann, SHURA).x, 1);
    network_run_until(shown_at(ann, SHURA).x == 2, 130 * MILLISECOND);
    network_run(10 * SECOND);
    assert_in_range(clock_of(bob) - before, 595, 612);
    assert_in_step();
}

TEST(the_match_hears_each_tick_once_however_often_it_was_guessed)
{
    Member *bob = network_pair(MODE_DUEL, NULL);
    relay_delay(bob->relay, 75 * MILLISECOND);
    ann->is_idle = bob->is_idle = false;
    network_run(20 * SECOND);
    assert_in_step();
    assert_true(run_of(ann)->ticks > 1000);
    assert_int_equal(ann->ticks_heard, run_of(ann)->ticks);
    assert_int_equal(bob->ticks_heard, run_of(ann)->ticks);
}

TEST(a_clock_that_has_got_ahead_comes_level_again)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    relay_delay(bob->relay, 50 * MILLISECOND);
    for (int i = 0; i < 2; i++) {
        network_run(4 * SECOND);
        network.members[i].is_frozen = true;
        network_run(300 * MILLISECOND);
        network.members[i].is_frozen = false;
        assert_true(abs(clock_of(ann) - clock_of(bob)) > 12);
        network_run(2 * SECOND);
        assert_in_range(abs(clock_of(ann) - clock_of(bob)), 0, 3);
    }
}

TEST(a_stall_stops_everyone_and_all_are_told_who_is_late)
{
    Setup setup = mode_setup(MODE_DUEL, 1);
    setup.players = 3;
    network_host(setup, NULL);
    const Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run(SECOND / 2);
    Member *cat = network_join("cat", CODE, PURPOSE_PLAY);
    network_run(SECOND);
    relay_stall(cat->relay, true);
    network_run(SECOND);
    const Tick stopped = clock_of(bob);
    network_run(3 * SECOND);
    assert_int_equal(clock_of(bob), stopped);
    assert_waits(ann, WAIT_LATE, 2);
    assert_waits(bob, WAIT_LATE, 2);
    assert_waits(cat, WAIT_LATE, HOST_SEAT);
    relay_stall(cat->relay, false);
    network_run(SECOND);
    assert_true(clock_of(bob) > stopped + 30);
    assert_in_step();
}

TEST(one_players_pause_is_everyones)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    bob->session->hold = HOLD_PAUSED;
    network_run(SECOND);
    assert_waits(ann, WAIT_PAUSED, SHURA);
    assert_in_range(clock_of(ann) - clock_of(bob), 0, 4);
    bob->session->hold = HOLD_NONE;
    network_run_until(session_can_tick(ann->session), SECOND / 10);
}

TEST(a_guest_whose_game_differs_is_mended_and_keeps_the_commands_it_has_given)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    relay_delay(bob->relay, 75 * MILLISECOND);
    network_run(SECOND);
    bob->match->game->run.world.actors[LIDIA].score = 999;
    network_run_until(bob->guest->awaits_mend, SECOND);
    network_run(100 * MILLISECOND);
    give(bob, command_step(DIRECTION_RIGHT));
    network_run_until(!bob->guest->awaits_mend, SECOND);
    assert_int_equal(shown_at(bob, SHURA).x, 2);
    assert_int_equal(run_of(bob)->world.actors[LIDIA].score, 0);
    assert_in_step();
    assert_int_equal(bob->session->mends, 1);
}

TEST(a_guest_whose_game_has_wrongly_ended_is_mended_too)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    network_run(SECOND);
    bob->match->game->run.status = RUN_LOST;
    network_run(2 * SECOND);
    assert_int_equal(run_of(bob)->status, RUN_PLAYING);
    assert_true(run_of(bob)->ticks > 120);
    assert_in_step();
}

TEST(a_guest_who_is_cut_off_comes_back_by_itself_with_what_it_had)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    for (int i = 0; i < 2; i++) {
        give(bob, command_step(DIRECTION_RIGHT));
        network_run(SECOND);
    }
    relay_cut(bob->relay, true);
    network_run(20 * SECOND);
    assert_waits(ann, WAIT_ABSENT, SHURA);
    assert_waits(bob, WAIT_CUT_OFF, HOST_SEAT);
    assert_string_equal(ann->news, "bob is cut off.");
    relay_cut(bob->relay, false);
    network_run_until(session_can_tick(ann->session) && session_can_tick(bob->session), SECOND);
    assert_int_equal(run_of(bob)->world.actors[SHURA].score, 10);
    assert_in_range(run_of(bob)->ticks, 110, 140);
    assert_in_step();
}

TEST(a_guest_gives_up_on_a_host_that_stays_away)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    relay_stall(bob->relay, true);
    network_run_until(bob->session->has_ended,
                      LONGEST_SILENCE + REJOIN_PATIENCE + 2 * GREETING_TIME);
    assert_true(bob->session->has_failed);
    assert_contains(bob->session->ending.text, "lost touch with the host");
}

TEST(the_computer_stands_in_until_the_guest_starts_the_game_again)
{
    Member *bob = network_pair(MODE_DUEL, NULL);
    network_drop(bob);
    network_run_until(session_wait(ann->session).reason == WAIT_ABSENT, SECOND);
    const Point start = run_of(ann)->world.actors[SHURA].at;
    assert_true(match_act(ann->match, action_now(ann->match->game, SHURA, ACTION_HAND_OVER, 0),
                          &(Problem){0}));
    network_run_until(!point_equal(run_of(ann)->world.actors[SHURA].at, start), 3 * SECOND);
    bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run_until(session_has_hero(bob->session), SECOND);
    assert_int_equal(bob->session->seat, SHURA);
    assert_int_equal(run_of(ann)->players[SHURA].controller, CONTROLLER_PERSON);
    assert_in_step();
}

TEST(those_who_come_back_get_their_own_seats_in_whatever_order)
{
    Setup setup = mode_setup(MODE_DUEL, 1);
    setup.players = 3;
    network_host(setup, NULL);
    for (int i = 1; i <= 2; i++) {
        network_join(i == 1 ? "bob" : "cat", CODE, PURPOSE_PLAY);
        network_run(SECOND / 2);
    }
    network_drop(&network.members[1]);
    network_drop(&network.members[2]);
    network_run(SECOND / 2);
    const Member *cat = network_join("cat", CODE, PURPOSE_PLAY);
    network_run_until(cat->session->has_game, SECOND);
    assert_int_equal(cat->session->seat, 2);
    assert_waits(cat, WAIT_ABSENT, 1);
}

TEST(a_seat_left_before_the_start_is_closed_up)
{
    Setup setup = mode_setup(MODE_DUEL, 1);
    setup.players = 4;
    network_host(setup, NULL);
    Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run(SECOND / 2);
    const Member *cat = network_join("cat", CODE, PURPOSE_PLAY);
    network_run(SECOND / 2);
    network_drop(bob);
    network_run(SECOND / 2);
    assert_int_equal(cat->session->seat, 1);
    assert_int_equal(roster_count(&cat->session->roster, SEAT_OPEN), 2);
}

TEST(an_offer_waits_for_an_answer_and_a_guest_may_give_it)
{
    Member *bob = network_pair(MODE_WILDS, NULL);
    relay_delay(bob->relay, 75 * MILLISECOND);
    ann->is_idle = bob->is_idle = false;
    network_run_until(game_due_choice(ann->session->rollback->guess) != NO_CHOICE, 300 * SECOND);
    ann->is_idle = bob->is_idle = true;
    network_run(3 * SECOND);
    const int choice = game_due_choice(bob->match->game);
    assert_int_not_equal(choice, NO_CHOICE);
    assert_false(session_can_tick(ann->session));
    session_choose(bob->session, choice);
    network_run_until(game_can_run(bob->match->game), SECOND);
    assert_in_step();
}

TEST(a_room_ends_for_all_only_when_all_are_ready)
{
    Member *bob = network_pair(MODE_SOLO, NULL);
    ann->is_idle = false;
    network_run_until(run_of(bob)->status == RUN_ROOM_OVER, 60 * SECOND);
    network_run(2 * SECOND);
    assert_waits(ann, WAIT_UNREADY, SHURA);
    bob->session->is_ready = true;
    network_run_until(run_of(bob)->rooms_entered == 2, SECOND);
    assert_false(bob->session->is_ready);
    assert_in_step();
}

TEST(the_hosts_own_maps_come_to_a_guest_who_has_none)
{
    testing_write("second.map", "name: Far Room\n---\n#1.#\n#2.#");
    const Member *bob = network_pair(MODE_SOLO, "exit A: second\n---\n#1A#\n#2.#");
    bob->session->is_ready = true;
    ann->is_idle = false;
    network_run_until(run_of(bob)->rooms_entered == 2, 5 * SECOND);
    assert_null(bob->match->origin.path);
    assert_string_equal(run_of(bob)->map.name, "Far Room");
}
