/* Cave-in: the moves, the blocks and the power-ups. */
#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/climber.h"
#include "modes/cave_in/grapple.h"
#include "modes/cave_in/patterns.h"
#include "modes/cave_in/powers.h"
#include "modes/cave_in/storeys.h"
#include "support/play.h"
#include "world/momentum.h"

enum {
    SECOND = TICKS_PER_SECOND,
    FLOOR = OPEN_SHAFT_HEIGHT - 2,
    START = 13,
    LONG_OFF = 1000 * SECOND
};

static void descend(uint64_t seed, int width, bool autoplay)
{
    Setup setup = mode_setup(MODE_CAVE_IN, seed);
    setup.width = width;
    setup.autoplay = autoplay;
    begin_level(&setup, 1);
}

/* With no storeys, as a player's own map or an old save has it. */
static void open_shaft(int width)
{
    const char *text = "---";
    for (int y = 0; y < OPEN_SHAFT_HEIGHT; y++) {
        char *row = testing_format("=%*s=", width, "");
        memset(row + 1, y > FLOOR ? '#' : '.', (size_t)width);
        row[(width + 2) / 2] = (char)(y == FLOOR ? '1' : row[1]);
        text = testing_format("%s\n%s", text, row);
    }
    begin_mode(MODE_CAVE_IN, 1, text);
}

/* From the floor up: 'd' is dirt and 's' is stone. */
static void stack(int column, const char *blocks)
{
    for (int i = 0; blocks[i]; i++)
        grid_edit(&world()->grid, (Point){column, FLOOR - i})->tile =
            blocks[i] == 'd' ? TILE_DIRT : TILE_ROCK;
}

/* A shaft where nothing falls by itself, with a stack just to the hero's right. */
static void face(const char *blocks)
{
    open_shaft(25);
    game->run.state.cave_in.wave_due = game->run.state.cave_in.crumble_due = LONG_OFF;
    FOR_EACH_CREATURE (id, world())
        world_remove(world(), id);
    stack(START + 1, blocks);
    actor(LIDIA)->facing = DIRECTION_RIGHT;
}

static int height_of(int column)
{
    return FLOOR - blocks_surface(&game->run, column);
}

static void grant(Power power)
{
    game->run.state.cave_in.power_until[power] = LONG_OFF;
}

static void put_hero(int x, int y)
{
    momentum_place(world(), LIDIA, vector_of((Point){x, y}));
}

TEST(one_jump_climbs_two_blocks_and_a_high_jump_four)
{
    for (int height = 1; height <= 5; height++) {
        for (int springs = 0; springs < 2; springs++) {
            face(&"sssss"[5 - height]);
            if (springs)
                grant(POWER_SPRING);
            push(DIRECTION_UP);
            wait_ticks(3 * SECOND);
            assert_int_equal(actor(LIDIA)->at.x, START + (height <= 2 + 2 * springs));
        }
    }
}

TEST(a_jump_just_late_counts)
{
    for (int late = 0; late < 2; late++) {
        face("ssssss");
        put_hero(START + 1, FLOOR - 6);
        wait_ticks(2);
        push(DIRECTION_RIGHT);
        wait_ticks(RUN_TICKS - 1);
        push(DIRECTION_RIGHT);
        wait_ticks(late ? COYOTE_TICKS : 0);
        push(DIRECTION_UP);
        assert_int_equal(events_seen(EVENT_JUMPED), !late);
    }
}

TEST(a_jump_just_early_counts)
{
    face("");
    push(DIRECTION_UP);
    wait_until(!cave_in_part(actor(LIDIA))->airborne, 2 * SECOND);
    const Tick flight = world()->tick;
    for (int early = 0; early < 2; early++) {
        face("");
        push(DIRECTION_UP);
        wait_ticks(flight - EARLY_JUMP_TICKS + (early ? -3 : 3));
        push(DIRECTION_UP);
        wait_ticks(SECOND);
        assert_int_equal(events_seen(EVENT_JUMPED), 2 - early);
    }
}

