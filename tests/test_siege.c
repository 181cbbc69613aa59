/* Siege: driving, and each of the defences. */
#include "ai/astar.h"
#include "modes/siege/defences.h"
#include "modes/siege/mind.h"
#include "modes/siege/parts.h"
#include "modes/siege/siege.h"
#include "modes/siege/stunts.h"
#include "modes/siege/worm.h"
#include "modes/vehicle.h"
#include "support/play.h"

enum { WIDTH = 90, HEIGHT = 41, MIDDLE = 20, SECOND = TICKS_PER_SECOND };

/* An open vault with the cart at 20,20, `ahead` to its right, and crystals in a far corner. */
static void enter(const char *theme, const char *ahead)
{
    static char grid[HEIGHT][WIDTH + 1];
    for (int y = 0; y < HEIGHT; y++) {
        memset(grid[y], '.', WIDTH);
        grid[y][WIDTH] = y + 1 < HEIGHT ? '\n' : '\0';
    }
    memset(grid[0] + WIDTH - 9, 'k', 9);
    grid[MIDDLE][MIDDLE] = '1';
    for (int i = 0; ahead[i]; i++)
        grid[MIDDLE][MIDDLE + 1 + i] = ahead[i];
    begin_mode(MODE_SIEGE, 1, testing_format("theme: %s\n---\n%s", theme, (const char *)grid));
}

static Body *cart(void)
{
    return &actor(LIDIA)->body;
}

static void full_throttle(void)
{
    for (int i = 0; i < 4; i++)
        push(DIRECTION_UP);
}

static void smash_crystals(int count)
{
    while (count-- > 0)
        defences_rouse(&game->run, &game->ai);
    wait_ticks(3);
}

static void wait_unharmed(Tick ticks)
{
    actor(LIDIA)->safe_until = world()->tick + ticks;
    wait_ticks(ticks);
}

static ActorId spawn_flying(const char *kind, Point at)
{
    const ActorId id = spawn(kind, at);
    *actor(id) = momentum_afloat(*actor(id), 0);
    return id;
}

TEST(the_throttle_stays_put_and_a_tap_turns_a_notch)
{
    enter("grass", "");
    full_throttle();
    wait_ticks(SECOND);
    assert_int_equal(cart()->velocity.x, siege_chassis(THEME_GRASS).top_speed);
    push(DIRECTION_RIGHT);
    assert_int_equal(cart()->heading, QUARTER_TURN / 2);
    push(DIRECTION_LEFT);
    for (int i = 0; i < 5; i++)
        push(DIRECTION_DOWN);
    wait_ticks(2 * SECOND);
    assert_true(cart()->velocity.x < 0);
}

/* The speed it keeps in its old direction, shortly after a right angle. */
static Fixed slide_on(const char *theme, bool drifts)
{
    enter(theme, "");
    full_throttle();
    wait_ticks(2 * SECOND);
    command(drifts ? COMMAND_DRIFT : COMMAND_NONE);
    push(DIRECTION_RIGHT);
    push(DIRECTION_RIGHT);
    wait_ticks(8);
    return cart()->velocity.x;
}

TEST(each_ground_has_its_friction_and_drifting_loosens_it)
{
    assert_true(slide_on("snow", false) > slide_on("grass", false));
    assert_int_equal(slide_on("circuit", false), slide_on("grass", false));
    assert_true(slide_on("grass", false) > slide_on("dirt", false));
    assert_true(slide_on("dirt", false) > slide_on("desert", false));
    assert_int_equal(slide_on("stone", false), slide_on("desert", false));
    assert_true(slide_on("grass", true) > 2 * slide_on("grass", false));
}

TEST(the_hook_yanks_the_cart_toward_an_anchor)
{
    enter("grass", "....0");
    command(COMMAND_FIRE);
    assert_true(cart()->velocity.x > siege_chassis(THEME_GRASS).top_speed);
    enter("grass", "");
    command(COMMAND_FIRE);
    assert_int_equal(cart()->velocity.x, 0);
}

static int shove_on(const char *theme)
{
    enter(theme, "");
    const ActorId part = spawn_flying("part", (Point){MIDDLE + 1, MIDDLE});
    cart()->velocity.x = TILES_PER_SECOND(4);
    wait_ticks(5 * SECOND);
    return actor(part)->at.x;
}

