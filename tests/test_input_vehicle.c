/* Keys in the modes where nobody walks. */
#include "input/vehicle.h"
#include "support/play.h"

static VehicleInput input;

static void start(void)
{
    play("1.A", "");
    input = (VehicleInput){0};
}

static void key(bool holds, Control control, Stroke stroke)
{
    vehicle_input_key(&input, &siege_mode, holds, control, stroke, world()->tick);
}

static int commands_in(Tick ticks, CommandType type)
{
    int count = 0;
    for (; ticks > 0; ticks--, wait_ticks(1))
        count += vehicle_input_command(&input, HANDLING_DRIVE, world(), LIDIA).type == type;
    return count;
}

TEST(every_tap_is_one_notch_even_in_a_burst)
{
    start();
    key(false, CONTROL_UP, STROKE_PRESS);
    key(false, CONTROL_UP, STROKE_REPEAT);
    key(false, CONTROL_LEFT, STROKE_PRESS);
    assert_int_equal(commands_in(60, COMMAND_STEP), 3);
}

TEST(a_held_key_repeats_until_it_is_released)
{
    start();
    key(true, CONTROL_LEFT, STROKE_PRESS);
    assert_in_range(commands_in(60, COMMAND_STEP), 6, 9);
    key(true, CONTROL_LEFT, STROKE_RELEASE);
    assert_int_equal(commands_in(60, COMMAND_STEP), 0);
}

TEST(drift_is_held_where_releases_are_reported_and_toggled_elsewhere)
{
    for (int holds = 0; holds < 2; holds++) {
        start();
        key(holds, CONTROL_PUNCH, STROKE_PRESS);
        assert_int_equal(commands_in(30, COMMAND_DRIFT), 1);
        key(holds, CONTROL_PUNCH, STROKE_RELEASE);
        assert_int_equal(commands_in(30, COMMAND_END_DRIFT), holds);
    }
}

TEST(a_pause_ends_a_held_turn_and_a_held_drift)
{
    start();
    key(true, CONTROL_LEFT, STROKE_PRESS);
    vehicle_input_let_go(&input, true);
    assert_int_equal(commands_in(1, COMMAND_END_DRIFT), 1);
    assert_int_equal(commands_in(60, COMMAND_STEP), 0);
}
