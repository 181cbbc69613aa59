/* The three ways of moving. */
#include "input/walk.h"
#include "support/play.h"
#include "world/rules.h"

static WalkInput input;

static void steer(Movement movement, const char *grid)
{
    play(grid, "");
    walk_input_reset(&input, movement);
}

static void run(Tick ticks)
{
    while (ticks-- > 0)
        tick_with(walk_input_command(&input, game_mode(game), world(), LIDIA), command_none());
}

static void key(char letter, Stroke stroke)
{
    static const char letters[] = "dsawx";
    walk_input_key(&input, (Control)(strchr(letters, letter) - letters), stroke, world()->tick);
}

static void tap(char letter, Tick then)
{
    key(letter, STROKE_PRESS);
    run(then);
}

/* As a plain terminal sends a held key, from its first repeat on. */
static void repeat(char letter, Tick ticks)
{
    for (Tick tick = 0; tick < ticks; tick += 2) {
        key(letter, tick == 0 ? STROKE_UNSURE : STROKE_REPEAT);
        run(2);
    }
}

#define LONG_HALL "1.............................="

TEST(auto_picks_hold_then_glide_for_two_and_step_for_one)
{
    assert_int_equal(movement_resolve(MOVEMENT_AUTO, true, 2), MOVEMENT_HOLD);
    assert_int_equal(movement_resolve(MOVEMENT_AUTO, false, 2), MOVEMENT_GLIDE);
    assert_int_equal(movement_resolve(MOVEMENT_AUTO, false, 1), MOVEMENT_STEP);
    assert_int_equal(movement_resolve(MOVEMENT_HOLD, false, 1), MOVEMENT_STEP);
    assert_int_equal(movement_resolve(MOVEMENT_GLIDE, true, 1), MOVEMENT_GLIDE);
}

TEST(step_is_one_tile_a_tap_even_when_taps_are_quick)
{
    steer(MOVEMENT_STEP, LONG_HALL);
    for (int i = 0; i < 6; i++)
        tap('d', 6);
    run(60);
    assert_hero_at(6, 0);
}

TEST(step_builds_no_backlog_from_a_held_key)
{
    steer(MOVEMENT_STEP, LONG_HALL);
    tap('d', 30);
    repeat('d', 120);
    const int at_release = actor(LIDIA)->at.x;
    assert_in_range(at_release, 15, 17);
    run(3);
    const int at_rest = actor(LIDIA)->at.x;
    run(60);
    assert_hero_at(at_rest, 0);
}

TEST(a_quick_turn_then_fire_is_never_dropped)
{
    for (Movement movement = MOVEMENT_HOLD; movement < MOVEMENT_COUNT; movement++) {
        steer(movement, "1.=\n=~\n=.\n=#");
        tap('d', 1);
        key('d', STROKE_RELEASE);
        key('s', STROKE_PRESS);
        key('s', STROKE_RELEASE);
        tap('x', 60);
        assert_hero_at(1, 2);
    }
}

TEST(step_walks_into_lava_only_when_held_for_half_a_second_and_only_once)
{
    steer(MOVEMENT_STEP, "1~");
    for (int i = 0; i < 20; i++)
        tap('d', 7);
    repeat('d', BRINK_TICKS - 4);
    run(20);
    assert_lives(3);
    repeat('d', 300);
    assert_lives(2);
}

TEST(hold_moves_at_once_and_stops_on_release)
{
    steer(MOVEMENT_HOLD, LONG_HALL);
    tap('d', 1);
    assert_hero_at(1, 0);
    run(59);
    key('d', STROKE_RELEASE);
    run(60);
    assert_hero_at(8, 0);
}

TEST(hold_makes_one_tile_of_a_tap_short_or_long)
{
    for (Tick length = 0; length <= 10; length++) {
        steer(MOVEMENT_HOLD, LONG_HALL);
        tap('d', length);
        key('d', STROKE_RELEASE);
        run(60);
        assert_hero_at(1, 0);
    }
}

TEST(hold_resumes_the_older_key)
{
    steer(MOVEMENT_HOLD, "1....=\n.....=");
    tap('d', 5);
    tap('s', 30);
    assert_hero_at(1, 1);
    key('s', STROKE_RELEASE);
    run(60);
    assert_hero_at(4, 1);
}

