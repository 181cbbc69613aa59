/* Enemies as part of the puzzle. */
#include "support/play.h"
#include "support/testing.h"
#include "world/vent.h"

#define SENTINEL "tile e: sentinel\n---\n"
#define GARGOYLE "tile q: gargoyle\n---\n"

TEST(a_sentinel_follows_from_across_lava_and_holds_a_plate)
{
    play(SENTINEL "e.u=\n~~~=\n1..h", "dd");
    wait_until(grid_tile(&world()->grid, (Point){3, 2}) == TILE_OPEN_GATE, 120);
    wait_ticks(200);
    assert_at(FOE, 2, 0);
}

TEST(the_hook_glances_off_a_sentinel)
{
    play(SENTINEL "1~~e", "xx");
    assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 2);
    assert_true(actor(FOE)->present);
}

TEST(a_vent_burns_one_who_stands_on_it_when_it_lights)
{
    play(SENTINEL "1~^e", "");
    wait_until(point_equal(actor(FOE)->at, (Point){2, 0}), 60);
    wait_until(!actor(FOE)->present, VENT_PERIOD);
    assert_int_equal(world()->tick, VENT_PERIOD - VENT_FIRE_TICKS + 1);
    assert_score(30);
}

TEST(a_skeleton_sets_off_a_bomb_and_a_bat_does_not)
{
    play("1..*.s", "");
    wait_until(!actor(FOE)->present, 300);
    assert_int_equal(grid_item(&world()->grid, (Point){3, 0}), ITEM_NONE);
    assert_lives(3);

    play("1..*b", "");
    wait_until(events_seen(EVENT_STRUCK), 400);
    assert_int_equal(grid_item(&world()->grid, (Point){3, 0}), ITEM_BOMB);
}

TEST(a_gargoyle_spits_along_the_line_it_marked)
{
    play(GARGOYLE "1~~~~~~~q", "");
    wait_until(events_seen(EVENT_STRUCK), 200);

    play(GARGOYLE "1~~~~~~~q\n.", "");
    wait_until(actor(FOE)->state == STATE_AIM, 200);
    press("s");
    wait_ticks(300);
    assert_int_equal(events_seen(EVENT_THROW), 1);
    assert_int_equal(count_of("bolt"), 0);
    assert_lives(3);
}

TEST(a_crate_is_cover_from_a_gargoyle)
{
    play(GARGOYLE "1o~~~~q", "");
    wait_ticks(300);
    assert_int_equal(events_seen(EVENT_THROW), 0);
}

TEST(sinking_one_with_a_bridge_pays_as_a_lure)
{
    play(SENTINEL "/.1~-e", "");
    wait_until(point_equal(actor(FOE)->at, (Point){4, 0}), 120);
    press("qax");
    assert_false(actor(FOE)->present);
    assert_score(30);
}

TEST(a_sentinel_sees_as_far_on_gentle)
{
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.difficulty = DIFFICULTY_GENTLE;
    begin(&setup, SENTINEL "1~......e");
    wait_until(actor(FOE)->at.x == 2, 600);
}

TEST(one_on_patrol_keeps_off_vents)
{
    play("1~~~~~~~~~~^s^", "");
    wait_ticks(10 * VENT_PERIOD);
    assert_true(actor(FOE)->present);
}
