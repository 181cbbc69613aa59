/* The Wilds: what it generates, and its own rules. */
#include "level/puzzle_solver.h"
#include "level/route.h"
#include "level/solver.h"
#include "modes/wilds/caves.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/relics.h"
#include "modes/wilds/wilds.h"
#include "support/play.h"
#include "world/rules.h"

static Map map;

/* The generator has asked the solver already, so here the game itself is asked. */
TEST(generated_rooms_are_played_out_unhurt_in_no_fewer_pulls_than_their_depth_asks)
{
    static const int least_pulls[CAVES * FLOORS_PER_CAVE] = {2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9};
    for (int room = 0; room < 600; room++) {
        const int depth = 1 + room % COUNT_OF(least_pulls);
        caves_make_floor(&map, (uint64_t)room, depth, room % CAVES, MAP_END, test_bestiary());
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

TEST(two_hundred_overworlds_have_three_caves_in_reach_and_bats_on_open_ground)
{
    Problem problem;
    for (uint64_t seed = 0; seed < 200; seed++) {
        assert_true(overworld_make(&map, &(SurfaceRequest){.seed = seed, .leads_to = "a"},
                                   test_bestiary(), &problem));
        Solution solution = solver_solve(&map.grid, map.starts[LIDIA]);
        assert_int_equal(solution.exits_reachable, CAVES);
        solution_free(&solution);
        assert_true(map.creature_count > 5);
        for (int i = 0; i < map.creature_count; i++)
            assert_true(grid_is_firm(&map.grid, map.creatures[i].at));
        const int tiles = map.grid.width * map.grid.height;
        assert_in_range(grid_count(&map.grid, TILE_CLIFF) * 100 / tiles, 3, 40);
        assert_in_range(grid_count(&map.grid, TILE_ROAD) * 100 / tiles, 3, 40);
    }
}

static void brawl(const char *text)
{
    begin_mode(MODE_WILDS, 1, text);
    actor(LIDIA)->facing = DIRECTION_RIGHT;
    FOR_EACH_CREATURE (id, world())
        world_wake_in(world(), id, 1000);
}

static void strike(CommandType type)
{
    command(type);
    wait_ticks(20);
}

TEST(a_punch_reaches_one_tile)
{
    brawl("1s.s..A");
    strike(COMMAND_PUNCH);
    assert_int_equal(actor(FOE)->lives, 1);
    assert_int_equal(actor(FOE + 1)->lives, 2);
    assert_at(FOE, 1, 0);
}

TEST(a_kick_knocks_back_and_over_the_brink)
{
    brawl("1s.....A");
    strike(COMMAND_KICK);
    assert_at(FOE, 4, 0);
    brawl("1s.~~.A");
    strike(COMMAND_KICK);
    assert_int_equal(events_seen(EVENT_ENEMY_SUNK), 1);
    assert_score(2 * HIT_SCORE);
}

TEST(even_a_punch_knocks_a_bat_back)
{
    brawl("1b....A");
    strike(COMMAND_PUNCH);
    assert_at(FOE, 2, 0);
}

TEST(a_spin_hits_all_round_and_must_recharge)
{
    brawl("s.s.\n.1..\ns.sA");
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
    brawl(text);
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
    brawl("theme: grass\n---\n1<<.\n...A");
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

TEST(a_chest_offers_three_relics_and_one_is_kept)
{
    brawl("1&.A");
    while (!events_seen(EVENT_CHEST))
        push(DIRECTION_RIGHT);
    const unsigned offer = (unsigned)game->run.state.wilds.offer;
    assert_int_equal(__builtin_popcount(offer), 3);
    const int last = 31 - __builtin_clz(offer);
    act(LIDIA, ACTION_CHOOSE, last);
    wait_ticks(1);
    assert_int_equal(game->run.state.wilds.relics, 1 << last);
}

static void brawl_with(Relic relic, const char *text)
{
    brawl(text);
    relics_take(&game->run, relic);
}

TEST(the_barb_pierces)
{
    brawl_with(RELIC_BARB, "1.s.s...A");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("skeleton"), 0);
}

TEST(the_boots_stun_on_landing)
{
    brawl_with(RELIC_BOOTS, "1~~.#\n~~s.A");
    strike(COMMAND_FIRE);
    wait_ticks(10);
    assert_true(actor(FOE)->stunned_until > world()->tick);
}

TEST(a_hit_does_not_cut_the_stun_of_the_boots_short)
{
    brawl_with(RELIC_BOOTS, "1~~.#\n~~~s#");
    strike(COMMAND_FIRE);
    wait_ticks(10);
    const Tick until = actor(FOE)->stunned_until;
    press("sx");
    assert_int_equal(events_seen(EVENT_ENEMY_HIT), 1);
    assert_int_equal(actor(FOE)->stunned_until, until);
    assert_int_equal(actor(FOE)->wake, until);
}

TEST(the_boots_do_not_draw_out_the_opening_of_a_boss)
{
    brawl_with(RELIC_BOOTS, "1~~.#\n~~~w#");
    actor(FOE)->armoured = false;
    world_wake_in(world(), FOE, 40);
    const Tick closes_at = actor(FOE)->wake;
    strike(COMMAND_FIRE);
    wait_ticks(10);
    assert_int_equal(events_seen(EVENT_CRASH), 1);
    assert_int_equal(actor(FOE)->wake, closes_at);
}

TEST(the_charm_wards_off_one_harm)
{
    brawl_with(RELIC_CHARM, "1s.A");
    world_wake_in(world(), FOE, 1);
    wait_until(events_seen(EVENT_STRUCK), 20 * TICKS_PER_SECOND);
    assert_int_equal(events_seen(EVENT_WARDED), 1);
}

TEST(the_lodestone_draws_coins)
{
    brawl_with(RELIC_LODESTONE, "1.~$.A");
    press("d");
    assert_int_equal(events_seen(EVENT_COIN), 1);
}

TEST(the_knuckles_the_sash_and_the_sandals_better_a_brawler)
{
    brawl_with(RELIC_KNUCKLES, "1s.A");
    strike(COMMAND_PUNCH);
    assert_int_equal(count_of("skeleton"), 0);
    brawl_with(RELIC_SASH, "1..A");
    command(COMMAND_SPIN);
    assert_int_equal(wilds_part(actor(LIDIA))->spin_ready_at, SPIN_RECHARGE_TICKS / 3);
    brawl_with(RELIC_SANDALS, "1..A");
    push(DIRECTION_RIGHT);
    assert_int_equal(actor(LIDIA)->wake, ROAD_STEP_TICKS);
}

TEST(the_fang_gives_a_life_for_eight_victories)
{
    brawl_with(RELIC_FANG, "sss.\ns1s.\nsssA");
    strike(COMMAND_SPIN);
    assert_lives(STARTING_LIVES + 1);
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
    int wins = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Setup setup = mode_setup(MODE_WILDS, seed);
        setup.autoplay = true;
        setup.players = 1 + (int)(seed % 2);
        begin_level(&setup, 1);
        play_out(30 * 60 * TICKS_PER_SECOND);
        assert_int_not_equal(game->run.status, RUN_PLAYING);
        wins += game->run.status == RUN_WON &&
                game->run.rooms_entered == CAVES * (FLOORS_PER_CAVE + 1) &&
                wilds_caves_cleared(&game->run.state.wilds) == CAVES;
    }
    assert_in_range(wins, 4, 6);
}
