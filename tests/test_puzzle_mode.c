/* The generator, the climb, and what the screen is told of a room. */
#include "level/map_reader.h"
#include "level/map_writer.h"
#include "level/puzzle_solver.h"
#include "match/match.h"
#include "match/room_watch.h"
#include "modes/puzzle/generator.h"
#include "modes/puzzle/puzzle.h"
#include "support/home.h"

static Map made;

static Depth depth_of(const Map *map, int *blind_wins)
{
    DepthGauge *gauge = depth_gauge_new();
    const Depth depth = depth_measure(gauge, &map->grid, map->starts[0], 2000);
    *blind_wins = depth.par > 0 ? depth_blind_wins(gauge, 1000, 1000) : 0;
    depth_gauge_free(gauge);
    return depth;
}

TEST(a_position_is_all_that_differs_only_by_a_walk)
{
    int wins;
    const Depth corridor = depth_of(map_of("1.~~xA"), &wins);
    assert_int_equal(corridor.par, 1);
    assert_int_equal(corridor.positions, 3);
    assert_int_equal(wins, 1000);
    /* Of the two first shots, one leads out and the other into a dead end, which uses up the rest.
     */
    assert_int_equal(depth_of(map_of("+.~+\n=1~A+\n=~===\n=.~.+\n=+==="), &wins).par, 1);
    assert_in_range(wins, 450, 550);
}

TEST(the_quick_measure_agrees_with_the_solver)
{
    Rng rng = {3};
    int solvable = 0;
    for (int room = 0; room < 600; room++) {
        const Map *map = map_of(random_grid(&rng, "............~~~~~~~~~~~~~~==+oxuhyz:"));
        int wins;
        if (grid_area(&map->grid) > DEPTH_MAX_TILES || depth_of(map, &wins).positions > 2000)
            continue;
        assert_int_equal(depth_of(map, &wins).par, par_of_map(map));
        solvable += par_of_map(map) > 0;
    }
    assert_true(solvable > 30);
}

static void assert_every_piece_is_needed(int par)
{
    int pieces = 0;
    for (int i = 0; i < grid_area(&made.grid); i++) {
        static Map without;
        if (!tile_is_piece((Tile)made.grid.squares[i].tile))
            continue;
        map_copy(&without, &made);
        map_put(&without, grid_point(&made.grid, i), TILE_FLOOR);
        grid_find_mechanisms(&without.grid);
        assert_int_not_equal(par_of_map(&without), par);
        pieces++;
    }
    assert_true(pieces > 0);
}

TEST(puzzles_make_their_grade_and_need_every_piece)
{
    static const int least_par[] = {2, 4, 5, 7, 9};
    static const int most_wins[] = {1000, 420, 100, 30, 10};
    for (int grade = 1; grade <= PUZZLE_GRADES; grade++) {
        for (int seed = grade; seed <= PUZZLE_GRADES + 1; seed++) {
            generator_make(&made, grade, (uint64_t)seed);
            int wins;
            const int par = depth_of(&made, &wins).par;
            assert_in_range(par, least_par[grade - 1], 13);
            assert_in_range(wins, 0, most_wins[grade - 1]);
            assert_every_piece_is_needed(par);
        }
    }
}

static void begin_climb(int grade, bool is_daily)
{
    Setup setup = mode_setup(MODE_PUZZLE, 7);
    setup.autoplay = true;
    setup.is_daily = is_daily;
    setup.room_limit = PUZZLES_A_GRADE + 1;
    begin_level(&setup, grade);
}

TEST(the_climb_rises_a_grade_every_third_puzzle_and_pays_for_par)
{
    begin_climb(1, false);
    generator_make(&made, 1, 7);
    assert_memory_equal(made.grid.squares, game->run.map.grid.squares,
                        (size_t)grid_area(&made.grid) * sizeof(Square));
    play_out(120 * TICKS_PER_SECOND);
    assert_status(RUN_WON);
    assert_int_equal(puzzle_grade(&game->run), 2);
    assert_score(3 * 150 + 300);
}

TEST(the_daily_puzzle_is_one_room)
{
    begin_climb(1, true);
    play_out(120 * TICKS_PER_SECOND);
    assert_status(RUN_WON);
    assert_int_equal(game->run.rooms_entered, 1);
    assert_score(DAILY_GRADE * 150);
}

TEST(lava_costs_no_life)
{
    begin_mode(MODE_PUZZLE, 1, "1~+");
    press("xxxx");
    assert_int_equal(events_seen(EVENT_WARDED), 4);
    assert_lives(3);
    assert_int_equal(world()->shots, 0);
}

static void free_match(void *match)
{
    match_free(match);
}

TEST(a_room_made_ahead_is_the_one_that_would_be_made)
{
    static Profile profile;
    Problem problem;
    home_enter();
    profile_open(&profile, "ann", &(Overrides){0});
    Match *match = match_new(test_bestiary(), &profile);
    testing_defer(free_match, match);
    const Setup setup = mode_setup(MODE_PUZZLE, 7);
    assert_true(match_start(match, &setup, &(Origin){.level = 1}, true, &problem));
    begin_level(&setup, 1);
    for (int room = 0; room < 2; room++) {
        match_settle(match);
        assert_non_null(match->maker.order);
        run_finish_room(&game->run, LIDIA, 0, ROOM_TO_BE_MADE);
        run_finish_room(&match->game->run, LIDIA, 0, ROOM_TO_BE_MADE);
        next_room(game);
        assert_true(
            match_act(match, action_now(match->game, LIDIA, ACTION_NEXT_ROOM, 0), &problem));
        assert_null(match->maker.order);
        assert_int_equal(game_hash(match->game), game_hash(game));
    }
}

static bool is_dead_after(RoomWatch *watch, const char *keys, Tick ticks)
{
    press(keys);
    for (; ticks > 0; ticks--) {
        wait_ticks(1);
        room_watch_think(watch, game);
    }
    return room_watch_is_dead_end(watch, game);
}

TEST(a_dead_end_is_told_after_a_few_seconds_and_a_rewind_ends_it)
{
    RoomWatch watch = {0};
    play("+.~1~..A+\n=.=u=====", "");
    room_watch_begin(&watch, game);
    assert_false(is_dead_after(&watch, "", 5 * TICKS_PER_SECOND));
    assert_int_equal(watch.par, 1);
    assert_false(is_dead_after(&watch, "qax", 2 * TICKS_PER_SECOND));
    assert_true(is_dead_after(&watch, "s", 2 * TICKS_PER_SECOND));
    assert_false(is_dead_after(&watch, "z", 0));
    assert_false(is_dead_after(&watch, "", 5 * TICKS_PER_SECOND));
    room_watch_free(&watch);
}
