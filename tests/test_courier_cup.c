/* Courier: its courses, its rivals, and the cup. */
#include <string.h>

#include "modes/courier/cup.h"
#include "modes/courier/fuel.h"
#include "modes/courier/rivals.h"
#include "modes/courier/swing.h"
#include "support/skiffs.h"

enum { SECOND = TICKS_PER_SECOND, CUP = 0 };

TEST(each_stop_is_in_sight_of_the_last_or_round_one_corner_and_each_is_a_real_turn)
{
    for (int course = 1; course <= COURIER_COURSES; course++) {
        const Plan *plan = plan_get(course);
        assert_in_range(plan_size(plan).x * plan_size(plan).y, 1, PLAN_MOST_BLOCKS);
        assert_in_range(strlen(plan->stops), COURIER_TOWERS, MAX_STOPS);
        for (int y = 0; y < plan->height; y++)
            assert_int_equal(strlen(plan->rows[y]), plan_size(plan).x);
        Point from = plan_find(plan, 'H');
        Vector before = {0, 0};
        for (const char *stop = plan->stops; *stop; stop++) {
            const Point at = plan_find(plan, *stop);
            if (plan_stop_type(*stop) == STOP_BALLOON)
                continue;
            const Point corner = route_toward(plan, from, at);
            assert_true(route_is_clear(plan, route_toward(plan, corner, at), at));
            const Vector out = vector_sized(vector_between_tiles(from, corner), FIXED_ONE);
            assert_true(vector_dot(before, out) < FIXED_ONE * 55 / 100);
            before =
                vector_sized(vector_between_tiles(route_toward(plan, at, from), at), FIXED_ONE);
            before = point_equal(corner, at) ? out : before;
            from = at;
        }
    }
}

TEST(no_course_can_be_flown_on_one_tank_and_each_has_balloons_to_spare)
{
    for (int course = 1; course <= COURIER_COURSES; course++) {
        take_off(course, 1, 1);
        const Route route = route_from(&game->run, &game->ai, actor(LIDIA)->at, 0);
        assert_in_range(fuel_towers_in_range(&game->run, &route, actor(LIDIA)), 3, 6);
        game->run.setup.autoplay = true;
        const int before = events_seen(EVENT_REFUELLED);
        play_out(120 * SECOND);
        assert_true(skiff_is_home(actor(LIDIA)));
        assert_in_range(events_seen(EVENT_REFUELLED) - before, 1, count_of("balloon") - 1);
    }
}

TEST(the_seed_places_the_other_skiffs_but_gives_no_rival_a_shorter_way)
{
    static const char *const kinds[] = {"racer", "rammer", "circler"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        int moved = 0;
        Point last = {0, 0};
        for (uint64_t seed = 1; seed <= 20; seed++) {
            take_off(1 + (int)seed / 5, seed, 1);
            const Point at = actor(nearest(kinds[kind]))->at;
            const Point tower = course_tower(world(), 1)->at;
            moved += !point_equal(at, last);
            last = at;
            assert_in_range(tiles_between(actor(nearest("racer"))->at, tower) -
                                tiles_between(actor(LIDIA)->at, tower) + 1,
                            0, 2);
        }
        assert_in_range(moved, 15, 20);
    }
}

TEST(no_skiff_strikes_a_hero_in_the_first_seconds)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        take_off(1 + (int)(seed % COURIER_COURSES), seed, 1);
        wait_ticks(4 * SECOND);
        assert_int_equal(events_seen(EVENT_RAMMED), 0);
    }
}

TEST(a_rival_who_is_left_behind_flies_faster)
{
    take_off(1, 1, 1);
    wait_ticks(1);
    const int before = rivals_pace(&game->run, actor(nearest("racer")));
    for (int number = 1; number <= 3; number++)
        pass_over(LIDIA, course_tower(world(), number));
    wait_ticks(SECOND);
    assert_int_equal(rivals_pace(&game->run, actor(nearest("racer"))), before + MOST_SPURT);
}

TEST(towers_count_only_in_order_and_the_score_is_the_winning_time)
{
    const Actor *skiff = fly_with(1, NULL);
    pass_over(LIDIA, course_tower(world(), 2));
    assert_int_equal(events_seen(EVENT_TURNED_AWAY), 1);
    assert_int_equal(courier_part(skiff)->towers_served, 0);
    wait_ticks(2 * SECOND - COURIER_TOWERS - 1);
    serve_all_towers(LIDIA);
    assert_int_equal(events_seen(EVENT_DELIVERED), COURIER_TOWERS);
    assert_status(RUN_WON);
    assert_score(200);
}

