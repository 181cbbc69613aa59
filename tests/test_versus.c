/* The rooms made for Versus, their rules, and the computer in them. */
#include <string.h>

#include "level/solver.h"
#include "modes/contest/room_order.h"
#include "modes/versus/stakes.h"
#include "support/play.h"
#include "world/rules.h"

#define FOLDER "maps/versus/"

static void race(const char *grid, int lidia, int shura)
{
    begin_mode(MODE_VERSUS, 2, testing_format("rivals: yank\n---\n%s", grid));
    actor(LIDIA)->score = lidia;
    actor(SHURA)->score = shura;
}

static int coins_lying(void)
{
    int coins = 0;
    for (int i = 0; i < grid_area(&world()->grid); i++)
        coins += world()->grid.squares[i].item == ITEM_COIN;
    return coins;
}

TEST(a_yank_brings_a_rival_three_tiles_and_spills_more_from_a_leader)
{
    for (int lidia = 0; lidia <= 200; lidia += 200) {
        race("1~....2\n.~=====\n......=", lidia, 100);
        press("x");
        wait_ticks(40);
        const int spilt = lidia > 100 ? 3 : 5;
        assert_at(SHURA, 3, 0);
        assert_int_equal(coins_lying(), spilt);
        assert_int_equal(actor(SHURA)->score, 100 - spilt * COIN_SCORE);
    }
}

TEST(nobody_is_yanked_twice_running_or_below_nothing)
{
    race("1.....2", 0, 0);
    press("x_x");
    wait_ticks(40);
    assert_int_equal(events_seen(EVENT_YANKED), 1);
    assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 1);
    assert_int_equal(actor(SHURA)->score, 0);
}

TEST(a_fall_costs_coins_and_no_life)
{
    race("...1~2......", 200, 100);
    press("x");
    wait_ticks(60);
    assert_int_equal(events_seen(EVENT_BURNED), 1);
    assert_int_equal(actor(SHURA)->lives, STARTING_LIVES);
    assert_int_equal(actor(SHURA)->score, 40);
}

TEST(hooks_clash_and_nothing_is_spilt)
{
    race(".1...2.", 50, 50);
    actor(SHURA)->facing = DIRECTION_LEFT;
    tick_with(command_fire(), command_fire());
    wait_ticks(40);
    assert_int_equal(events_seen(EVENT_CLASH), 1);
    assert_int_equal(coins_lying(), 0);
}

TEST(the_exit_opens_as_coins_and_chest_come_back_and_pays_more_for_waiting)
{
    race("&$1A\n2...", 0, 0);
    press("aaadd");
    assert_score(COIN_SCORE + CONTESTED_CHEST_SCORE);
    assert_status(RUN_PLAYING);
    press("s");
    wait_ticks(20 * TICKS_PER_SECOND - world()->tick);
    assert_int_equal(coins_lying(), 1);
    assert_int_equal(grid_count(&world()->grid, TILE_CHEST), 1);
    press("w");
    assert_status(RUN_WON);
    assert_score(COIN_SCORE + CONTESTED_CHEST_SCORE + 100);
}

TEST(one_who_is_well_behind_runs_faster_and_the_last_room_counts_double)
{
    race("1$\n2.", 0, 100);
    game->run.rooms_entered = game->run.setup.room_limit;
    wait_ticks(1);
    assert_true(actor(LIDIA)->swift);
    assert_false(actor(SHURA)->swift);
    press("d");
    assert_score(2 * COIN_SCORE);
}

TEST(the_rooms_are_the_same_on_both_sides_and_sound)
{
    static Map map;
    Problem problem;
    assert_true(room_order_count(FOLDER) >= 10);
    for (int room = 0; room < room_order_count(FOLDER); room++) {
        assert_true(room_order_read(&map, FOLDER, room, test_bestiary(), &problem));
        assert_true(map.rivals_yank);
        assert_int_equal(grid_count(&map.grid, TILE_CHEST), 1);
        assert_int_equal(map.starts[0].x + map.starts[1].x, map.grid.width - 1);
        for (int i = 0; i < grid_area(&map.grid); i++) {
            const Point at = grid_point(&map.grid, i);
            const Point across = {map.grid.width - 1 - at.x, at.y};
            assert_int_equal(grid_footing(&map.grid, at), grid_footing(&map.grid, across));
            assert_int_equal(grid_item(&map.grid, at), grid_item(&map.grid, across));
        }
        Solution solution = solver_solve_map(&map, 0, test_bestiary());
        assert_true(solution_is_sound(&solution));
        solution_free(&solution);
    }
}

TEST(the_seed_shuffles_the_rooms_and_repeats_none)
{
    const int count = room_order_count(FOLDER);
    uint64_t firsts = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t seen = 0;
        for (int played = 0; played < count; played++)
            seen |= UINT64_C(1) << room_order_pick(FOLDER, seed, played);
        assert_int_equal(__builtin_popcountll(seen), count);
        firsts |= UINT64_C(1) << room_order_pick(FOLDER, seed, 0);
    }
    assert_int_equal(__builtin_popcountll(firsts), count);
}

TEST(a_novice_left_alone_takes_the_exit_of_every_room)
{
    Setup setup = mode_setup(MODE_VERSUS, 1);
    setup.players = 1;
    setup.rival_skill = SKILL_NOVICE;
    setup.room_limit = 0;
    begin_level(&setup, 0);
    for (int room = 1; room <= room_order_count(FOLDER); room++) {
        if (room > 1)
            next_room(game);
        while (game->run.status == RUN_PLAYING)
            wait_ticks(1);
        assert_true(game->run.players[SHURA].exit_bonus > 0);
    }
    assert_status(RUN_WON);
}

TEST(the_rival_gets_through_the_guardroom)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Setup setup = mode_setup(MODE_VERSUS, seed);
        setup.players = setup.room_limit = 1;
        begin_level(&setup, 3);
        play_out(120 * TICKS_PER_SECOND);
        assert_status(RUN_WON);
    }
}