TEST(leaning_on_a_stack_slides_slowly_and_a_jump_kicks_off_it)
{
    face("ssssssssss");
    put_hero(START, FLOOR - 8);
    push(DIRECTION_RIGHT);
    wait_ticks(SECOND);
    assert_hero_at(START, FLOOR - 6);
    push(DIRECTION_UP);
    assert_int_equal(actor(LIDIA)->at.x, START - 1);
    assert_true(actor(LIDIA)->body.velocity.y < 0);
}

TEST(the_hook_pulls_sideways_to_a_block_and_up_past_a_ring)
{
    face("");
    stack(START + 5, "s");
    command(COMMAND_FIRE);
    wait_ticks(SECOND);
    assert_hero_at(START + 4, FLOOR);
    spawn("ring", (Point){START + 4, FLOOR - 5});
    command(COMMAND_FIRE_UP);
    wait_until(actor(LIDIA)->at.y < FLOOR - 5, SECOND);
}

TEST(a_punch_breaks_dirt_and_drops_what_was_above_but_stone_takes_strength)
{
    face("dsd");
    command(COMMAND_PUNCH);
    wait_ticks(SECOND);
    assert_int_equal(height_of(START + 1), 2);
    command(COMMAND_PUNCH);
    wait_ticks(SECOND);
    assert_int_equal(game->run.state.cave_in.broken, 1);
    grant(POWER_STRENGTH);
    command(COMMAND_PUNCH);
    assert_int_equal(game->run.state.cave_in.broken, 2);
}

TEST(strength_pushes_a_block)
{
    face("s");
    push(DIRECTION_RIGHT);
    assert_hero_at(START, FLOOR);
    grant(POWER_STRENGTH);
    push(DIRECTION_RIGHT);
    wait_ticks(SECOND);
    assert_int_equal(height_of(START + 2), 1);
    assert_hero_at(START + 1, FLOOR);
}

TEST(haste_doubles_the_pace)
{
    for (int pace = 1; pace <= 2; pace++) {
        face("");
        if (pace == 2)
            grant(POWER_HASTE);
        for (int i = 0; i < 4 * RUN_TICKS; i++)
            push(DIRECTION_LEFT);
        assert_hero_at(START - 4 * pace, FLOOR);
    }
}

TEST(a_block_is_announced_then_falls_and_stacks)
{
    face("d");
    blocks_announce(&game->run, &game->ai, START + 1, true, SECOND);
    wait_ticks(SECOND - 1);
    assert_int_equal(actor(nearest("stone"))->state, STATE_AIM);
    wait_until(height_of(START + 1) == 2, 3 * SECOND);
    assert_int_equal(game->run.state.cave_in.fallen, 1);
}

TEST(one_on_the_head_costs_a_life_and_she_comes_back_where_none_is_falling)
{
    face("");
    for (int x = START - 2; x <= START + 2; x++)
        blocks_announce(&game->run, &game->ai, x, false, x == START ? 1 : 2 * SECOND);
    blocks_announce(&game->run, &game->ai, START + 3, false, 2 * SECOND);
    wait_ticks(10 * SECOND);
    assert_lives(2);
    assert_hero_at(START - 3, FLOOR);
}

TEST(one_struck_while_hooking_upward_faces_sideways_again)
{
    face("");
    const ActorId block = spawn("dirt", (Point){START, FLOOR - 1});
    actor(block)->state = STATE_CHARGE;
    command(COMMAND_FIRE_UP);
    wait_ticks(1);
    assert_lives(2);
    assert_true(direction_is_sideways(actor(LIDIA)->facing));
}

TEST(the_bottom_row_crumbles)
{
    face("dss");
    game->run.state.cave_in.crumble_due = 1;
    wait_ticks(2);
    assert_int_equal(height_of(START + 1), 2);
    assert_int_equal(grid_tile(&world()->grid, (Point){START + 1, FLOOR}), TILE_ROCK);
}

/* How many blocks it announces. */
static int wave(int number, int width)
{
    open_shaft(width);
    game->run.state.cave_in.waves = number - 1;
    game->run.state.cave_in.wave_due = 0;
    wait_ticks(1);
    return count_of("dirt") + count_of("stone");
}

