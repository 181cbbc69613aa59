/* Courier: flying, the course, and the race. */
#include "modes/courier/courier.h"
#include "modes/courier/course.h"
#include "modes/courier/skiff.h"
#include "modes/courier/traffic.h"
#include "modes/vehicle.h"
#include "support/play.h"

enum { SECOND = TICKS_PER_SECOND };

static void take_off(uint64_t seed, int players, bool autoplay)
{
    Setup setup = mode_setup(MODE_COURIER, seed);
    setup.players = players;
    setup.autoplay = autoplay;
    begin_level(&setup, 1);
}

/* With nothing else in the air but one kind, if that is not NULL. */
static Actor *fly_with(const char *kind)
{
    take_off(1, 1, false);
    FOR_EACH_CREATURE (id, world())
        if (actor(id)->layer == LAYER_ENEMY &&
            !(kind && actor(id)->kind == bestiary_find(test_bestiary(), kind)))
            world_remove(world(), id);
    actor(LIDIA)->safe_until = 0;
    return actor(LIDIA);
}

static const Actor *tower(int number)
{
    return course_tower(world(), &game->ai, number);
}

static void pass_over(ActorId seat, const Actor *place)
{
    momentum_place(world(), seat, actor_position(place));
    wait_ticks(1);
}

TEST(a_tap_is_a_notch_of_speed_or_of_turn)
{
    const Body *body = &fly_with(NULL)->body;
    const Heading before = body->heading;
    push(DIRECTION_LEFT);
    assert_int_equal(heading_gap(before, body->heading), -1);
    push(DIRECTION_UP);
    push(DIRECTION_UP);
    assert_int_equal(body->throttle, 2);
    for (int i = 0; i < 3; i++)
        push(DIRECTION_DOWN);
    assert_int_equal(body->throttle, 0);
}

static Fixed top_speed(int hull, int fuel)
{
    Actor skiff = {0};
    *courier_part(&skiff) = (CourierPart){.skiff = {.hull = hull}, .fuel = fuel};
    return skiff_chassis(&skiff).top_speed;
}

TEST(top_speed_falls_with_damage_and_rises_as_the_tank_empties)
{
    const Fixed fresh = top_speed(FULL_HULL, FULL_TANK);
    assert_true(top_speed(FULL_HULL / 2, FULL_TANK) < fresh);
    assert_true(top_speed(FULL_HULL, FULL_TANK / 2) > fresh);
    assert_true(fresh > traffic_speed(DIFFICULTY_HARD));
}

TEST(the_edge_hurts_and_stops_the_skiff)
{
    Actor *skiff = fly_with(NULL);
    skiff->body.heading = HALF_TURN;
    skiff->body.throttle = 4;
    wait_until(events_seen(EVENT_BUMPED), 5 * SECOND);
    wait_ticks(SECOND);
    assert_in_range(vehicle_of(skiff)->hull, FULL_HULL - 15, FULL_HULL - 1);
    assert_int_equal(vector_length(skiff->body.velocity), 0);
}

TEST(the_hook_swings_round_a_tower_and_lets_go_toward_the_next)
{
    Actor *skiff = fly_with(NULL);
    momentum_place(world(), LIDIA, vector_of(point_toward(tower(1)->at, DIRECTION_LEFT, 3)));
    command(COMMAND_FIRE);
    wait_until(skiff->activity == ACTIVITY_FREE, 2 * SECOND);
    assert_int_equal(courier_part(skiff)->towers_served, 1);
    assert_in_range(
        abs(heading_gap(skiff->body.heading, heading_of(actor_offset_to(skiff, tower(2))))), 0, 1);
}

TEST(every_course_has_its_pieces_and_is_longer_than_one_tank)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        take_off(seed, 1, false);
        assert_int_equal(count_of("tower"), COURIER_TOWERS);
        assert_int_equal(
            count_of("base") + count_of("racer") + count_of("rammer") + count_of("circler"), 4);
        assert_int_equal(count_of("balloon") * count_of("bird"), 4);
        Fixed shortest = 0;
        for (int number = 1; number <= COURIER_TOWERS; number++)
            shortest += vector_length(actor_offset_to(tower(number - 1), tower(number))) -
                        2 * LANDING_RADIUS;
        assert_true(skiff_fuel_for(&game->run, shortest) > FULL_TANK);
    }
}

TEST(towers_count_only_in_order_and_the_score_is_the_winning_time)
{
    const Actor *skiff = fly_with(NULL);
    pass_over(LIDIA, tower(2));
    assert_int_equal(events_seen(EVENT_TURNED_AWAY), 1);
    assert_int_equal(courier_part(skiff)->towers_served, 0);
    wait_ticks(2 * SECOND - COURIER_TOWERS - 1);
    for (int number = 1; number <= COURIER_TOWERS; number++)
        pass_over(LIDIA, tower(number));
    assert_int_equal(events_seen(EVENT_DELIVERED), COURIER_TOWERS);
    assert_status(RUN_WON);
    assert_score(200);
}