TEST(parts_slide_by_the_friction_and_break)
{
    assert_true(shove_on("snow") > shove_on("grass"));
    assert_true(shove_on("grass") > MIDDLE + 1);
    enter("grass", ".......p.......0");
    full_throttle();
    wait_until(events_seen(EVENT_SHATTERED), 3 * SECOND);
}

TEST(smashing_the_last_crystal_clears_the_vault_and_earns_a_life)
{
    begin_mode(MODE_SIEGE, 1, "1......k..");
    full_throttle();
    play_out(20 * SECOND);
    assert_int_equal(events_seen(EVENT_SMASHED), 1);
    assert_status(RUN_WON);
    assert_lives(4);
}

TEST(amalgams_come_after_the_first_crystal_and_every_eight_seconds)
{
    enter("grass", "");
    wait_ticks(10 * SECOND);
    assert_int_equal(count_of("amalgam"), 0);
    smash_crystals(1);
    assert_int_equal(count_of("amalgam"), 1);
    world_remove(world(), nearest("amalgam"));
    wait_ticks(8 * SECOND - 5);
    assert_int_equal(count_of("amalgam"), 0);
    wait_ticks(5);
    assert_int_equal(count_of("amalgam"), 1);
}

TEST(an_amalgam_lunges_at_the_hero_and_near_her_by_turns_and_slows)
{
    enter("grass", "");
    const Actor *amalgam = actor(spawn_flying("amalgam", (Point){MIDDLE + 30, MIDDLE}));
    wait_until(amalgam->state == STATE_CHARGE, SECOND);
    const Fixed lunge = vector_length(amalgam->body.velocity);
    assert_int_equal(amalgam->body.velocity.y, 0);
    wait_until(amalgam->state == STATE_WAIT, SECOND);
    assert_true(vector_length(amalgam->body.velocity) < lunge / 2);
    wait_until(amalgam->state == STATE_CHARGE, SECOND);
    assert_int_not_equal(amalgam->body.velocity.y, 0);
}

TEST(a_touched_amalgam_rages_and_bursts_into_motes_that_dart_and_stay)
{
    enter("grass", "");
    const Actor *amalgam = actor(spawn_flying("amalgam", (Point){MIDDLE + 1, MIDDLE}));
    wait_until(amalgam->state == STATE_SWELL, SECOND);
    assert_true(vehicle_of(actor(LIDIA))->hull < FULL_HULL);
    wait_until(count_of("mote") == 4, SECOND);
    const Actor *mote = actor(nearest("mote"));
    for (int dart = 0; dart < 2; dart++) {
        wait_until(vector_length(mote->body.velocity) > 0, 2 * SECOND);
        wait_until(vector_length(mote->body.velocity) == 0, SECOND);
    }
    wait_unharmed(30 * SECOND);
    assert_int_equal(count_of("mote"), 4);
}

TEST(ants_leave_a_nest_and_find_their_way_round_a_rock)
{
    enter("grass", ".000...n");
    wait_until(events_seen(EVENT_DENTED), 10 * SECOND);
    assert_true(point_within(actor(nearest("ant"))->at, actor(LIDIA)->at, 1));
    assert_true(vehicle_of(actor(LIDIA))->hull >= FULL_HULL - 5);
}

TEST(an_ant_dies_forty_tiles_from_the_hero)
{
    enter("grass", "");
    spawn("ant", (Point){MIDDLE + 39, MIDDLE});
    spawn("ant", (Point){MIDDLE + 40, MIDDLE});
    wait_ticks(3);
    assert_int_equal(count_of("ant"), 1);
}

TEST(a_capped_search_still_heads_for_a_far_goal)
{
    enter("grass", "");
    int32_t route = astar_plan(&world()->grid, (Point){0, MIDDLE}, (Point){WIDTH - 1, MIDDLE}, 4);
    int steps = 0;
    for (Direction direction; astar_next(&route, &direction); steps++)
        assert_int_equal(direction, DIRECTION_RIGHT);
    assert_int_equal(steps, 4);
}

TEST(swoopers_come_after_the_third_crystal_and_every_ten_seconds)
{
    enter("grass", "");
    smash_crystals(2);
    assert_int_equal(count_of("swooper"), 0);
    smash_crystals(1);
    assert_int_equal(count_of("swooper"), 1);
    wait_unharmed(2 * SECOND);
    assert_true(count_of("glob") > 1);
    wait_unharmed(8 * SECOND - 5);
    assert_int_equal(count_of("swooper"), 0);
    wait_unharmed(5);
    assert_int_equal(count_of("swooper"), 1);
}