TEST(waves_come_sooner_and_larger_scale_with_the_width_and_make_patterns)
{
    const int first = wave(1, 25);
    const Tick lull = game->run.state.cave_in.wave_due;
    assert_true(wave(49, 25) > first);
    assert_true(game->run.state.cave_in.wave_due < lull);
    assert_true(wave(1, 8) < first);
    assert_true(wave(4, 25) >= 11);
}

static const Actor *release_power(void)
{
    face("");
    while (world()->arrival_count == 0)
        powers_perhaps_release(world(), &game->ai, (Point){4, FLOOR});
    wait_ticks(1);
    return actor(world_next_present(world(), PARTY_SIZE));
}

TEST(a_power_up_shoots_up_falls_and_lies_until_crushed)
{
    const Actor *power = release_power();
    wait_until(power->at.y < FLOOR - 3, SECOND);
    wait_ticks(30 * SECOND);
    assert_true(power->present && power->at.y == FLOOR);
    blocks_announce(&game->run, &game->ai, power->at.x, true, 1);
    wait_until(!power->present, 3 * SECOND);
    assert_int_equal(events_seen(EVENT_POWER_UP), 0);
}

TEST(a_power_lasts_a_while_and_a_life_for_good)
{
    for (Power power = 0; power < POWER_COUNT; power++) {
        face("");
        spawn(cave_in_mode.kinds[power], actor(LIDIA)->at);
        wait_ticks(POWER_TICKS - 1);
        assert_lives(3 + (power == POWER_LIFE));
        assert_int_equal(cave_in_has(&game->run, power), power != POWER_LIFE);
        wait_ticks(1);
        assert_false(cave_in_has(&game->run, power));
    }
}

TEST(the_top_pays_a_bonus_and_opens_a_faster_shaft)
{
    face("");
    const Tick fall = blocks_fall_ticks(&game->run);
    put_hero(START, SHAFT_TOP_ROW);
    play_out(2);
    assert_int_equal(game->run.state.cave_in.shaft, 2);
    assert_true(actor(LIDIA)->score >= 500);
    assert_true(blocks_fall_ticks(&game->run) < fall);
}

TEST(in_an_open_shaft_the_computer_outlasts_an_idle_hero_several_times_over)
{
    open_shaft(25);
    play_out(LONG_OFF);
    assert_status(RUN_LOST);
    const Tick idle = game->run.ticks;
    open_shaft(25);
    game->run.setup.autoplay = true;
    while (game->run.status == RUN_PLAYING)
        wait_ticks(1);
    assert_true(game->run.status == RUN_ROOM_OVER || game->run.ticks > 3 * idle);
}

/* In that storey of the first shaft, at the foot of its one way, with nothing else falling. */
static Way come_to(WayType type)
{
    descend(1, 25, false);
    CaveInState *state = &game->run.state.cave_in;
    state->wave_due = state->crumble_due = LONG_OFF;
    state->floor -= (int)type * STOREY_ROWS;
    for (int x = 1; x < world()->grid.width - 1; x++)
        grid_edit(&world()->grid, (Point){x, state->floor})->tile = TILE_WALL;
    const Way way = storeys_current(&game->run).ways[0];
    assert_int_equal(way.type, type);
    put_hero(way.foot - 2 * (type == WAY_PLUG), state->floor - 1);
    actor(LIDIA)->facing = way.foot > way.column ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return way;
}

static void jump_every(Tick ticks, int times)
{
    for (int i = 0; i < times && !events_seen(EVENT_CLIMBED); i++) {
        push(DIRECTION_UP);
        wait_ticks(ticks);
    }
}

TEST(a_chimney_is_climbed_by_jumping_at_any_easy_pace_and_then_shuts)
{
    for (Tick pace = 10; pace <= 28; pace += 3) {
        come_to(WAY_CHIMNEY);
        wait_ticks(1);
        push(DIRECTION_UP);
        wait_ticks(18);
        jump_every(pace, 12);
        assert_int_equal(events_seen(EVENT_CLIMBED), 1);
        wait_ticks(2 * SECOND);
        assert_int_equal(actor(LIDIA)->at.y, game->run.state.cave_in.floor - 1);
    }
}

