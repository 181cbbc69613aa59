/* The Wilds: what it generates, and its own rules. */
#include "level/puzzle_solver.h"
#include "level/route.h"
#include "level/solver.h"
#include "modes/wilds/caves.h"
#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/things.h"
#include "support/wilds.h"
#include "ui/modes/run_story.h"
#include "world/rules.h"
#include "world/sight.h"

static Map map;

/* The generator has asked the solver already, so here the game itself is asked. */
TEST(generated_rooms_are_played_out_unhurt_in_no_fewer_pulls_than_their_depth_asks)
{
    static const int least_pulls[CAVES * FLOORS_PER_CAVE] = {1, 2, 2, 3, 3, 4, 5, 5, 5, 5, 5, 5};
    for (int room = 0; room < GAMES_TO_PLAY(180); room++) {
        const int depth = 1 + room % COUNT_OF(least_pulls);
        const FloorRequest request = {
            (uint64_t)room, depth, &biomes[room / COUNT_OF(least_pulls) % CAVES], MAP_END, false};
        caves_make_floor(&map, &request, test_bestiary());
        assert_true(map.grid.width <= FLOOR_MOST_WIDTH && map.grid.height <= FLOOR_MOST_HEIGHT);
        assert_int_equal(grid_count(&map.grid, TILE_CRACK), depth % FLOORS_PER_CAVE != 0);
        int bosses = 0;
        for (int i = 0; i < map.creature_count; i++)
            bosses += test_bestiary()->kinds[map.creatures[i].kind].is_boss;
        assert_int_equal(bosses > 0, depth % FLOORS_PER_CAVE == 0);

        for (int start = 0; start < map.start_count; start++) {
            Solution checked = solver_solve_map(&map, start, test_bestiary());
            assert_true(solution_is_sound(&checked));
            solution_free(&checked);
        }

        map.creature_count = 0;
        Solution solution = solver_solve(&map.grid, map.starts[0]);
        char *keys = route_keys(&map.grid, party_at_start(&map, 0), &solution, test_bestiary());
        solution_free(&solution);
        begin_mode(MODE_SOLO, 1, "1");
        game_start(game, &game->run.setup, &map);
        press(keys);
        free(keys);
        assert_status(RUN_WON);
        assert_true(actor(LIDIA)->lives >= STARTING_LIVES);
        assert_true(events_seen(EVENT_LANDED) >= least_pulls[depth - 1]);
    }
}

TEST(overworlds_have_three_caves_in_reach_and_wildlife_on_open_ground)
{
    Problem problem;
    for (uint64_t seed = 0; seed < GAMES_TO_PLAY(100); seed++) {
        const int caves_done = (int)(seed % CAVES);
        assert_true(overworld_make(&map,
                                   &(SurfaceRequest){seed, (1 << caves_done) - 1, caves_done, "a"},
                                   test_bestiary(), &problem));
        Solution solution = solver_solve(&map.grid, map.starts[LIDIA]);
        assert_true(solution_is_sound(&solution));
        assert_int_equal(solution.exits_reachable, CAVES - caves_done);
        assert_int_equal(solution.chests_reachable, 1);
        solution_free(&solution);
        assert_true(map.creature_count > 20);

        for (int i = 0; i < map.creature_count; i++)
            assert_true(grid_is_firm(&map.grid, map.creatures[i].at));
        const int tiles = map.grid.width * map.grid.height;
        assert_in_range(grid_count(&map.grid, TILE_CLIFF) * 100 / tiles, 3, 40);
        assert_in_range(grid_count(&map.grid, TILE_ROAD) * 100 / tiles, 3, 40);
    }
}

TEST(a_punch_reaches_one_tile)
{
    brawl(NULL, "1s.s..A");
    strike(COMMAND_PUNCH);
    assert_int_equal(actor(FOE)->lives, 1);
    assert_int_equal(actor(FOE + 1)->lives, 2);
    assert_at(FOE, 1, 0);
}

TEST(a_kick_knocks_back_and_over_the_brink)
{
    brawl(NULL, "1s.....A");
    strike(COMMAND_KICK);
    assert_at(FOE, 4, 0);
    brawl(NULL, "1s.~~.A");
    strike(COMMAND_KICK);
    assert_int_equal(events_seen(EVENT_ENEMY_SUNK), 1);
    assert_score(2 * HIT_SCORE);
}

TEST(even_a_punch_knocks_a_bat_back)
{
    brawl(NULL, "1b....A");
    strike(COMMAND_PUNCH);
    assert_at(FOE, 2, 0);
}

