/* The solver, its route, scattering, and the built-in maps. */
#include "content/embedded.h"
#include "level/puzzle_solver.h"
#include "level/route.h"
#include "level/scatter.h"
#include "level/solver.h"
#include "store/map_loader.h"
#include "support/play.h"
#include "world/rules.h"

static const char *figures(const char *grid)
{
    const Map *map = map_of(grid);
    Solution s = solver_solve_map(map, LIDIA, test_bestiary());
    const char *text =
        testing_format("pulls %d, traps %d, chests %d/%d, exits %d/%d", s.solvable ? s.pulls : -1,
                       s.traps, s.chests_reachable, s.chests, s.exits_reachable, s.exits);
    solution_free(&s);
    return text;
}

TEST(the_figures_of_small_maps)
{
    static const char *const cases[][2] = {
        {"1..A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"1~~~~A#", "pulls 1, traps 0, chests 0/0, exits 1/1"},
        {"1.~~~~~A#", "pulls -1, traps 2, chests 0/0, exits 0/1"},
        {"1~~A=", "pulls -1, traps 1, chests 0/0, exits 0/1"},
        {"1~A~#", "pulls -1, traps 1, chests 0/0, exits 0/1"},
        {"A1~~..&", "pulls 0, traps 2, chests 1/1, exits 1/1"},
        {"1A.B", "pulls 0, traps 0, chests 0/0, exits 1/2"},
        {"1A~B#", "pulls 0, traps 0, chests 0/0, exits 2/2"},
        {"A1.A=A&", "pulls 0, traps 0, chests 0/1, exits 1/1"},
        {"(1)A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"(1]A", "pulls -1, traps 2, chests 0/0, exits 0/1"},
        {"{~~1}A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"(...1~~.#\n=======)A", "pulls 1, traps 1, chests 0/0, exits 1/1"},
        {"/1__A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"/1_-A", "pulls -1, traps 2, chests 0/0, exits 0/1"},
        {"1:::=\n==A", "pulls -1, traps 2, chests 0/0, exits 0/1"},
        {"1^^^A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"1,,A#", "pulls 1, traps 0, chests 0/0, exits 1/1"},
        {"1*s$A", "pulls 0, traps 0, chests 0/0, exits 1/1"},
        {"1~A#\n.=.\n...", "pulls 0, traps 0, chests 0/0, exits 1/1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(figures(cases[i][0]), cases[i][1]);
}

TEST(a_chest_is_not_opened_from_an_exit)
{
    assert_string_equal(figures("=1A&="), "pulls 0, traps 0, chests 0/1, exits 1/1");
    assert_string_equal(figures("=1A&=\n=...="), "pulls 0, traps 0, chests 1/1, exits 1/1");
}

TEST(a_lever_hooked_from_the_bridge_it_sinks_can_trap)
{
    static const char room[] = "=======\n=1-.-A=\n==/====";
    play(room, "dsx_");
    assert_hero_at(1, 1);
    assert_contains(figures(room), "pulls 0, traps 2,");
    assert_contains(figures("/1-.-A=\n==/./"), "pulls 0, traps 0,");
}

TEST(a_lever_hooked_over_an_exit_can_trap)
{
    assert_contains(figures("====1A=\n====_==\n#.~~.==\n"), "traps 0,");
    assert_contains(figures("====1A/\n====_==\n#.~~.==\n"), "traps 1,");
}

TEST(a_bomb_that_stops_a_slide_can_trap)
{
    assert_contains(figures("1::.A\n==~\n==.\n==#"), "traps 0,");
    assert_contains(figures("1::*A\n==~\n==.\n==#"), "traps 1,");
}

TEST(a_boss_must_be_open_to_the_hook_somewhere)
{
    static const char *const unbeatable[] = {
        "=1.A~~~~~~~~.m=",
        "=1.A~~.m=",              /* in range, but he never charges */
        "~~~~~~\n~1.mA~\n~~~~~~", /* nothing to crash into */
        "A1=w",
        "=1.m.A=w",
        "=1A)m=",
        "A1^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^..m=",
    };
    static const char *const beatable[] = {
        "=1.A..m=",
        "A1^^^^^^^^^^^^^..m=",
        "=1...w.A=",
        "=1A~~w=",
        "(1A)m=",
        "/1A=m-=",                 /* he goes down with the bridge */
        "1....=w\n.....=\n....A=", /* he comes to her */
    };
    for (int i = 0; i < COUNT_OF(unbeatable); i++)
        assert_contains(figures(unbeatable[i]), "pulls -1,");
    for (int i = 0; i < COUNT_OF(beatable); i++)
        assert_contains(figures(beatable[i]), "pulls 0, traps 0,");
}

TEST(a_boss_makes_traps_of_what_lies_past_his_exit_and_out_of_his_reach)
{
    assert_contains(figures("=..1A.=\n=====~\n=====.\n=====#"), "traps 0,");
    assert_contains(figures("=m.1A.=\n=====~\n=====.\n=====#"), "traps 1,");
    assert_contains(figures("=m.1=\n===~\n===.A\n===#"), "pulls 1, traps 0,");
    assert_contains(figures("=m.1.=\n===~\n===.A\n===#"), "pulls 1, traps 2,");
}

TEST(no_play_gets_stuck_in_a_room_that_has_no_traps)
{
    Rng rng = {17};
    int played = 0;
    for (int round = 0; round < 4000; round++) {
        const char *text =
            testing_format("---\n%s", random_grid(&rng, ".......~~#==+**::::----__//()"));
        if (!strstr(figures(text), "traps 0,"))
            continue;
        played++;
        play(text, "");
        for (int i = 0; i < 60 && game->run.status == RUN_PLAYING; i++) {
            actor(LIDIA)->lives = STARTING_LIVES;
            press(testing_format("%c", ROUTE_KEYS[rng_below(&rng, ROUTE_FIRE_KEY + 1)]));
        }
        press("_");
        if (game->run.status != RUN_PLAYING)
            continue;
        Solution solution = solver_solve(&world()->grid, actor(LIDIA)->at);
        const bool is_stuck = !solution.solvable;
        solution_free(&solution);
        if (is_stuck)
            fail_msg("stuck at %d,%d in\n%s", actor(LIDIA)->at.x, actor(LIDIA)->at.y, text);
    }
    assert_true(played > 200);
}

TEST(the_route_leaves_random_maps_unhurt_whatever_is_scattered)
{
    Rng rng = {2026};
    int with_pulls = 0;
    for (int round = 0; round < 6000; round++) {
        const char *text = testing_format(
            "scatter: coin 3, fruit 1, bomb 4\n---\n%s",
            random_grid(&rng, round % 2 ? ".......~~~~~##=+&$*%"
                                        : "............~~~~~~##=++&$*::^^--__/()[],"));
        const Map *map = map_of(text);
        Solution solution = solver_solve(&map->grid, map->starts[LIDIA]);
        if (solution.solvable) {
            char *keys = route_keys(&map->grid, party_at_start(map, 0), &solution, test_bestiary());
            assert_non_null(keys);
            const Setup setup = mode_setup(MODE_SOLO, (uint64_t)round);
            begin(&setup, text);
            press(keys);
            if (game->run.status != RUN_WON || events_seen(EVENT_BURNED) ||
                events_seen(EVENT_SCORCHED) || events_seen(EVENT_BOMB_TOUCHED) ||
                events_seen(EVENT_LANDED) != solution.pulls)
                fail_msg("'%s' fails on\n%s", keys, text);
            with_pulls += solution.pulls > 0;
            free(keys);
        }
        solution_free(&solution);
    }
    assert_true(with_pulls > 200);
}

TEST(a_switch_that_another_player_could_strand_one_with_fails_the_check)
{
    const Map *map = map_of("/1........--A");
    Solution solution = solver_solve(&map->grid, map->starts[LIDIA]);
    assert_true(solution_is_sound(&solution));
    solution_free(&solution);
    map = map_of("/...1~~.#\n=======-A");
    solution = solver_solve(&map->grid, map->starts[LIDIA]);
    assert_false(solution_is_sound(&solution));
    solution_free(&solution);
    map = map_of("/1\n=-\n=.\n=-\n=A");
    solution = solver_solve(&map->grid, map->starts[LIDIA]);
    assert_int_equal(solution.traps, 0);
    assert_int_equal(solution.strandings, 1);
    solution_free(&solution);
}

TEST(a_run_of_vents_too_long_to_outrun_has_no_route)
{
    const Map *map = map_of("1^^^^^^^^^^^^^^^^^^^^A");
    Solution solution = solver_solve(&map->grid, map->starts[LIDIA]);
    assert_null(route_keys(&map->grid, party_at_start(map, 0), &solution, test_bestiary()));
    solution_free(&solution);
}

TEST(a_chest_behind_vents_too_many_to_outrun_is_out_of_reach)
{
    assert_contains(figures("A1^^^^^^^^^^^^^.&"), "chests 1/1");
    assert_contains(figures("A1^^^^^^^^^^^^^^^^^^^^^^^^^^^^^.&"), "chests 0/1");
}

static int count_items(Item item, int from_x, int to_x)
{
    int count = 0;
    for (int i = 0; i < grid_area(&world()->grid); i++) {
        const int x = grid_point(&world()->grid, i).x;
        count += world()->grid.squares[i].item == item && x >= from_x && x <= to_x;
    }
    return count;
}

TEST(items_are_scattered_only_where_a_hero_can_get_and_get_away)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Setup setup = mode_setup(MODE_SOLO, seed);
        begin(&setup, "scatter: coin 4, bomb 2\n---\n1.......~~..#..\nA.......~~..=..");
        assert_int_equal(count_items(ITEM_COIN, 0, 7), 4);
        assert_int_equal(count_items(ITEM_BOMB, 3, 7), 2);
    }
}

TEST(a_bomb_is_never_scattered_into_the_only_way)
{
    play("scatter: bomb 9\n---\n1...........A", "");
    assert_int_equal(count_items(ITEM_BOMB, 0, 20), 0);
}