TEST(hold_stops_at_the_brink_for_half_a_second)
{
    steer(MOVEMENT_HOLD, "1..~");
    tap('d', 20 + BRINK_TICKS - 2);
    assert_hero_at(2, 0);
    assert_lives(3);
    run(300);
    assert_lives(2);
}

TEST(glide_halts_at_a_wall_the_brink_and_a_bomb)
{
    static const char *const grids[] = {"1....#", "1....~", "1....*."};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        steer(MOVEMENT_GLIDE, grids[i]);
        tap('d', 40);
        repeat('d', 200);
        tap('d', 30);
        assert_hero_at(4, 0);
        assert_lives(3);
        assert_false(walk_input_is_active(&input));
    }
}

TEST(glide_can_stop_on_any_tile)
{
    steer(MOVEMENT_GLIDE, LONG_HALL);
    tap('d', 14);
    tap('a', 60);
    assert_hero_at(1, 0);
    assert_int_equal(actor(LIDIA)->facing, DIRECTION_LEFT);
}

static void steer_in_duel(Movement movement, const char *grid)
{
    begin_mode(MODE_DUEL, 2, grid);
    walk_input_reset(&input, movement);
}

TEST(among_rivals_a_glide_halts_facing_forward_and_short_of_a_shove)
{
    steer_in_duel(MOVEMENT_GLIDE, "1.........2.");
    tap('d', 30);
    tap('a', 30);
    assert_int_equal(actor(LIDIA)->facing, DIRECTION_RIGHT);
    assert_false(walk_input_is_active(&input));
    tap('d', 150);
    assert_hero_at(9, 0);
    assert_at(SHURA, 10, 0);
}

TEST(a_bluff_sets_off_no_glide_and_leaning_toward_a_rival_is_no_jump)
{
    steer_in_duel(MOVEMENT_GLIDE, "...1~2..");
    tap('x', 10);
    tap('a', 60);
    assert_hero_at(3, 0);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 0);
    steer_in_duel(MOVEMENT_HOLD, "1~2");
    tap('d', 3 * BRINK_TICKS);
    assert_lives(1);
}

TEST(glide_halts_on_firing)
{
    steer(MOVEMENT_GLIDE, LONG_HALL);
    tap('d', 30);
    const int x = actor(LIDIA)->at.x;
    tap('x', 90);
    assert_hero_at(x, 0);
}

TEST(key_repeat_never_restarts_a_halted_glide_but_a_second_press_does)
{
    steer(MOVEMENT_GLIDE, LONG_HALL);
    tap('d', 50);
    tap('a', 40);
    const int x = actor(LIDIA)->at.x;
    repeat('a', 100);
    run(30);
    assert_hero_at(x, 0);
    key('a', STROKE_UNSURE);
    run(120);
    assert_hero_at(0, 0);
}

TEST(glide_remembers_a_turn_pressed_early)
{
    steer(MOVEMENT_GLIDE, "1.......\n####.###\n####.###");
    tap('d', 18);
    assert_hero_at(2, 0);
    tap('s', 90);
    assert_hero_at(4, 2);
}

TEST(glide_turns_to_face_lava_at_once)
{
    steer(MOVEMENT_GLIDE, "1.......\n~~~.~~~~");
    tap('d', 18);
    tap('s', 90);
    assert_hero_at(2, 0);
    assert_int_equal(actor(LIDIA)->facing, DIRECTION_DOWN);
}

TEST(the_turn_key_lasts_for_one_direction_or_while_it_is_held)
{
    for (Movement movement = MOVEMENT_HOLD; movement < MOVEMENT_COUNT; movement++) {
        steer(movement, "...\n.1.\n...");
        walk_input_turn_key(&input, STROKE_PRESS, movement == MOVEMENT_HOLD);
        tap('s', 20);
        assert_int_equal(actor(LIDIA)->facing, DIRECTION_DOWN);
        assert_hero_at(1, 1);
        tap('a', 20);
        assert_hero_at(movement == MOVEMENT_HOLD, 1);
    }
    steer(MOVEMENT_HOLD, "1.");
    walk_input_turn_key(&input, STROKE_PRESS, true);
    tap('s', 5);
    walk_input_turn_key(&input, STROKE_RELEASE, true);
    tap('d', 5);
    assert_hero_at(1, 0);
}
