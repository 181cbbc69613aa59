/* Courier: flying, the swing, fuel, and what else is in the air. */
#include "modes/courier/fuel.h"
#include "modes/courier/pilot.h"
#include "modes/courier/skiff.h"
#include "modes/courier/swing.h"
#include "support/skiffs.h"

enum { SECOND = TICKS_PER_SECOND, ROUND = 1, NARROWS, HARBOUR };

TEST(a_tap_is_a_notch_of_speed_or_of_turn)
{
    const Body *body = &fly_with(ROUND, NULL)->body;
    const Heading before = body->heading;
    push(DIRECTION_LEFT);
    assert_int_equal(heading_gap(before, body->heading), -1);
    push(DIRECTION_DOWN);
    push(DIRECTION_DOWN);
    assert_int_equal(body->throttle, FULL_THROTTLE - 2);
    for (int i = 0; i < 3; i++)
        push(DIRECTION_DOWN);
    assert_int_equal(body->throttle, 0);
}

static Fixed top_speed(int hull, int fuel)
{
    vehicle_of(actor(LIDIA))->hull = hull;
    courier_part(actor(LIDIA))->fuel = fuel;
    return skiff_chassis(&game->run, LIDIA).top_speed;
}

TEST(top_speed_falls_with_damage_and_rises_as_the_tank_empties)
{
    fly_with(ROUND, NULL);
    const Fixed fresh = top_speed(FULL_HULL, FULL_TANK);
    assert_true(top_speed(FULL_HULL / 2, FULL_TANK) < fresh);
    assert_true(top_speed(FULL_HULL, FULL_TANK / 2) > fresh);
}

TEST(a_tall_building_hurts_once_and_stops_the_skiff)
{
    Actor *skiff = fly_with(NARROWS, NULL);
    skiff->body.heading = QUARTER_TURN;
    wait_until(events_seen(EVENT_BUMPED), 5 * SECOND);
    wait_ticks(3 * SECOND);
    assert_int_equal(vehicle_of(skiff)->hull, FULL_HULL - 10);
    assert_int_equal(grid_tile(&world()->grid, point_next(skiff->at, DIRECTION_DOWN)), TILE_WALL);
}

/* The first tower of the round lies due east, and the second is a sharp turn to the left. */
static Actor *hook_first_tower(int tiles_south)
{
    Actor *skiff = fly_with(ROUND, NULL);
    const Point tower = course_tower(world(), 1)->at;
    momentum_place(world(), LIDIA, vector_of((Point){tower.x - 5, tower.y + tiles_south}));
    command(COMMAND_FIRE);
    assert_true(skiff_is_swinging(skiff));
    wait_until(courier_part(skiff)->towers_served == 1, SECOND);
    return skiff;
}

static Release let_go_after(Tick ticks)
{
    const Actor *skiff = hook_first_tower(0);
    wait_ticks(ticks);
    command(COMMAND_FIRE);
    assert_false(skiff_is_swinging(skiff));
    return (Release)courier_part(skiff)->release;
}

TEST(a_release_is_early_then_good_perfect_good_and_late)
{
    char seen[16] = "";
    int ticks_of[RELEASE_PERFECT + 1] = {0};
    for (Tick ticks = 0, count = 0; ticks < 80; ticks++) {
        const Release release = let_go_after(ticks);
        ticks_of[release]++;
        if (count == 0 || seen[count - 1] != "-elgp"[release])
            seen[count++] = "-elgp"[release];
    }
    assert_string_equal(seen, "egpgl");
    /* Long enough for a person to hit. */
    assert_in_range(ticks_of[RELEASE_PERFECT], 7, 10);
    assert_in_range(ticks_of[RELEASE_GOOD] + ticks_of[RELEASE_PERFECT], 20, 26);
}

TEST(the_swing_never_lets_go_toward_the_next_tower_by_itself)
{
    const Actor *skiff = hook_first_tower(0);
    wait_ticks(3 * SECOND);
    assert_true(skiff_is_swinging(skiff));
    wait_until(!skiff_is_swinging(skiff), SECOND);
    assert_int_equal(swing_sling(skiff, world()->tick), 0);
}

