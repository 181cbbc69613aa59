/* The vaults that Siege makes: their corners, their variety, and how hard they are. */
#include <string.h>

#include "level/map_writer.h"
#include "modes/siege/stunts.h"
#include "support/play.h"

typedef enum { BY_GRIP, BY_DRIFT, BY_SWING } Way;

/* A lane as wide as a vault's that turns right, with a pylon on the inside. */
static const char *corner(const char *theme)
{
    enum { WIDTH = 40, HEIGHT = 30, LANE = 7 };
    static char grid[HEIGHT][WIDTH + 1];
    const Point pylon = {WIDTH - LANE, LANE - 1};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            grid[y][x] =
                y < LANE || x >= WIDTH - LANE || point_within((Point){x, y}, pylon, 1) ? '.' : '=';
        grid[y][WIDTH] = y + 1 < HEIGHT ? '\n' : '\0';
    }
    grid[LANE / 2][2] = '1';
    grid[0][0] = 'k';
    grid[pylon.y][pylon.x] = 'a';
    return testing_format("theme: %s\ntile a: pylon\n---\n%s", theme, (const char *)grid);
}

/* From the start to well down the next lane, at six ticks a key. */
static Tick drive_corner(const char *map, Way way, int column, Tick held)
{
    enum { KEY_TICKS = 6, GIVE_UP = 600 };
    begin_mode(MODE_SIEGE, 1, map);
    for (int i = 0; i < 3; i++)
        push(DIRECTION_UP);
    while (actor(LIDIA)->at.x < column)
        wait_ticks(1);
    const CommandType key = way == BY_SWING ? COMMAND_FIRE : COMMAND_DRIFT;
    command(way == BY_GRIP ? COMMAND_NONE : key);
    for (int i = 0; i < 2 && way != BY_SWING; i++) {
        wait_ticks(i && way == BY_GRIP ? held : KEY_TICKS);
        push(DIRECTION_RIGHT);
    }
    wait_ticks(held * (way == BY_DRIFT));
    command(way == BY_DRIFT ? key : COMMAND_NONE);
    while (actor(LIDIA)->at.y < 24 && world()->tick < GIVE_UP)
        wait_ticks(1);
    return world()->tick;
}

static Tick best_time(const char *map, Way way)
{
    Tick best = TICK_NEVER;
    for (int column = 22; column < 37; column++)
        for (Tick held = 6; held <= 66; held += 6)
            best = min_int(best, drive_corner(map, way, column, held));
    return best;
}

TEST(a_drift_or_a_swing_beats_the_best_line_on_the_wheels_alone)
{
    static const char *const grounds[] = {"grass", "desert", "snow"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        const char *map = corner(grounds[i]);
        const Tick grip = best_time(map, BY_GRIP);
        const Tick drift = best_time(map, BY_DRIFT);
        const Tick swing = best_time(map, BY_SWING);
        print_message("%s: grip %d, drift %d, swing %d ticks\n", grounds[i], grip, drift, swing);
        /* On snow any turn is half a drift already. */
        const Tick least_gain = strcmp(grounds[i], "snow") == 0 ? 1 : TICKS_PER_SECOND / 3;
        assert_true(drift <= grip - least_gain && swing <= grip - least_gain);
    }
}

TEST(in_a_yard_a_swing_goes_on_until_the_hook_or_the_wheel_lets_go)
{
    for (int way = 0; way < 2; way++) {
        const char *text = "tile a: pylon\n---\nk";
        for (int y = 0; y < 15; y++)
            text = testing_format("%s\n%s", text,
                                  y == 4   ? "1........................"
                                  : y == 7 ? "............a............"
                                           : ".........................");
        begin_mode(MODE_SIEGE, 1, text);
        for (int i = 0; i < 3; i++)
            push(DIRECTION_UP);
        wait_until(game->run.state.siege.pylon, 2 * TICKS_PER_SECOND);
        command(COMMAND_FIRE);
        wait_until(actor(LIDIA)->body.heading == HALF_TURN, 2 * TICKS_PER_SECOND);
        assert_true(game->run.state.siege.swing && actor(LIDIA)->at.y > 9);
        tick_with(way ? command_fire() : command_step(DIRECTION_LEFT), command_none());
        assert_true(stunts_blazes(&game->run));
        assert_int_equal(actor(LIDIA)->body.heading, HALF_TURN);
    }
}

TEST(every_crystal_can_be_driven_to_and_no_two_seeds_give_one_vault)
{
    for (int vault = 1; vault <= SIEGE_VAULTS; vault++) {
        const char *before = "";
        for (uint64_t seed = 1; seed <= 40; seed++) {
            const Setup setup = mode_setup(MODE_SIEGE, seed);
            begin_level(&setup, vault);
            distance_map_set_sources(&game->ai.on_foot, &world()->grid, &actor(LIDIA)->at, 1);
            FOR_EACH_CREATURE (id, world())
                if (siege_is_crystal(&game->ai, actor(id)))
                    assert_int_not_equal(
                        distance_map_steps(&game->ai.on_foot, &world()->grid, actor(id)->at),
                        UNREACHABLE);
            assert_true(count_of("sealed") >= 1 && count_of("crystal") >= 2);
            assert_int_equal(count_of("mind"), vault == SIEGE_VAULTS);
            Bytes text = {0};
            map_write(&text, &game->run.map, test_bestiary());
            assert_string_not_equal(text.data, before);
            before = testing_format("%s", text.data);
            bytes_free(&text);
        }
    }
}

static int wins_of(Skill skill, Difficulty difficulty)
{
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Setup setup = mode_setup(MODE_SIEGE, seed);
        setup.autoplay = true;
        setup.skill = skill;
        setup.difficulty = difficulty;
        begin_level(&setup, 1);
        play_out(1200 * TICKS_PER_SECOND);
        assert_true(game->run.status >= RUN_WON);
        wins += game->run.status == RUN_WON;
    }
    return wins;
}

TEST(an_adept_wins_on_gentle_and_seldom_on_hard)
{
    assert_in_range(wins_of(SKILL_ADEPT, DIFFICULTY_GENTLE), 9, 10);
    assert_in_range(wins_of(SKILL_ADEPT, DIFFICULTY_HARD), 0, 3);
}
