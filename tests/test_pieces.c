/* Crates, swapstones, plates, gates and mirrors. */
#include "support/play.h"

static void assert_row(int y, const char *expected)
{
    char row[GRID_MAX_SIDE + 1] = "";
    for (int x = 0; x < world()->grid.width; x++)
        row[x] = tile_kinds[grid_tile(&world()->grid, (Point){x, y})].symbol;
    assert_string_equal(row, expected);
}

TEST(a_crate_blocks_the_feet_and_is_dragged_to_the_tile_in_front)
{
    play("1.....o", "x");
    assert_row(0, ".o.....");
    press("dx");
    assert_hero_at(0, 0);
    assert_row(0, ".o.....");
    assert_int_equal(world()->shots, 1);
}

TEST(a_crate_sinks_in_lava_and_leaves_floor)
{
    play("1~~o", "xd");
    assert_row(0, ".j~.");
    assert_hero_at(1, 0);
    assert_int_equal(events_seen(EVENT_CRATE_SUNK), 1);
}

TEST(a_crate_stays_if_the_tile_in_front_cannot_take_it)
{
    static const char *const rooms[] = {"1A.o", "1,.o", "1_.o", "1f.o", "1z\n.o"};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        play(rooms[i], "x");
        assert_int_equal(world()->shots, 0);
        assert_false(tile_is_movable(grid_tile(&world()->grid, (Point){1, 0})));
    }
}

TEST(a_piece_leaves_what_it_stood_on_as_it_was)
{
    play("1:.o\n=.==\n=.==\n=.==", "x");
    world_move(world(), LIDIA, (Point){1, 3});
    actor(LIDIA)->facing = DIRECTION_UP;
    press("x");
    assert_row(0, ".:..");
}

TEST(a_swapstone_trades_places_from_any_distance)
{
    play("1x~~~~~x", "x");
    assert_row(0, "x.~~~~~x");
    press("x");
    assert_hero_at(7, 0);
    assert_row(0, "xx~~~~~.");
}

TEST(no_stone_is_swapped_on_to_a_bridge_that_has_just_sunk)
{
    for (Tick delay = 0; delay < 12; delay++) {
        play("1-...x\n/", "d_");
        command(COMMAND_FIRE);
        wait_ticks(delay);
        world_queue_mechanisms(world(), world()->grid.mechanisms ^ MECHANISM_LEVER);
        wait_ticks(20);
        assert_int_equal(grid_tile(&world()->grid, (Point){1, 0}), TILE_SUNK_BRIDGE);
    }
}

TEST(a_piece_is_lost_with_its_bridge)
{
    play("1-.o\n/", "xsx");
    assert_row(0, "._..");
    assert_int_equal(events_seen(EVENT_PIECE_LOST), 1);
    press("x");
    assert_row(0, ".-..");
}

TEST(gates_are_open_while_every_plate_is_down)
{
    play("1u.o\nu=h=", "x");
    assert_row(1, "u=h=");
    press("s");
    assert_row(1, "u=i=");
    press("w");
    assert_row(1, "u=h=");
}

TEST(a_gate_never_shuts_on_what_stands_in_it)
{
    play("1uh.", "dd");
    assert_row(0, ".ui.");
    press("da");
    assert_row(0, ".uh.");
    assert_hero_at(3, 0);
    play("1uh.o", "dxa");
    assert_row(0, ".uo..");
}

TEST(a_move_is_judged_by_the_room_as_it_begins)
{
    play("1u~h~.+", "dx");
    assert_hero_at(5, 0);
    assert_row(0, ".u~h~.+");
    play("1u::h.", "dd");
    assert_hero_at(4, 0);
    assert_lives(3);
}

TEST(a_shut_gate_is_a_slick_wall)
{
    play("1.h.+\nu", "xdd");
    assert_hero_at(1, 0);
    assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 1);
}

TEST(a_creature_on_foot_weighs_a_plate_down)
{
    play("1=uh", "");
    spawn("bat", (Point){2, 0});
    wait_ticks(1);
    assert_row(0, ".=uh");
    spawn("guide", (Point){2, 0});
    wait_ticks(1);
    assert_row(0, ".=ui");
}

TEST(a_hero_or_a_crate_travels_along_the_bent_chain)
{
    play("1~z\n..~\n+.y", "x");
    assert_hero_at(1, 2);
    assert_int_equal(actor(LIDIA)->facing, DIRECTION_LEFT);
    assert_int_equal(events_seen(EVENT_MIRRORED), 2);
    play("..o\n1.y", "x");
    assert_row(1, ".oy");
}

TEST(a_mirror_counts_as_one_of_the_six_tiles)
{
    play("1....z\n     +", "x");
    assert_hero_at(0, 0);
    play("1...z\n    .\n    +", "x");
    assert_hero_at(4, 1);
    play("1....z\n     .\n     +", "x");
    assert_int_equal(events_seen(EVENT_HOOK_BIT), 0);
}

TEST(a_chain_that_meets_its_hero_comes_back_empty)
{
    play("+.\n..\n1z\nzy", "x");
    assert_hero_at(0, 2);
    assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 1);
}

TEST(a_crate_stops_a_charge)
{
    play("1.o...m", "");
    wait_ticks(20 * TICKS_PER_SECOND);
    assert_true(actor(FOE)->at.x > 2);
    assert_lives(3);
}

TEST(of_two_who_hook_one_crate_at_once_only_one_gets_it)
{
    begin_mode(MODE_SOLO, 2, "1..o..2");
    actor(SHURA)->facing = DIRECTION_LEFT;
    tick_with(command_fire(), command_fire());
    wait_ticks(TICKS_PER_SECOND);
    assert_int_equal(grid_count(&world()->grid, TILE_CRATE), 1);
}

TEST(in_a_room_for_two_heroes_hold_the_hook)
{
    begin_mode(MODE_SOLO, 2, "1~~.2");
    press("x");
    assert_hero_at(0, 0);
    begin_mode(MODE_SOLO, 2, "party: 2\n---\n1~~.2");
    press("x");
    assert_hero_at(3, 0);
}
