/* Avalon as a partner. Lidia's keys: c is "wait here", f "come" and e "hook that". */
#include "support/journey.h"

static void quest(const char *text, const char *keys)
{
    begin_mode(MODE_QUEST, 1, text);
    press(keys);
}

static bool is_open(int x, int y)
{
    return grid_tile(&world()->grid, (Point){x, y}) == TILE_OPEN_GATE;
}

TEST(told_to_wait_she_takes_lidias_place_and_stays_until_called)
{
    quest("1.........\n2.........", "ddc_dddddd___");
    assert_at(AVALON, 2, 0);
    press("f___");
    assert_true(point_steps(actor(AVALON)->at, actor(LIDIA)->at) <= 3);
}

TEST(waiting_she_is_an_anchor)
{
    quest("=1..~~..=\n=2.=~~=.=\n=.......=", "dc__sssddddddww");
    world_place(world(), LIDIA, (Point){7, 0});
    press("qax");
    assert_hero_at(3, 0);
}

TEST(she_holds_a_plate_that_is_pointed_at)
{
    quest("1..u\n2=h=", "e___");
    assert_at(AVALON, 3, 0);
    assert_true(is_open(2, 1));
}

TEST(she_hooks_what_is_pointed_at_from_further_than_lidia_can)
{
    quest("=1.......o=\n=2........=", "e______");
    assert_int_not_equal(grid_tile(&world()->grid, (Point){9, 0}), TILE_CRATE);
    assert_int_equal(grid_count(&world()->grid, TILE_CRATE), 1);
    assert_hero_at(1, 0);
}

TEST(she_says_so_when_there_is_nothing_to_hook)
{
    quest("=1..=\n=2..=", "e_");
    assert_int_equal(events_seen(EVENT_ORDER_FAILED), 1);
    assert_int_equal(game->run.orders.type, ORDER_FOLLOW);
}

TEST(the_second_player_gives_orders_too)
{
    begin_mode(MODE_QUEST, 2, "1....\n2....");
    press(">>>,___");
    assert_at(AVALON, 3, 1);
}

TEST(she_does_not_stay_under_a_hero)
{
    quest("...\n.1.\n..2", "");
    world_place(world(), AVALON, actor(LIDIA)->at);
    wait_until(!point_equal(actor(AVALON)->at, actor(LIDIA)->at), TICKS_PER_SECOND);
}

TEST(she_leaves_fruit_to_whoever_needs_it_more)
{
    for (int lives = 1; lives <= 4; lives += 3) {
        quest("1.%.\n2...", "");
        actor(LIDIA)->lives = lives;
        actor(AVALON)->lives = 2;
        world_place(world(), AVALON, (Point){2, 0});
        wait_ticks(120);
        assert_int_equal(actor(AVALON)->lives, lives == 1 ? 2 : 3);
    }
}

TEST(her_help_forfeits_par_and_in_a_vault_she_gives_none)
{
    begin_room(MODE_QUEST, "no-drawbridge");
    press("c");
    leave_by('A');
    assert_int_equal(events_seen(EVENT_PAR_MADE), 0);

    begin_room(MODE_QUEST, "vintners-reserve");
    press("c");
    assert_int_equal(events_seen(EVENT_ORDER_DECLINED), 1);
    assert_false(orders_are_given(&game->run.orders));
}

TEST(when_two_people_take_a_room_for_two_she_keeps_out_of_it)
{
    begin_mode(MODE_QUEST, 2, "party: 2\n---\n1....#\n2.....");
    assert_int_equal(game->run.orders.type, ORDER_WATCH);
    world_place(world(), AVALON, (Point){2, 0});
    press("x");
    assert_hero_at(4, 0);
}

TEST(in_a_room_for_two_only_hook_that_lets_her_try_her_own_move)
{
    quest("party: 2\n---\n1.u=A\n====.\n2~x..", "qwf___");
    assert_int_equal(events_seen(EVENT_ORDER_FAILED), 1);
    assert_at(AVALON, 0, 2);

    quest("party: 2\n---\n1...A\n====.\n2~x..", "qwe___");
    assert_int_equal(events_seen(EVENT_SWAPPED), 1);
}

TEST(in_a_room_for_two_she_fires_from_where_it_helps)
{
    /* From where she stands the crate would land dry. */
    quest("party: 2\n---\n==A=====\n=1o.~..2\n=====.==", "e______");
    assert_int_equal(grid_tile(&world()->grid, (Point){4, 1}), TILE_SUNK_CRATE);
}

TEST(rewinding_to_the_start_takes_back_her_help)
{
    quest("=1....o=\n=2.....=", "c_x");
    assert_true(game->run.orders.has_helped);
    press("z_");
    assert_false(game->run.orders.has_helped);
}
