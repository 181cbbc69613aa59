/* Enemies, the scheduler and determinism. */
#include "content/json.h"
#include "support/play.h"
#include "world/rules.h"
#include "world/tick.h"
#include "world/walk.h"

TEST(a_skeleton_out_of_sight_patrols)
{
    play("1=====================\n~~~~~~~~~~~~~~.......s", "");
    int moves = 0;
    for (int i = 0; i < 600; i++) {
        wait_ticks(1);
        moves += actor(FOE)->moved_at == world()->tick - 1;
        assert_int_equal(actor(FOE)->state, STATE_PATROL);
        assert_true(grid_is_firm(&world()->grid, actor(FOE)->at));
    }
    assert_in_range(moves, 5, 15);
}

TEST(a_skeleton_seeks_round_a_wall)
{
    play("1#s\n.#.\n.#.\n...", "_____");
    assert_true(events_seen(EVENT_STRUCK) > 0);
}

TEST(a_skeleton_cannot_cross_lava)
{
    play("1~s.", "_____");
    assert_lives(3);
    assert_int_equal(actor(FOE)->state, STATE_PATROL);
}

TEST(a_skeleton_seeks_the_nearer_hero)
{
    begin_mode(MODE_SOLO, 2, "1.....s..2");
    while (!events_seen(EVENT_STRUCK) && world()->tick < 600)
        wait_ticks(1);
    assert_int_equal(actor(SHURA)->lives, 2);
    assert_lives(3);
}

TEST(two_hits_beat_a_skeleton_for_ten_each)
{
    play("1~~s=", "x");
    assert_score(10);
    assert_hero_at(0, 0);
    assert_true(actor(FOE)->present && actor(FOE)->stunned_until > world()->tick);
    press("xx");
    assert_score(20);
    assert_false(actor(FOE)->present);
}

TEST(a_hit_holds_an_enemy_still)
{
    play("1....s", "");
    while (actor(FOE)->state != STATE_SEEK)
        wait_ticks(1);
    press("x");
    const Point struck_at = actor(FOE)->at;
    wait_ticks(actor(FOE)->stunned_until - world()->tick);
    assert_true(point_equal(actor(FOE)->at, struck_at));
    wait_ticks(1);
    assert_false(point_equal(actor(FOE)->at, struck_at));
}

TEST(a_hook_never_slips_through_an_oncoming_enemy)
{
    for (int delay = 0; delay < 20; delay++) {
        play("1......s#", "d");
        while (actor(FOE)->state != STATE_SEEK)
            wait_ticks(1);
        wait_ticks(delay);
        press("x");
        assert_int_equal(events_seen(EVENT_ENEMY_HIT), 1);
    }
}

TEST(swapping_tiles_with_an_enemy_is_a_touch)
{
    play("1s", "");
    world_begin_tick(world());
    walk_obey(world(), LIDIA, command_step(DIRECTION_RIGHT));
    world_move(world(), FOE, (Point){0, 0});
    walk_resolve(world());
    world_end_tick(world());
    assert_lives(2);
}

TEST(enemies_neither_share_a_tile_nor_hurt_each_other)
{
    play("1~sss.\n~~ss..", "");
    for (int i = 0; i < 900; i++) {
        wait_ticks(1);
        for (ActorId id = FOE; id < world()->actor_count; id++) {
            assert_int_equal(world_first_at(world(), actor(id)->at), id);
            assert_int_equal(actor(id)->lives, 2);
        }
    }
}

static Tick ticks_until_struck(Difficulty difficulty)
{
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.difficulty = difficulty;
    begin(&setup, "1...s");
    while (!events_seen(EVENT_STRUCK))
        wait_ticks(1);
    return world()->tick;
}

TEST(difficulty_scales_reactions)
{
    assert_true(ticks_until_struck(DIFFICULTY_HARD) < ticks_until_struck(DIFFICULTY_NORMAL));
    assert_true(ticks_until_struck(DIFFICULTY_NORMAL) < ticks_until_struck(DIFFICULTY_GENTLE));
}

TEST(a_wait_longer_than_the_wheel_comes_due_once_and_on_time)
{
    play("1~s", "");
    world_wake_in(world(), FOE, 3 * SCHEDULE_SLOTS + 5);
    while (world_next_due(world(), 0) == NO_ACTOR)
        wait_ticks(1);
    assert_int_equal(world()->tick, 3 * SCHEDULE_SLOTS + 5);
}

TEST(nothing_happens_in_the_ticks_called_quiet)
{
    begin_mode(MODE_QUEST, 1, ".1.....s..\n....s.....");
    while (game->run.status == RUN_PLAYING && world()->tick < 2000) {
        Actor before[FOE + 2];
        memcpy(before, world()->actors, sizeof before);
        wait_ticks(min_int(game_quiet_ticks(game), 100));
        assert_memory_equal(before, world()->actors, sizeof before);
        wait_ticks(1);
    }
}

static uint64_t state_after(uint64_t seed)
{
    Setup setup = mode_setup(MODE_QUEST, seed);
    begin(&setup,
          "scatter: coin 5, bomb 2\n---\n#1.......s#\n#...~~..s.#\n#s..~~....#\n#.........#");
    press("ddx_sxsd_axwd__x");
    return game_hash(game);
}

TEST(the_same_seed_and_keys_give_the_same_state)
{
    const uint64_t first = state_after(7);
    const Rng stream = world()->rng;
    assert_int_not_equal(state_after(8), first);
    assert_int_not_equal(world()->rng.state, stream.state);
    assert_int_equal(state_after(7), first);
}

TEST(the_random_stream_is_the_published_one)
{
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
}

TEST(mistakes_in_creature_data_are_named)
{
    static const char *const cases[][2] = {
        {"{\"a\":{}}", "a: needs a known layer"},
        {"{\"a\":{\"layer\":\"enemy\",\"states\":{\"nap\":{}}}}", "there is no state 'nap'"},
        {"{\"a\":{\"layer\":\"enemy\",\"states\":{\"seek\":{}}}}", "needs a reaction time"},
        {"{\"a\":{\"layer\":\"enemy\",\"states\":{\"seek\":{\"reaction\":1,\"on\":{\"done\":"
         "\"wait\"}}}}}",
         "has no state 'wait'"},
        {"{\"a\":{\"layer\":\"enemy\",\"letter\":\"a\"},\"b\":{\"layer\":\"enemy\",\"letter\":"
         "\"a\"}}",
         "'a' is taken"},
    };
    static Bestiary bestiary;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        cJSON *json = cJSON_Parse(cases[i][0]);
        assert_false(bestiary_read(&bestiary, json, &problem));
        cJSON_Delete(json);
        assert_contains(problem.text, cases[i][1]);
    }
}
