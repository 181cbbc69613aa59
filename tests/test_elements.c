/* Keys, switches, ice, vents and water; hints and retries. */
#include "support/play.h"
#include "world/vent.h"

TEST(a_key_opens_only_the_doors_of_its_metal)
{
    play("(1).]", "d");
    assert_hero_at(1, 0);
    press("addddd");
    assert_hero_at(3, 0);
}

TEST(the_hook_fetches_a_key_and_slips_on_a_shut_door)
{
    play("(~~1~).#", "x");
    assert_hero_at(3, 0);
    press("axdx");
    assert_hero_at(6, 0);
}

TEST(a_switch_swaps_the_bridges)
{
    play("/~1_-", "d");
    assert_hero_at(2, 0);
    press("axddd");
    assert_hero_at(3, 0);
}

TEST(one_whose_bridge_sinks_is_put_back_on_solid_ground)
{
    play("1--~/", "ddx_");
    assert_lives(2);
    assert_hero_at(0, 0);
}

TEST(a_walker_goes_down_with_its_bridge)
{
    play("1~/\n====\n-s", "");
    world_move(world(), FOE, (Point){0, 2});
    press("x");
    assert_false(actor(FOE)->present);
}

TEST(two_blows_to_a_switch_in_one_tick_count_as_one)
{
    begin_mode(MODE_VERSUS, 2, "1~/_\n2~/");
    tick_with(command_fire(), command_fire());
    wait_ticks(20);
    assert_int_equal(grid_tile(&world()->grid, (Point){3, 0}), TILE_BRIDGE);
}

TEST(a_slide_ends_on_floor_or_before_a_wall_the_brink_or_a_bomb)
{
    static const char *const grids[] = {"1::..", "1:::=", "1:::~", "1:::*"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        play(grids[i], "d");
        assert_hero_at(3, 0);
        assert_lives(3);
    }
}

TEST(a_vent_burns_only_while_it_fires)
{
    play("1^", "d");
    wait_ticks(vent_ticks_to_fire(world()->tick));
    assert_lives(3);
    wait_ticks(1);
    assert_lives(2);
}

TEST(water_blocks_walking_and_a_ducking_costs_nothing)
{
    play("1,,#", "dx");
    assert_hero_at(0, 0);
    assert_int_equal(events_seen(EVENT_SOAKED), 1);
    assert_lives(3);
}

TEST(a_hint_shows_the_next_pull_and_is_paid_for_once)
{
    play("1$$$$\n====~\n====.A\n====#", "dddd");
    for (int i = 0; i < 2; i++)
        tick_with((Command){.type = COMMAND_HINT}, command_none());
    assert_score(15);
    const Hint *hint = &game->run.players[LIDIA].hint;
    assert_int_equal(hint->move.direction, DIRECTION_DOWN);
    assert_true(point_equal(hint->move.to.at, (Point){4, 2}));
}

TEST(a_hint_with_no_pull_to_show_is_free)
{
    play("1$=A", "d");
    tick_with((Command){.type = COMMAND_HINT}, command_none());
    assert_int_equal(game->run.players[LIDIA].hint.type, HINT_TRAPPED);
    assert_score(10);
}

TEST(a_retry_gives_three_lives_for_a_quarter_of_the_score)
{
    play("exit A: next\n---\n1*$A", "ddd");
    const int score = actor(LIDIA)->score;
    enter_room(map_of("1~#"));
    press("xx");
    assert_status(RUN_LOST);
    act(LIDIA, ACTION_RETRY, 0);
    assert_status(RUN_PLAYING);
    assert_lives(3);
    assert_score(score - score / 4);
}