TEST(a_plug_takes_a_punch_below_and_another_above)
{
    const Way way = come_to(WAY_PLUG);
    for (int i = 0; i < 2; i++) {
        command(COMMAND_PUNCH);
        wait_ticks(SECOND);
    }
    for (int i = 0; i < 2; i++) {
        push(DIRECTION_RIGHT);
        wait_ticks(RUN_TICKS);
    }
    assert_int_equal(actor(LIDIA)->at.x, way.column);
    jump_every(20, 12);
    assert_int_equal(events_seen(EVENT_CLIMBED), 0);
    for (int i = 0; i < 12; i++) {
        command(COMMAND_PUNCH);
        jump_every(20, 1);
    }
    assert_int_equal(events_seen(EVENT_CLIMBED), 1);
}

TEST(two_rings_lead_up_into_a_pit_that_must_be_punched_out_of)
{
    for (Tick late = 14; late <= 38; late += 6) {
        const Way way = come_to(WAY_RINGS);
        command(COMMAND_FIRE_UP);
        wait_ticks(late);
        command(COMMAND_FIRE);
        wait_until(events_seen(EVENT_CLIMBED), SECOND);
        push(DIRECTION_RIGHT);
        jump_every(20, 6);
        wait_ticks(SECOND);
        assert_hero_at(way.column, game->run.state.cave_in.floor - 1);
        for (int i = 0; i < 2; i++) {
            command(COMMAND_PUNCH);
            wait_ticks(SECOND);
        }
        push(DIRECTION_RIGHT);
        assert_int_equal(actor(LIDIA)->at.x, way.column + 1);
    }
}

TEST(a_block_hooked_as_it_falls_from_a_chute_flings_her_through_it)
{
    for (Tick late = 10; late <= 25; late += 5) {
        come_to(WAY_CHUTE);
        wait_until(count_of("dirt") && actor(nearest("dirt"))->state == STATE_CHARGE, 2 * SECOND);
        wait_ticks(late);
        command(COMMAND_FIRE_UP);
        wait_until(events_seen(EVENT_CLIMBED), SECOND);
        assert_lives(3);
    }
}

TEST(a_catch_clears_the_roof_just_when_it_is_shown_green_and_a_miss_leaves_no_pile)
{
    int greens = 0;
    for (Tick late = 0; late < 50; late += 3) {
        come_to(WAY_CHUTE);
        wait_until(count_of("dirt") && actor(nearest("dirt"))->state == STATE_CHARGE, 2 * SECOND);
        wait_ticks(late);
        const bool is_green = grapple_would_clear_roof(&game->run, actor(nearest("dirt")));
        command(COMMAND_FIRE_UP);
        wait_ticks(SECOND);
        assert_int_equal(events_seen(EVENT_CLIMBED), is_green);
        greens += is_green;
    }
    assert_in_range(greens, 8, 10);

    const Way way = come_to(WAY_CHUTE);
    push(DIRECTION_RIGHT);
    wait_ticks(10 * SECOND);
    assert_int_equal(blocks_surface(&game->run, way.column), blocks_bottom_row(&game->run));
}

TEST(the_hook_finds_a_ring_behind_her_and_a_block_above_a_ring)
{
    come_to(WAY_RINGS);
    actor(LIDIA)->facing = direction_opposite(actor(LIDIA)->facing);
    command(COMMAND_FIRE_UP);
    wait_ticks(26);
    command(COMMAND_FIRE);
    wait_until(events_seen(EVENT_CLIMBED), SECOND);

    const Way way = come_to(WAY_RINGS);
    blocks_announce(&game->run, &game->ai, way.foot, false, 1);
    wait_until(grapple_reaches(world(), actor(nearest("dirt"))), SECOND);
    command(COMMAND_FIRE_UP);
    wait_ticks(SECOND);
    assert_int_equal(events_seen(EVENT_CAUGHT), 1);
    assert_lives(3);
}

/* On the floor of a later shaft, inside a way of that type. */
static Way enter_hard(WayType type)
{
    for (uint64_t seed = 1;; seed++) {
        assert_in_range(seed, 1, 40);
        const Setup setup = mode_setup(MODE_CAVE_IN, seed);
        begin_level(&setup, 2);
        CaveInState *state = &game->run.state.cave_in;
        state->wave_due = state->crumble_due = LONG_OFF;
        const Way way = storeys_current(&game->run).ways[0];
        put_hero(way.column, state->floor - 1);
        if (way.type == type)
            return way;
    }
}

