/* A guess that runs ahead of its match, and is corrected. */
#include "match/rollback.h"
#include "support/play.h"

static Rollback *rollback;

static void release(void *unused)
{
    (void)unused;
    match_free(rollback->match);
    rollback_free(rollback);
}

static void start(ModeId mode, const char *text)
{
    Match *match = match_new(test_bestiary(), NULL);
    Setup setup = mode_setup(mode, 1);
    setup.players = 2;
    if (text)
        match_start_in(match, &setup, map_of(text));
    else
        assert_true(match_start(match, &setup, &(Origin){.level = mode_first_level(mode_get(mode))},
                                false, &(Problem){0}));
    rollback = rollback_new(match);
    rollback_reset(rollback);
    testing_defer(release, NULL);
}

static void advance(int ticks)
{
    for (int i = 0; i < ticks; i++)
        rollback_advance(rollback);
}

static void confirm_all(void)
{
    while (rollback->sure < rollback->now)
        rollback_confirm(rollback);
}

static int fresh(EventType type)
{
    static EventQueue queue;
    event_filter_take(&rollback->events, &queue);
    int count = 0;
    for (int i = 0; i < queue.count; i++)
        count += queue.events[i].type == type;
    return count;
}

TEST(ones_own_command_shows_in_the_next_tick_and_anothers_is_put_into_the_past)
{
    start(MODE_SOLO, "#1...#\n#2...#");
    rollback_add(rollback, LIDIA, 0, command_step(DIRECTION_RIGHT));
    advance(1);
    const Actor *shown = rollback->guess->run.world.actors;
    assert_int_equal(shown[LIDIA].at.x, 2);
    assert_int_equal(rollback->match->game->run.world.actors[LIDIA].at.x, 1);
    advance(9);
    assert_true(rollback_add(rollback, SHURA, 3, command_step(DIRECTION_RIGHT)));
    assert_true(rollback_correct(rollback));
    assert_int_equal(shown[SHURA].moved_at, 3);
    assert_false(rollback_correct(rollback));
}

TEST(a_command_for_a_sure_tick_or_a_far_one_is_refused)
{
    start(MODE_SOLO, "#1...#\n#2...#");
    advance(5);
    confirm_all();
    assert_false(rollback_add(rollback, SHURA, 4, command_fire()));
    assert_false(rollback_add(rollback, SHURA, 5 + ROLLBACK_TICKS, command_fire()));
    assert_true(rollback_add(rollback, SHURA, 4 + ROLLBACK_TICKS, command_fire()));
}

TEST(an_event_is_fresh_once_however_often_its_tick_is_run)
{
    start(MODE_SOLO, "#1$..#\n#2.$.#");
    rollback_add(rollback, LIDIA, 2, command_step(DIRECTION_RIGHT));
    advance(20);
    assert_int_equal(fresh(EVENT_COIN), 1);
    rollback_add(rollback, SHURA, 0, command_step(DIRECTION_RIGHT));
    rollback_correct(rollback);
    assert_int_equal(fresh(EVENT_COIN), 0);
    rollback_add(rollback, SHURA, 15, command_step(DIRECTION_RIGHT));
    rollback_correct(rollback);
    assert_int_equal(fresh(EVENT_COIN), 1);
    confirm_all();
    assert_int_equal(fresh(EVENT_COIN), 0);
}

TEST(an_event_that_was_never_guessed_is_fresh_when_it_is_sure)
{
    start(MODE_SOLO, "#1...#\n#2$..#");
    advance(10);
    rollback_add(rollback, SHURA, 1, command_step(DIRECTION_RIGHT));
    confirm_all();
    rollback_correct(rollback);
    assert_int_equal(fresh(EVENT_COIN), 1);
}

TEST(a_guess_that_ended_the_room_can_be_taken_back)
{
    start(MODE_VERSUS, "exit A: end\n---\n#1.A#\n#2.A#");
    rollback_add(rollback, LIDIA, 5, command_step(DIRECTION_RIGHT));
    rollback_add(rollback, LIDIA, 20, command_step(DIRECTION_RIGHT));
    advance(30);
    assert_int_equal(run_leader(&rollback->guess->run), LIDIA);
    rollback_add(rollback, SHURA, 0, command_step(DIRECTION_RIGHT));
    rollback_add(rollback, SHURA, 12, command_step(DIRECTION_RIGHT));
    rollback_correct(rollback);
    assert_int_equal(run_leader(&rollback->guess->run), SHURA);
}

TEST(with_every_command_known_the_guess_is_the_match)
{
    static const ModeId modes[] = {MODE_SOLO,  MODE_VERSUS, MODE_DUEL,
                                   MODE_QUEST, MODE_WILDS,  MODE_COURIER};
    Rng rng = {3};
    start(MODE_SOLO, NULL);
    rollback->match->is_shared = true;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Setup setup = mode_setup(modes[i], 5);
        setup.players = 2;
        setup.computers = mode_get(modes[i])->is_contest ? 2 : 0;
        assert_true(
            match_start(rollback->match, &setup, &(Origin){.level = 1}, false, &(Problem){0}));
        rollback_reset(rollback);
        for (int round = 0; round < 60; round++) {
            const int delay = rng_between(&rng, 1, 15);
            for (int tick = 0; tick < delay; tick++) {
                rollback_add(rollback, LIDIA, rollback->now, random_command(&rng));
                advance(1);
            }
            for (Tick tick = rollback->sure; tick < rollback->now; tick++)
                rollback_add(rollback, SHURA, tick, random_command(&rng));
            rollback_correct(rollback);
            confirm_all();
            assert_int_equal(game_hash(rollback->guess), game_hash(rollback->match->game));
        }
    }
}