TEST(a_swooper_is_harmless_and_its_glob_hurts_only_when_it_bursts)
{
    enter("grass", "");
    defences_touch(&game->run, &game->ai, spawn_flying("swooper", (Point){0, 0}));
    world_remove(world(), nearest("swooper"));
    world_wake_in(world(), spawn_flying("glob", (Point){MIDDLE + 1, MIDDLE}), SECOND);
    wait_ticks(SECOND - 1);
    assert_int_equal(vehicle_of(actor(LIDIA))->hull, FULL_HULL);
    wait_until(events_seen(EVENT_DENTED), 2 * SECOND);
    assert_int_equal(events_seen(EVENT_BURST), 1);
}

TEST(a_worm_wakes_with_every_second_crystal)
{
    enter("grass", "");
    for (int smashed = 1; smashed <= 4; smashed++) {
        smash_crystals(1);
        assert_int_equal(count_of("worm"), smashed / 2);
    }
}

TEST(a_newcomer_never_takes_the_id_of_one_who_has_just_gone)
{
    enter("grass", "k");
    const ActorId crystal = nearest("crystal");
    game->run.state.siege.smashed = actor(crystal)->lives = 1;
    command(COMMAND_FIRE);
    assert_int_equal(count_of("worm"), 1);
    assert_true(ai_is(&game->ai, actor(crystal), KIND_CRYSTAL));
}

TEST(a_worm_turns_off_screen_until_it_lines_up_at_any_angle_and_hits_once_a_pass)
{
    enter("grass", "");
    const Actor *worm = actor(spawn_flying("worm", (Point){0, 0}));
    int slanting = 0;
    for (int pass = 1; pass <= 12; pass++) {
        vehicle_of(actor(LIDIA))->hull = FULL_HULL;
        wait_until(worm->state == STATE_ALERT, 5 * SECOND);
        assert_true(abs(vector_aside(worm_course(worm), actor_offset_to(worm, actor(LIDIA)))) >
                    5 * FIXED_ONE);
        wait_until(worm->state == STATE_AIM, 2 * SECOND);
        assert_false(point_within(worm->at, actor(LIDIA)->at, 13));
        slanting += abs(worm->at.x - MIDDLE) > 2 && abs(worm->at.y - MIDDLE) > 2;
        wait_until(worm->state == STATE_WAIT, 4 * SECOND);
        assert_int_equal(events_seen(EVENT_DENTED), pass);
    }
    assert_true(slanting >= 6);
}

TEST(a_worm_whose_line_is_set_can_be_driven_away_from)
{
    enter("grass", "");
    const Actor *worm = actor(spawn_flying("worm", (Point){0, 0}));
    wait_until(worm->state == STATE_AIM, 7 * SECOND);
    wait_ticks(SECOND / 3);
    cart()->heading = heading_turned(heading_of(worm_course(worm)), QUARTER_TURN) / 2 * 2;
    full_throttle();
    wait_until(worm->state == STATE_WAIT, 4 * SECOND);
    assert_int_equal(events_seen(EVENT_DENTED), 0);
}

static ActorId spawn_ahead(const char *kind, int tiles)
{
    const Point at = {actor(LIDIA)->at.x + tiles, MIDDLE};
    const bool is_fixed = strcmp(kind, "sealed") == 0 || strcmp(kind, "mind") == 0;
    return is_fixed ? spawn(kind, at) : spawn_flying(kind, at);
}

TEST(a_sealed_crystal_stands_the_hardest_ram_but_not_a_blaze)
{
    enter("grass", "");
    const Actor *sealed = actor(spawn_ahead("sealed", 6));
    command(COMMAND_FIRE);
    wait_until(events_seen(EVENT_GLANCED), SECOND);
    wait_ticks(SECOND);
    assert_int_equal(sealed->lives, 9);
    full_throttle();
    stunts_ignite(&game->run);
    wait_until(events_seen(EVENT_SMASHED), SECOND);
    assert_true(cart()->velocity.x > siege_chassis(THEME_GRASS).top_speed);
}