TEST(a_spin_hits_all_round_and_must_recharge)
{
    brawl(NULL, "s.s.\n.1..\ns.sA");
    strike(COMMAND_SPIN);
    assert_int_equal(events_seen(EVENT_ENEMY_BEATEN), 4);
    wait_ticks(SPIN_RECHARGE_TICKS / 2);
    strike(COMMAND_SPIN);
    assert_int_equal(events_seen(EVENT_SPIN), 1);
    wait_ticks(SPIN_RECHARGE_TICKS / 2);
    strike(COMMAND_SPIN);
    assert_int_equal(events_seen(EVENT_SPIN), 2);
}

TEST(bats_chase_one_who_is_near_and_never_hurt_each_other)
{
    begin_mode(MODE_WILDS, 1, "1..bbb..\n...bbb.A");
    wait_until(events_seen(EVENT_STRUCK), 5 * TICKS_PER_SECOND);
    assert_int_equal(count_of("bat"), 6);
    assert_int_equal(events_seen(EVENT_ENEMY_HIT), 0);
}

static Tick ticks_to_cross(const char *text)
{
    brawl(NULL, text);
    while (actor(LIDIA)->at.x < 8)
        push(DIRECTION_RIGHT);
    return world()->tick;
}

TEST(roads_are_quicker)
{
    assert_true(ticks_to_cross("1||||||||.A") < ticks_to_cross("1.........A"));
}

TEST(a_hero_slides_round_a_corner_out_of_doors)
{
    brawl(NULL, "theme: grass\n---\n1<<.\n...A");
    press("dd");
    assert_hero_at(1, 1);
}

TEST(the_cat_is_won_by_coming_close_and_tags_along)
{
    begin_mode(MODE_WILDS, 1, "1.c............A");
    wait_until(events_seen(EVENT_BEFRIENDED), TICKS_PER_SECOND);
    enter_room(map_of("1....................A"));
    press("dddddddddddddd");
    wait_ticks(3 * TICKS_PER_SECOND);
    assert_true(point_within(actor(nearest("cat"))->at, actor(LIDIA)->at, 3));
}

TEST(the_cat_pounces_up_to_a_foe_and_hisses_them_away)
{
    Setup setup = mode_setup(MODE_WILDS, 1);
    setup.as_cat = true;
    begin(&setup, "1..s....");
    world_wake_in(world(), FOE, 1000);
    actor(FOE)->lives = 9;
    strike(COMMAND_KICK);
    assert_hero_at(2, 0);
    assert_int_equal(actor(FOE)->lives, 7);
    world_move(world(), FOE, (Point){4, 0});
    wait_ticks(2);
    strike(COMMAND_SPIN);
    assert_at(FOE, 7, 0);
    assert_int_equal(actor(FOE)->lives, 7);
}

TEST(sight_is_the_same_both_ways_and_stops_at_walls)
{
    Rng rng = {3};
    for (int round = 0; round < 100; round++) {
        const Grid *grid = &map_of(random_grid(&rng, ".....#"))->grid;
        const Point a = grid_point(grid, rng_below(&rng, grid_area(grid)));
        const Point b = grid_point(grid, rng_below(&rng, grid_area(grid)));
        assert_int_equal(sight_is_clear(grid, a, b), sight_is_clear(grid, b, a));
    }
    const Grid *grid = &map_of("1+~#.")->grid;
    assert_true(sight_is_clear(grid, (Point){0, 0}, (Point){3, 0}));
    assert_false(sight_is_clear(grid, (Point){0, 0}, (Point){4, 0}));
}

static Point where_is(Tile tile)
{
    int index = 0;
    while (world()->grid.squares[index].tile != tile)
        assert_true(++index < grid_area(&world()->grid));
    return grid_point(&world()->grid, index);
}

static void clear_of_foes(void)
{
    FOR_EACH_CREATURE (id, world())
        world_remove(world(), id);
}

TEST(underground_only_what_has_been_in_sight_is_known)
{
    begin_floor(4, 2, 1);
    clear_of_foes();
    const Point start = actor(LIDIA)->at;
    const Point crack = where_is(TILE_CRACK);
    assert_false(lamp_has_shown(wilds(), where_is(TILE_EXIT)));
    world_place(world(), LIDIA, crack);
    wait_ticks(1);
    assert_int_equal(events_seen(EVENT_SECRET), 1);
    assert_int_equal(grid_tile(&world()->grid, crack), TILE_FLOOR);
    world_place(world(), LIDIA, point_next(where_is(TILE_EXIT), DIRECTION_LEFT));
    wait_ticks(1);
    assert_true(lamp_has_shown(wilds(), where_is(TILE_EXIT)));
    assert_true(lamp_has_shown(wilds(), start) && !lamp_shows(&game->run, start));
}