TEST(the_side_on_which_it_passes_decides_the_way_round)
{
    assert_int_equal(courier_part(hook_first_tower(2))->swing, -1);
    assert_int_equal(courier_part(hook_first_tower(-2))->swing, 1);
    /* Head on, it takes the shorter. */
    assert_int_equal(courier_part(hook_first_tower(0))->swing, -1);
}

TEST(a_hook_thrown_a_moment_too_soon_still_bites)
{
    const Actor *skiff = fly_with(ROUND, NULL);
    wait_until(point_within(skiff->at, course_tower(world(), 1)->at, SWING_RANGE + 2), 5 * SECOND);
    command(COMMAND_FIRE);
    assert_false(skiff_is_swinging(skiff));
    wait_until(skiff_is_swinging(skiff), SECOND / 3);
}

static int tiles_flown_after(Release wanted)
{
    Tick ticks = 0;
    while (let_go_after(ticks) != wanted)
        ticks++;
    const Point from = actor(LIDIA)->at;
    wait_ticks(2 * SECOND);
    return tiles_between(from, actor(LIDIA)->at);
}

TEST(the_better_the_release_the_further_the_skiff_goes)
{
    const int plain = tiles_flown_after(RELEASE_EARLY);
    const int good = tiles_flown_after(RELEASE_GOOD);
    assert_true(good >= plain + 2);
    assert_true(tiles_flown_after(RELEASE_PERFECT) >= good + 2);
}

/* As a master flies it, but for the keys that it is not allowed. */
static Tick time_without(int course, bool (*is_barred)(Command))
{
    fly_with(course, NULL);
    while (game->run.status == RUN_PLAYING && world()->tick < 120 * SECOND) {
        const Command meant = pilot_command(&game->run, &game->ai, LIDIA, SKILL_MASTER);
        tick_with(is_barred && is_barred(meant) ? command_none() : meant, command_none());
    }
    return skiff_is_home(actor(LIDIA)) ? world()->tick : TICK_NEVER;
}

static bool is_a_turn(Command command)
{
    return command.type == COMMAND_STEP && direction_is_sideways(command.direction);
}

static bool is_the_hook(Command command)
{
    return command.type == COMMAND_FIRE;
}

TEST(every_course_needs_the_turn_keys_and_rewards_the_hook)
{
    for (int course = 1; course <= COURIER_COURSES; course++) {
        const Tick whole = time_without(course, NULL);
        assert_in_range(plan_medal(plan_get(course), whole), MEDAL_GOLD, MEDAL_SILVER);
        assert_int_equal(time_without(course, is_a_turn), TICK_NEVER);
        assert_true(time_without(course, is_the_hook) > whole * 11 / 10);
    }
}

TEST(the_wind_carries_a_skiff_that_hovers)
{
    Actor *skiff = fly_with(HARBOUR, NULL);
    const Point stream = block_middle((Point){10, 3});
    skiff->body.throttle = 0;
    momentum_place(world(), LIDIA, vector_of(stream));
    wait_ticks(SECOND);
    assert_at(LIDIA, stream.x - 4, stream.y);
}

TEST(a_skiff_is_towed_only_close_behind_another)
{
    const Actor *skiff = fly_with(ROUND, "racer");
    const ActorId racer = nearest("racer");
    for (int ahead = -3; ahead <= 9; ahead += 6) {
        momentum_place(world(), racer, vector_of(point_toward(skiff->at, DIRECTION_RIGHT, ahead)));
        actor(racer)->body.heading = skiff->body.heading;
        wait_ticks(1);
        assert_int_equal(courier_part(skiff)->is_towed, ahead == 3);
    }
}

TEST(a_balloon_of_the_city_gives_its_share_once_between_towers)
{
    const CourierPart *part = courier_part(fly_with(ROUND, NULL));
    const Actor *balloon = actor(nearest("balloon"));
    courier_part(actor(LIDIA))->fuel = FULL_TANK / 10;
    pass_over(LIDIA, balloon);
    pass_over(LIDIA, balloon);
    assert_in_range(part->fuel, FULL_TANK * 59 / 100, FULL_TANK * 60 / 100);
    pass_over(LIDIA, course_tower(world(), 1));
    pass_over(LIDIA, balloon);
    assert_int_equal(events_seen(EVENT_REFUELLED), 2);
    assert_int_equal(part->fuel, FULL_TANK);
}