/* Each letter is a race: Lidia wins it, is second to the racer, or comes last. */
static void race_cup(const char *results)
{
    take_off(CUP, 1, 1);
    for (const char *result = results; *result; result++) {
        assert_string_equal(game->run.map.id,
                            testing_format("courier-%d", 1 + (int)(result - results)));
        if (*result != 'w')
            serve_all_towers(nearest("racer"));
        if (*result == 'l') {
            serve_all_towers(nearest("clipper"));
            serve_all_towers(nearest("plodder"));
        }
        serve_all_towers(LIDIA);
        if (result[1])
            next_room(game);
    }
}

TEST(the_cup_goes_to_whoever_has_most_points_after_five_races)
{
    race_cup("wwwws");
    assert_status(RUN_WON);
    assert_int_equal(game->run.state.courier.points[LIDIA], 47);
    assert_score(tick_hundredths(6 * COURIER_TOWERS));
    race_cup("sssww");
    assert_int_equal(game->run.state.courier.points[LIDIA], 41);
    race_cup("lsssl");
    assert_status(RUN_LOST);
    assert_lives(3);
    assert_score(0);
    assert_int_equal(cup_standings(&game->run).entrants[0].id, nearest("racer"));
}

TEST(a_race_waits_for_both_players_and_the_second_can_win)
{
    take_off(1, 1, 2);
    serve_all_towers(SHURA);
    assert_status(RUN_PLAYING);
    serve_all_towers(LIDIA);
    assert_status(RUN_WON);
    assert_int_equal(run_leader(&game->run), SHURA);
}

TEST(one_who_dawdles_scores_nothing_and_the_cup_goes_on)
{
    take_off(CUP, 1, 1);
    actor(LIDIA)->body.throttle = 0;
    actor(LIDIA)->safe_until = FIELD_LARGE;
    while (game->run.status == RUN_PLAYING && world()->tick < 200 * SECOND)
        wait_ticks(1);
    assert_status(RUN_ROOM_OVER);
    assert_int_equal(game->run.state.courier.points[LIDIA], 0);
    assert_int_equal(game->run.state.courier.points[MAX_PLAYERS], 10);
}

static int cups_won(bool autoplay, Skill skill, Difficulty difficulty)
{
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Setup setup = mode_setup(MODE_COURIER, seed);
        setup.autoplay = autoplay;
        setup.skill = skill;
        setup.difficulty = difficulty;
        begin_level(&setup, CUP);
        play_out(900 * SECOND);
        assert_in_range(game->run.status, RUN_WON, RUN_LOST);
        wins += game->run.status == RUN_WON;
    }
    return wins;
}

TEST(a_master_usually_wins_the_cup_and_a_skiff_left_alone_never)
{
    assert_in_range(cups_won(true, SKILL_MASTER, DIFFICULTY_NORMAL), 8, 10);
    assert_in_range(cups_won(true, SKILL_NOVICE, DIFFICULTY_NORMAL), 0, 4);
    assert_int_equal(cups_won(false, SKILL_MASTER, DIFFICULTY_GENTLE), 0);
}

static void fly_own_map(uint64_t seed, bool autoplay)
{
    enum { WIDTH = 70, HEIGHT = 50 };
    static Map map;
    map_clear(&map, WIDTH, HEIGHT, TILE_WALL);
    map.start_count = 1;
    map.starts[0] = (Point){WIDTH / 4, HEIGHT / 2};
    take_off(1, seed, 1);
    Setup setup = game->run.setup;
    setup.autoplay = autoplay;
    game_start(game, &setup, &map);
}

TEST(a_map_of_ones_own_is_one_race_over_its_walls_against_the_racer)
{
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        fly_own_map(seed, true);
        assert_int_equal(count_of("tower"), COURIER_TOWERS);
        assert_int_equal(count_of("racer") + count_of("clipper"), 1);
        play_out(600 * SECOND);
        assert_int_equal(game->run.rooms_entered, 1);
        wins += game->run.status == RUN_WON;
    }
    assert_in_range(wins, 8, 10);
    fly_own_map(1, false);
    actor(LIDIA)->safe_until = FIELD_LARGE;
    play_out(600 * SECOND);
    assert_status(RUN_LOST);
    assert_true(skiff_is_home(actor(nearest("racer"))));
}

TEST(in_open_country_a_balloon_that_is_used_appears_elsewhere)
{
    fly_own_map(1, false);
    const Actor balloon = *actor(nearest("balloon"));
    courier_part(actor(LIDIA))->fuel = 100;
    pass_over(LIDIA, &balloon);
    assert_in_range(courier_part(actor(LIDIA))->fuel, courier_part(&balloon)->fuel - 100,
                    courier_part(&balloon)->fuel + 100);
    assert_int_equal(count_of("balloon"), 2);
    assert_false(point_within(actor(nearest("balloon"))->at, balloon.at, 3));
}