TEST(a_balloon_holds_by_its_size_and_another_appears_when_it_is_drained)
{
    Actor *skiff = fly_with(NULL);
    const Actor balloon = *actor(nearest("balloon"));
    assert_int_equal(courier_part(&balloon)->fuel,
                     courier_part(&balloon)->balloon_size * FUEL_PER_SIZE);
    courier_part(skiff)->fuel = 100;
    pass_over(LIDIA, &balloon);
    assert_in_range(courier_part(skiff)->fuel, courier_part(&balloon)->fuel - 100,
                    courier_part(&balloon)->fuel + 100);
    assert_int_equal(count_of("balloon"), 2);
    assert_false(point_within(actor(nearest("balloon"))->at, balloon.at, 3));
}

TEST(a_balloon_refuels_from_farther_off_than_a_tower_takes_a_landing)
{
    Actor *skiff = fly_with(NULL);
    const Vector aside = {2 * FIXED_ONE, 0};
    momentum_place(world(), LIDIA, vector_plus(actor_position(tower(1)), aside));
    wait_ticks(1);
    assert_int_equal(courier_part(skiff)->towers_served, 0);
    courier_part(skiff)->fuel = FULL_TANK / 2;
    momentum_place(world(), LIDIA, vector_plus(actor_position(actor(nearest("balloon"))), aside));
    wait_ticks(1);
    assert_int_equal(events_seen(EVENT_REFUELLED), 1);
}

TEST(a_bird_veers_does_slight_damage_and_is_replaced)
{
    const Actor *skiff = fly_with("bird");
    const Actor *bird = actor(nearest("bird"));
    const Heading before = bird->body.heading;
    wait_until(bird->body.heading != before, 5 * SECOND);
    assert_int_equal(abs(heading_gap(before, bird->body.heading)), 1);
    pass_over(LIDIA, bird);
    assert_in_range(vehicle_of(skiff)->hull, FULL_HULL - 5, FULL_HULL - 1);
    assert_int_equal(count_of("bird"), 2);
}

TEST(the_rammer_does_real_damage_and_so_does_any_skiff_given_its_strategy)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        const Actor *skiff = fly_with(swapped ? "circler" : "rammer");
        if (swapped)
            actor(nearest("circler"))->state = STATE_SEEK;
        wait_until(events_seen(EVENT_RAMMED), 30 * SECOND);
        assert_in_range(vehicle_of(skiff)->hull, 1, FULL_HULL - 20);
    }
}

TEST(the_circler_flies_a_wide_circle)
{
    fly_with("circler")->safe_until = 60 * SECOND;
    const Point middle = {world()->grid.width / 2, world()->grid.height / 2};
    unsigned headings = 0;
    wait_ticks(10 * SECOND);
    for (int i = 0; i < 30 * SECOND; i++, wait_ticks(1)) {
        const Actor *circler = actor(nearest("circler"));
        assert_true(point_within(circler->at, middle, 24) &&
                    !point_within(circler->at, middle, 14));
        headings |= 1U << circler->body.heading;
    }
    assert_int_equal(headings, (1U << HEADINGS) - 1);
}

TEST(the_game_is_lost_when_the_racer_finishes)
{
    fly_with("racer")->safe_until = 600 * SECOND;
    play_out(120 * SECOND);
    assert_status(RUN_LOST);
    assert_int_equal(game->run.state.courier.racer_towers, COURIER_TOWERS);
    assert_lives(3);
}

TEST(an_empty_tank_or_a_wreck_costs_a_life_and_starts_the_race_again)
{
    Actor *skiff = fly_with(NULL);
    for (int lives = 2; lives >= 0; lives--) {
        pass_over(LIDIA, tower(1));
        game->run.state.courier.racer_towers = 4;
        skiff->safe_until = 0;
        if (lives == 1)
            vehicle_damage(world(), (Event){.type = EVENT_BUMPED, .actor = LIDIA}, FULL_HULL, 0);
        else
            courier_part(skiff)->fuel = 1;
        wait_ticks(WRECK_TICKS + 3);
        assert_lives(lives);
        assert_int_equal(courier_part(skiff)->towers_served + game->run.state.courier.racer_towers,
                         lives ? 0 : 5);
    }
    assert_status(RUN_LOST);
}

TEST(the_second_player_can_win)
{
    take_off(1, 2, false);
    for (int number = 1; number <= COURIER_TOWERS; number++)
        pass_over(SHURA, tower(number));
    assert_int_equal(run_leader(&game->run), SHURA);
}

TEST(the_computer_wins_on_most_seeds_and_a_skiff_left_alone_on_none)
{
    int wins[2] = {0};
    for (uint64_t trial = 0; trial < 40; trial++) {
        take_off(trial / 2, 1, trial % 2);
        play_out(600 * SECOND);
        assert_int_not_equal(game->run.status, RUN_PLAYING);
        wins[trial % 2] += game->run.status == RUN_WON;
    }
    assert_int_equal(wins[false], 0);
    assert_in_range(wins[true], 14, 20);
}