TEST(a_balloon_is_worth_its_detour_only_to_one_who_needs_it)
{
    Actor *skiff = fly_with(ROUND, NULL);
    momentum_place(world(), LIDIA, vector_of(course_tower(world(), 6)->at));
    const Route route = route_from(&game->run, &game->ai, skiff->at, 6);
    assert_int_equal(route.stops[fuel_next_stop(&game->run, &route, skiff, 100)].type, STOP_TOWER);
    courier_part(skiff)->fuel = FULL_TANK / 2;
    assert_int_equal(route.stops[fuel_next_stop(&game->run, &route, skiff, 100)].type,
                     STOP_BALLOON);
}

TEST(half_throttle_goes_further_on_a_tank_than_full)
{
    Actor *skiff = fly_with(ROUND, NULL);
    const int full = fuel_burn(&game->run, skiff);
    skiff->body.throttle = FULL_THROTTLE / 2;
    assert_true(2 * fuel_burn(&game->run, skiff) < full);
}

TEST(a_bird_veers_does_slight_damage_and_is_replaced)
{
    const Actor *skiff = fly_with(ROUND, "bird");
    const Actor *bird = actor(nearest("bird"));
    const Heading before = bird->body.heading;
    wait_until(bird->body.heading != before, 5 * SECOND);
    assert_int_equal(abs(heading_gap(before, bird->body.heading)), 1);
    pass_over(LIDIA, bird);
    assert_in_range(vehicle_of(skiff)->hull, FULL_HULL - 5, FULL_HULL - 1);
    assert_int_equal(count_of("bird"), plan_get(ROUND)->birds);
}

TEST(the_rammer_does_real_damage_and_so_does_any_skiff_given_its_strategy)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        const char *kind = swapped ? "circler" : "rammer";
        Actor *skiff = fly_with(ROUND, kind);
        skiff->body.throttle = 0;
        actor(nearest(kind))->state = STATE_SEEK;
        momentum_place(world(), nearest(kind),
                       vector_of(point_toward(skiff->at, DIRECTION_UP, 10)));
        actor(nearest(kind))->body.heading = QUARTER_TURN;
        wait_until(events_seen(EVENT_RAMMED), 10 * SECOND);
        assert_int_equal(vehicle_of(skiff)->hull, FULL_HULL - 25);
    }
}

TEST(the_circler_flies_a_wide_circle)
{
    Actor *skiff = fly_with(ROUND, "circler");
    skiff->safe_until = 60 * SECOND;
    skiff->body.throttle = 0;
    const Point middle = {world()->grid.width / 2, world()->grid.height / 2};
    unsigned headings = 0;
    wait_ticks(10 * SECOND);
    for (int i = 0; i < 40 * SECOND; i++, wait_ticks(1)) {
        const Actor *circler = actor(nearest("circler"));
        assert_in_range(tiles_between(circler->at, middle), 22, 32);
        headings |= 1U << circler->body.heading;
    }
    assert_int_equal(headings, (1U << HEADINGS) - 1);
}

TEST(an_empty_tank_or_a_wreck_costs_a_life_and_the_way_from_the_last_tower)
{
    Actor *skiff = fly_with(ROUND, NULL);
    pass_over(LIDIA, course_tower(world(), 1));
    for (int lives = 2; lives >= 0; lives--) {
        momentum_place(world(), LIDIA, vector_of((Point){30, 30}));
        skiff->safe_until = 0;
        if (lives == 1)
            vehicle_damage(world(), (Event){.type = EVENT_BUMPED, .actor = LIDIA}, FULL_HULL, 0);
        else
            courier_part(skiff)->fuel = 1;
        wait_ticks(WRECK_TICKS + 3);
        assert_lives(lives);
        assert_int_equal(point_equal(skiff->at, course_tower(world(), 1)->at), lives > 0);
        assert_int_equal(courier_part(skiff)->towers_served, 1);
    }
    assert_status(RUN_LOST);
}
