/* Siege: driving, and each of the defences. */
#include "ai/astar.h"
#include "modes/siege/defences.h"
#include "modes/siege/siege.h"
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

TEST(a_worm_lines_up_off_screen_hits_once_a_pass_and_comes_again)
{
    enter("grass", "");
    const Actor *worm = actor(spawn_flying("worm", (Point){0, 0}));
    for (int pass = 1; pass <= 2; pass++) {
        wait_until(worm->state == STATE_AIM, 5 * SECOND);
        assert_true(worm->at.x == MIDDLE || worm->at.y == MIDDLE);
        assert_false(point_within(worm->at, actor(LIDIA)->at, 14));
        wait_until(worm->state == STATE_WAIT, 4 * SECOND);
        assert_int_equal(events_seen(EVENT_DENTED), pass);
    }
    assert_true(vehicle_of(actor(LIDIA))->hull < FULL_HULL / 2);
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