TEST(the_snuffer_comes_for_one_who_lingers_and_oil_sends_it_off)
{
    begin_floor(1, 1, 1);
    clear_of_foes();
    wait_ticks(lamp_ticks_left(&game->run));
    assert_int_equal(count_of("snuffer"), 0);
    wait_until(events_seen(EVENT_STRUCK), 15 * TICKS_PER_SECOND);
    things_add(wilds(), THING_OIL);
    press("z_");
    assert_int_equal(count_of("snuffer"), 0);
    assert_true(lamp_ticks_left(&game->run) > 55 * TICKS_PER_SECOND);
}

TEST(a_vault_pays_one_who_solves_it_unhelped_and_always_leads_on)
{
    enum { SOLVES, BUYS_A_HINT, GIVES_UP };
    for (int way = SOLVES; way <= GIVES_UP; way++) {
        begin_floor(2, 3, 2);
        leave_by(VAULT_LETTER);
        assert_true(wilds()->is_in_vault && world()->grid.is_puzzle);
        game->run.players[LIDIA].hint_debt = way == BUYS_A_HINT;
        if (way == GIVES_UP) {
            command(COMMAND_SPIN);
            act(LIDIA, ACTION_CHOOSE, GOODS_WAY_OUT);
            wait_ticks(1);
            next_room(game);
        } else {
            leave_by('A');
        }
        assert_true(wilds()->depth == 3 && !wilds()->is_in_vault);
        assert_int_equal(wilds()->offered != 0, way == SOLVES);
    }
}

TEST(the_story_of_a_run_names_its_cave_its_relics_and_its_end)
{
    begin_floor(1, 2, 2);
    wilds()->held = goods_bit(RELIC_GAFF);
    clear_of_foes();
    spawn("leech", actor(LIDIA)->at);
    while (game->run.status == RUN_PLAYING && world()->tick < 2000)
        wait_ticks(1);
    char story[512];
    run_story_tell(game, story, sizeof story);
    assert_contains(story, "Lidia took on the Weeping Deep. She put her trust in the Gaff.");
    assert_contains(story, "She lost 3 lives to the leech. It ended at depth 2.");
}

TEST(a_fallen_hero_returns_only_on_a_life_the_other_can_spare)
{
    for (int lives = 1; lives <= 2; lives++) {
        begin_mode(MODE_WILDS, 2, "12.A");
        actor(LIDIA)->lives = 0;
        actor(SHURA)->lives = lives;
        enter_room(map_of("12.A"));
        assert_int_equal(actor(LIDIA)->present, lives == 2);
        assert_lives(lives - 1);
        assert_int_equal(actor(SHURA)->lives, 1);
    }
}

TEST(the_computer_wins_by_clearing_three_caves)
{
    const uint64_t seeds = testing_soaks() ? 20 : 3;
    int wins = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        Setup setup = mode_setup(MODE_WILDS, seed);
        setup.autoplay = true;
        setup.players = 1 + (seed % 3 == 0);
        setup.as_cat = seed % 3 == 1;
        begin_level(&setup, 1);
        play_out(40 * 60 * TICKS_PER_SECOND);
        assert_int_not_equal(game->run.status, RUN_PLAYING);
        wins += game->run.status == RUN_WON && game->run.ticks > 8 * 60 * TICKS_PER_SECOND &&
                wilds_caves_cleared(&game->run.state.wilds) == CAVES;
    }
    assert_in_range(wins, seeds * 7 / 10, seeds);
}

TEST(the_way_down_can_be_reached_from_any_tile_that_a_creature_could_leave_a_hero_on)
{
    caves_make_floor(&map, &(FloorRequest){126, 12, &biomes[2], MAP_END, .may_have_vault = true},
                     test_bestiary());
    int tried = 0;
    for (int i = 0; i < grid_area(&map.grid); i += 5) {
        const Point at = grid_point(&map.grid, i);
        if (grid_tile(&map.grid, at) != TILE_FLOOR && grid_tile(&map.grid, at) != TILE_ICE)
            continue;
        Solution solution = solver_solve(&map.grid, at);
        assert_int_equal(solution.exits_reachable, 1);
        solution_free(&solution);
        tried++;
    }
    assert_true(tried > 50);
}