TEST(a_drift_blazes_on_every_ground_but_only_if_it_slid_and_was_ended_in_time)
{
    static const char *const grounds[] = {"grass", "desert", "dirt", "snow", "stone"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        slide_on(grounds[i], true);
        wait_until(game->run.state.siege.charge == FULL_CHARGE, SECOND / 2);
        command(COMMAND_END_DRIFT);
        assert_true(stunts_blazes(&game->run));
        assert_true(cart()->velocity.y > TILES_PER_SECOND(13));
    }
    enter("grass", "");
    command(COMMAND_DRIFT);
    full_throttle();
    wait_ticks(2 * SECOND);
    command(COMMAND_DRIFT);
    assert_false(stunts_blazes(&game->run));
    command(COMMAND_DRIFT);
    for (int i = 0; i < 6; i++) {
        push(i % 4 == 0 || i % 4 == 3 ? DIRECTION_RIGHT : DIRECTION_LEFT);
        wait_ticks(SECOND / 2);
        assert_true(game->run.state.siege.charge < FULL_CHARGE);
    }
    slide_on("grass", true);
    wait_ticks(5 * SECOND);
    command(COMMAND_DRIFT);
    assert_false(stunts_blazes(&game->run));
}

TEST(in_a_vault_a_plain_crystal_breaks_at_top_speed_and_the_cart_goes_on)
{
    enter("desert", "");
    game->run.room_is_made = true;
    spawn("crystal", (Point){MIDDLE + 12, MIDDLE});
    full_throttle();
    wait_until(events_seen(EVENT_SMASHED), 3 * SECOND);
    assert_int_equal(events_seen(EVENT_ENEMY_HIT), 0);
    assert_true(cart()->velocity.x > RAMMING_SPEED);
}

TEST(a_transistor_sets_the_cart_blazing)
{
    enter("grass", "");
    spawn_ahead("transistor", 8);
    full_throttle();
    wait_until(stunts_blazes(&game->run), 2 * SECOND);
}

TEST(a_shoved_capacitor_goes_off_against_a_seal_and_sets_off_the_next)
{
    enter("grass", "");
    spawn_ahead("capacitor", 8);
    spawn_ahead("sealed", 16);
    spawn_flying("capacitor", (Point){MIDDLE + 16, MIDDLE + 2});
    spawn("sealed", (Point){MIDDLE + 16, MIDDLE + 5});
    full_throttle();
    wait_until(events_seen(EVENT_SMASHED) == 2, 3 * SECOND);
    assert_int_equal(events_seen(EVENT_DETONATED), 2);
    assert_int_equal(vehicle_of(actor(LIDIA))->hull, FULL_HULL);
}

/* The speed that the cart has just after running into one. */
static Fixed speed_past(const char *kind)
{
    enter("grass", "");
    spawn_ahead(kind, 12);
    full_throttle();
    wait_until(events_seen(EVENT_ENEMY_HIT) + events_seen(EVENT_SHATTERED), 3 * SECOND);
    return cart()->velocity.x;
}

TEST(parts_differ_in_weight)
{
    assert_true(speed_past("transistor") > speed_past("chip"));
    assert_true(speed_past("chip") > speed_past("capacitor"));
    assert_true(speed_past("capacitor") > TILES_PER_SECOND(4));
    assert_true(speed_past("resistor") <= 0);
}

TEST(a_smashed_resistor_holds_the_defences_still_and_harmless)
{
    enter("grass", "");
    const Actor *amalgam = actor(spawn_flying("amalgam", (Point){MIDDLE, MIDDLE + 1}));
    parts_harm(&game->run, &game->ai, spawn_ahead("resistor", 5), MIGHTY);
    wait_ticks(DAMPED_TICKS - 1);
    assert_at(nearest("amalgam"), MIDDLE, MIDDLE + 1);
    assert_int_equal(events_seen(EVENT_DENTED), 0);
    wait_until(amalgam->state == STATE_SWELL, SECOND);
}

TEST(a_chip_mends_the_cart_and_a_nest_that_passes_for_one_does_not)
{
    const Kind *chip = &test_bestiary()->kinds[bestiary_find(test_bestiary(), "chip")];
    const Kind *nest = &test_bestiary()->kinds[bestiary_find(test_bestiary(), "nest")];
    assert_true(chip->glyph == nest->glyph && chip->color == nest->color &&
                chip->health == nest->health);
    assert_int_equal(speed_past("nest"), speed_past("chip"));
    for (int is_nest = 0; is_nest < 2; is_nest++) {
        enter("grass", "");
        game->run.room_is_made = true;
        vehicle_of(actor(LIDIA))->hull = 50;
        parts_harm(&game->run, &game->ai, spawn_ahead(is_nest ? "nest" : "chip", 9), 1);
        world_apply_changes(world());
        assert_int_equal(vehicle_of(actor(LIDIA))->hull, is_nest ? 50 : 60);
        assert_int_equal(count_of("ant"), is_nest ? 3 : 0);
    }
}

