/* The Flying Terror, the bosses and the townsfolk. */
#include "ai/danger.h"
#include "support/play.h"

static void wait_for_state(ActorId id, State state)
{
    while (actor(id)->state != state) {
        assert_true(world()->tick < 3000);
        wait_ticks(1);
    }
}

/* A hall of `fill`, 15 x 13, with the hero in the middle and a creature in a corner. */
static const char *hall(char fill, char creature)
{
    char *text = testing_format("%s", "");
    for (int y = 0; y < 13; y++) {
        char row[16] = "";
        memset(row, y % 12 ? fill : '=', 15);
        row[0] = row[14] = '=';
        row[2] = (char)(y == 1 ? creature : row[2]);
        row[7] = (char)(y == 6 ? '1' : row[7]);
        text = testing_format("%s%s\n", text, row);
    }
    return text;
}

TEST(a_terror_sees_thirty_nine_tiles_and_crosses_lava)
{
    play("1~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~t", "");
    wait_ticks(actor(FOE)->wake + 1);
    assert_at(FOE, 38, 0);
    assert_int_equal(actor(FOE)->state, STATE_SEEK);
    play("1~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~t", "");
    wait_ticks(actor(FOE)->wake + 1);
    assert_int_equal(actor(FOE)->state, STATE_PATROL);
}

TEST(a_terror_circles_wide_then_signals_and_dives)
{
    play(hall('~', 't'), "");
    wait_for_state(FOE, STATE_CIRCLE);
    for (; actor(FOE)->state == STATE_CIRCLE && world()->tick < 3000; wait_ticks(1))
        assert_false(point_within(actor(FOE)->at, actor(LIDIA)->at, 3));
    assert_int_equal(actor(FOE)->state, STATE_AIM);
    press("__");
    assert_lives(2);
}

TEST(every_charge_is_signalled_and_one_late_step_dodges_it)
{
    for (const char *creature = "tm"; *creature; creature++) {
        play(hall('.', *creature), "");
        wait_for_state(FOE, STATE_AIM);
        Danger danger;
        danger_survey(&danger, world(), actor(LIDIA)->at, 20);
        assert_int_equal(danger_at(&danger, actor(LIDIA)->at), FOE);
        wait_ticks(30);
        press(direction_is_sideways(actor(FOE)->facing) ? "s_" : "d_");
        assert_lives(3);
    }
}

TEST(the_minotaur_is_open_to_the_hook_only_when_he_has_hit_a_wall)
{
    play("=m....1=\n======.=", "ax");
    assert_int_equal(actor(FOE)->lives, 8);
    wait_for_state(FOE, STATE_AIM);
    press("ds");
    wait_for_state(FOE, STATE_DAZED);
    press("wx");
    assert_int_equal(actor(FOE)->lives, 7);
}

TEST(a_daze_lasts_as_long_whatever_hits_him_and_is_good_for_two_blows)
{
    play("=m....1=\n======.=", "");
    wait_for_state(FOE, STATE_AIM);
    press("s");
    wait_for_state(FOE, STATE_DAZED);
    const Tick recovers_at = actor(FOE)->wake;
    press("w");
    while (actor(FOE)->present && actor(FOE)->state == STATE_DAZED)
        command(COMMAND_FIRE);
    assert_int_equal(actor(FOE)->lives, 6);
    assert_int_equal(world()->tick, recovers_at + 1);
}

TEST(standing_before_the_wizard_and_firing_loses)
{
    static const char *const corridors[] = {"=1...w.A=", "=1.w.A=", "=1w.A="};
    for (int i = 0; i < COUNT_OF(corridors); i++) {
        play(corridors[i], "");
        while (game->run.status == RUN_PLAYING && world()->tick < 3000)
            command(COMMAND_FIRE);
        assert_int_equal(world()->bosses, 1);
        assert_status(RUN_LOST);
    }
}

TEST(a_boss_has_a_second_phase_and_holds_the_exit_shut)
{
    play("A1=w", "a");
    assert_status(RUN_PLAYING);
    actor(FOE)->lives = 5;
    press("__");
    assert_int_equal(events_seen(EVENT_ENRAGED), 1);
    world_queue_removal(world(), FOE);
    wait_ticks(1);
    assert_status(RUN_WON);
}

static ActorId find_kind(const char *id)
{
    for (ActorId other = FOE; other < world()->actor_count; other++)
        if (actor(other)->present && strcmp(game_kind(game, other)->id, id) == 0)
            return other;
    return NO_ACTOR;
}

TEST(the_wizard_blinks_and_his_ball_ricochets_until_it_bursts)
{
    play(hall('.', 'w'), "");
    actor(LIDIA)->safe_until = TICK_NEVER;
    wait_for_state(FOE, STATE_THROW);
    assert_int_equal(events_seen(EVENT_BLINK), 2);
    const ActorId ball = find_kind("ball");
    assert_int_equal(actor(ball)->lives, 3);
    wait_for_state(ball, STATE_SWELL);
    assert_int_equal(actor(ball)->lives, 0);
    actor(LIDIA)->safe_until = 0;
    world_move(world(), LIDIA,
               (Point){actor(ball)->at.x + (actor(ball)->at.x > 7 ? -1 : 1), actor(ball)->at.y});
    press("_");
    assert_int_equal(events_seen(EVENT_BURST), 1);
    assert_lives(2);
}

TEST(summoned_guards_are_worth_nothing_and_go_with_their_master)
{
    play(hall('.', 'w'), "");
    wait_for_state(FOE, STATE_SUMMON);
    const ActorId guard = find_kind("skeleton");
    world_move(world(), guard, point_next(actor(LIDIA)->at, DIRECTION_RIGHT));
    press("x");
    assert_int_equal(events_seen(EVENT_ENEMY_HIT), 1);
    assert_score(0);
    world_queue_removal(world(), FOE);
    wait_ticks(1);
    assert_int_equal(find_kind("skeleton"), NO_ACTOR);
}

TEST(townsfolk_are_all_different_and_tag_along_then_wait)
{
    play("1...f=ffffffffffffffffffffffffffffff", "");
    for (ActorId a = FOE; a < world()->actor_count; a++)
        for (ActorId b = FOE; b < a; b++)
            assert_true(actor(a)->kind != actor(b)->kind &&
                        actor(a)->given_name != actor(b)->given_name);
    wait_for_state(FOE, STATE_SEEK);
    wait_for_state(FOE, STATE_WAIT);
    wait_for_state(FOE, STATE_PATROL);
    assert_lives(3);
}