TEST(in_a_later_chimney_it_matters_when_she_kicks)
{
    int hurt = 0;
    int through = 0;
    for (Tick wait = 0; wait < 150; wait += 10) {
        const Way way = enter_hard(WAY_CHIMNEY);
        put_hero(way.column - 3, actor(LIDIA)->at.y);
        wait_ticks(2 * SECOND + wait);
        put_hero(way.column, actor(LIDIA)->at.y);
        jump_every(18, 10);
        hurt += actor(LIDIA)->lives < 3;
        through += actor(LIDIA)->lives == 3 && events_seen(EVENT_CLIMBED);
    }
    assert_in_range(hurt, 3, 12);
    assert_in_range(through, 3, 12);
}

TEST(half_of_a_later_lid_is_stone)
{
    const Way way = enter_hard(WAY_PLUG);
    const Point left = {way.column, blocks_top_row(&game->run) - 1};
    const Point right = point_next(left, DIRECTION_RIGHT);
    assert_int_equal(grid_tile(&world()->grid, way.hard_side < 0 ? left : right), TILE_ROCK);
    assert_int_equal(grid_tile(&world()->grid, way.hard_side < 0 ? right : left), TILE_DIRT);
}

TEST(a_block_hooked_from_the_side_stays_in_the_air_as_a_step)
{
    const Way way = come_to(WAY_CHIMNEY);
    const int floor = game->run.state.cave_in.floor;
    const int column = way.column < 13 ? 24 : 5;
    for (int i = 0; i < 8; i++)
        grid_edit(&world()->grid, (Point){column - i / 2, floor - 1 - i % 2})->tile = TILE_FLOOR;
    put_hero(column - 3, floor - 1);
    blocks_announce(&game->run, &game->ai, column, true, 1);
    wait_until(actor(nearest("stone"))->at.y == floor - 2, SECOND);
    command(COMMAND_FIRE);
    wait_ticks(SECOND);
    assert_int_equal(grid_tile(&world()->grid, (Point){column, floor - 2}), TILE_ROCK);
    assert_true(grid_is_firm(&world()->grid, (Point){column, floor - 1}));
}

TEST(among_storeys_stone_gives_way_to_a_third_punch)
{
    const Way way = come_to(WAY_CHIMNEY);
    const Point stone = {way.foot + 1, game->run.state.cave_in.floor - 1};
    grid_edit(&world()->grid, stone)->tile = TILE_ROCK;
    for (int punches = 1; punches <= 3; punches++) {
        command(COMMAND_PUNCH);
        wait_ticks(SECOND / 4);
        assert_int_equal(grid_is_firm(&world()->grid, stone), punches == 3);
    }
}

TEST(each_shaft_opens_with_a_new_pattern_and_the_seed_orders_the_rest)
{
    unsigned firsts = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        descend(seed, 25, false);
        firsts |= 1U << patterns_next(&game->run, 0);
        for (int shaft = 2; shaft <= 6; shaft++) {
            game->run.state.cave_in.shaft = shaft;
            assert_int_equal(patterns_next(&game->run, 0), shaft + 1);
            unsigned seen = 0;
            for (int i = 0; i < shaft + 2; i++)
                seen |= 1U << patterns_next(&game->run, i);
            assert_int_equal(seen, (1U << (shaft + 2)) - 1);
        }
    }
    assert_int_equal(firsts, 7);
}

TEST(a_master_leaves_the_first_shaft_within_a_minute_at_any_width_and_waiting_leads_nowhere)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        descend(seed, seed <= 10 ? 25 : NARROWEST_ROOM + 5 * (int)(seed - 11), true);
        wait_until(events_seen(EVENT_EXIT_TAKEN), 60 * SECOND);
    }
    descend(1, 25, false);
    play_out(LONG_OFF);
    assert_status(RUN_LOST);
    assert_int_equal(events_seen(EVENT_CLIMBED), 0);
}