static int score_for_a_chip(void)
{
    const int before = actor(LIDIA)->score;
    parts_harm(&game->run, &game->ai, spawn_ahead("chip", 9), 1);
    world_apply_changes(world());
    return actor(LIDIA)->score - before;
}

TEST(quick_hits_multiply_the_score_until_a_lull_or_a_dent)
{
    enter("grass", "");
    static const int scores[] = {10, 10, 20, 20, 30};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        assert_int_equal(score_for_a_chip(), scores[i]);
        wait_ticks(COMBO_TICKS - 1);
    }
    wait_ticks(2);
    for (int i = 0; i < 3; i++)
        assert_int_equal(score_for_a_chip(), scores[i]);
    defences_dent(&game->run, LIDIA, 1);
    assert_int_equal(score_for_a_chip(), 10);
    assert_int_equal(game->run.state.siege.best_combo, 5);
}

TEST(the_mind_wakes_with_the_last_crystal_and_grows_more_after_each_blow)
{
    enter("circuit", "");
    const ActorId id = spawn_ahead("mind", 20);
    const Actor *mind = actor(id);
    actor(LIDIA)->safe_until = TICK_NEVER;
    for (int lives = 6; lives > 0; lives--) {
        wait_ticks(2 * SECOND);
        parts_harm(&game->run, &game->ai, id, MIGHTY);
        assert_int_equal(mind->lives, lives);
        assert_int_equal(mind_is_awake(mind), lives < 6);
        assert_int_equal(count_of("crystal"), lives == 6 ? 9 : 1 + (6 - lives) / 2);
        while (count_of("crystal") > 0) {
            parts_harm(&game->run, &game->ai, nearest("crystal"), MIGHTY);
            world_apply_changes(world());
        }
        wait_ticks(1);
        assert_status(RUN_PLAYING);
        parts_harm(&game->run, &game->ai, id, MIGHTY - 1);
        assert_int_equal(mind->lives, lives);
        parts_harm(&game->run, &game->ai, id, MIGHTY);
        world_apply_changes(world());
    }
    wait_ticks(1);
    assert_status(RUN_WON);
}

TEST(a_beam_is_shown_before_it_burns_and_catches_a_cart_that_stands_still)
{
    enter("circuit", "");
    const Actor *mind = actor(spawn_ahead("mind", 8));
    game->run.state.siege.crystals_left = 0;
    Vector beams[MOST_BEAMS];
    wait_until(mind_beams(mind, ai_kind(&game->ai, mind), beams) > 0, 2 * SECOND);
    wait_ticks(3 * SECOND / 4);
    assert_int_equal(events_seen(EVENT_DENTED), 0);
    wait_until(events_seen(EVENT_DENTED), SECOND);
}

TEST(a_wreck_costs_a_life_and_the_cart_comes_back_whole_until_the_last)
{
    enter("grass", "");
    for (int lives = 2; lives >= 0; lives--) {
        actor(LIDIA)->safe_until = 0;
        vehicle_damage(world(), (Event){.type = EVENT_BUMPED, .actor = LIDIA}, FULL_HULL, 0);
        wait_ticks(WRECK_TICKS + 2);
        assert_lives(lives);
        assert_int_equal(vehicle_of(actor(LIDIA))->hull, lives ? FULL_HULL : 0);
    }
    assert_status(RUN_LOST);
}

TEST(the_computer_clears_every_vault)
{
    for (int vault = 1; vault <= SIEGE_VAULTS; vault++) {
        Setup setup = mode_setup(MODE_SIEGE, (uint64_t)vault);
        setup.autoplay = true;
        begin_level(&setup, vault);
        while (game->run.status == RUN_PLAYING && world()->tick < 300 * SECOND)
            wait_ticks(1);
        assert_status(vault < SIEGE_VAULTS ? RUN_ROOM_OVER : RUN_WON);
    }
}
