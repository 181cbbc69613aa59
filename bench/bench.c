/* Speed, beside its targets. It borrows the tests' harness, but fails only if a scenario did not
 * happen as described. docs/performance.md has the figures. */
#include "../tests/support/play.h"
#include "../tests/support/pty.h"
#include "game/snapshot.h"
#include "level/puzzle_solver.h"
#include "level/solver.h"
#include "measure.h"
#include "modes/puzzle/generator.h"
#include "modes/wilds/caves.h"
#include "store/map_loader.h"
#include "term/clock.h"
#include "world/rules.h"

enum { SIDE = GRID_MAX_SIDE, REPEATS = 5, SIMULATED_TICKS = 1200 };

static char *big_grid(Rng *rng, const char *palette)
{
    char *text = allocate(SIDE * (SIDE + 1) + 1, 1);
    testing_defer(free, text);
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        text[i] =
            (char)(i % (SIDE + 1) == SIDE ? '\n' : palette[rng_below(rng, (int)strlen(palette))]);
    return text;
}

/* The hero runs up and down in the middle, so the paths to her keep changing. */
static Micros time_seekers(int count)
{
    static Bestiary far_sighted;
    far_sighted = *test_bestiary();
    far_sighted.kinds[bestiary_find(&far_sighted, "skeleton")].sight = 2 * SIDE;
    Rng rng = {1};
    char *grid = big_grid(&rng, ".......#");
    for (int placed = 0; placed < count;) {
        char *tile = &grid[rng_below(&rng, SIDE * (SIDE + 1))];
        if (*tile == '.' && (tile - grid) / (SIDE + 1) != SIDE / 2) {
            *tile = 's';
            placed++;
        }
    }
    char *middle_row = &grid[SIDE / 2 * (SIDE + 1)];
    memset(middle_row, '.', SIDE);
    middle_row[SIDE / 2] = '1';
    play(grid, "");
    game->ai.bestiary = &far_sighted;
    actor(LIDIA)->safe_until = TICK_NEVER;

    const Micros start = clock_now();
    for (Tick tick = 0; tick < SIMULATED_TICKS; tick++)
        tick_with(command_step(tick / (20 * STEP_TICKS) % 2 ? DIRECTION_LEFT : DIRECTION_RIGHT),
                  command_none());
    const Micros taken = clock_now() - start;

    int seeking = 0;
    for (ActorId id = FOE; id < world()->actor_count; id++)
        seeking += actor(id)->state == STATE_SEEK;
    assert_true(seeking >= count * 95 / 100);
    game->ai.bestiary = test_bestiary();
    return taken;
}

TEST(simulation)
{
    Micros few = MICROS_NEVER;
    Micros many = MICROS_NEVER;
    for (int i = 0; i < REPEATS; i++) {
        few = clock_earlier(few, time_seekers(100));
        many = clock_earlier(many, time_seekers(1000));
    }
    report("1,000 seeking creatures on 256 x 256",
           (double)SIMULATED_TICKS / TICKS_PER_SECOND * SECOND / (double)many, "x real",
           "50 or more");
    report("cost of 1,000 against 100", (double)many / (double)few, "x", "10 or less");
}

TEST(snapshots)
{
    enum { ROUNDS = 2000 };
    Snapshot snapshot = {0};
    Micros slowest = 0;
    size_t largest = 0;
    for (int level = 1; level <= NUMBERED_ROOMS; level++) {
        const Setup setup = mode_setup(MODE_QUEST, 1);
        begin_level(&setup, level);
        const uint64_t before = game_hash(game);
        const Micros start = clock_now();
        for (int i = 0; i < ROUNDS; i++) {
            snapshot_take(&snapshot, game);
            snapshot_restore(&snapshot, game);
        }
        slowest = clock_later(slowest, clock_now() - start);
        largest = snapshot.bytes.length > largest ? snapshot.bytes.length : largest;
        assert_int_equal(game_hash(game), before);
    }
    snapshot_free(&snapshot);
    report("a snapshot taken and restored, slowest campaign room", (double)slowest / ROUNDS, "us",
           "under 10");
    report("the largest of them", (double)largest / 1024, "KiB", "");
}

TEST(solver)
{
    Rng rng = {2};
    char *grid = big_grid(&rng, "............~~~~~#=+");
    memset(grid, '.', SIDE);
    memset(grid + (SIDE - 1) * (SIDE + 1), '.', SIDE);
    grid[0] = '1';
    grid[SIDE * (SIDE + 1) - SIDE / 2] = 'A';
    const Map *map = map_of(grid);
    Micros best = MICROS_NEVER;
    for (int i = 0; i < REPEATS; i++) {
        const Micros start = clock_now();
        Solution solution = solver_solve(&map->grid, map->starts[LIDIA]);
        best = clock_earlier(best, clock_now() - start);
        assert_true(solution.solvable);
        solution_free(&solution);
    }
    report("solver on 256 x 256", (double)best / MILLISECOND, "ms", "under 100");
}

/* With every key and a lever, and the exit behind `gate` in the far corner. */
static double hint_ms(const char *gate, bool has_way)
{
    Rng rng = {2};
    char *grid = big_grid(&rng, "............~~~~~#=+");
    char *last_row = grid + (SIDE - 1) * (SIDE + 1);
    memset(grid, '.', SIDE);
    memset(last_row, '.', SIDE);
    grid[0] = '1';
    grid[SIDE / 2] = '(';
    grid[SIDE - 1] = '[';
    grid[SIDE + 2] = '/';
    last_row[0] = '{';
    for (int i = 0, x = SIDE - (int)strlen(gate); gate[i]; i++, x++) {
        last_row[x] = gate[i];
        last_row[x - SIDE - 1] = '=';
    }
    play(grid, "");
    Micros best = MICROS_NEVER;
    for (int i = 0; i < REPEATS; i++) {
        const Micros start = clock_now();
        command(COMMAND_HINT);
        best = clock_earlier(best, clock_now() - start);
    }
    assert_int_equal(game->run.players[LIDIA].hint.type != HINT_TOO_FAR, has_way);
    return (double)best / MILLISECOND;
}

TEST(hints)
{
    report("a hint on 256 x 256, through three doors", hint_ms(")]}A", true), "ms", "under 100");
    report("the same where it gives up", hint_ms(")]}~A", false), "ms", "under 100");
}

TEST(generation)
{
    static Map map;
    Micros slowest = 0;
    for (int room = 0; room < 1000; room++) {
        const Micros start = clock_now();
        caves_make_floor(&map,
                         &(FloorRequest){(uint64_t)room, 1 + room % 12, &biomes[room / 12 % CAVES],
                                         MAP_END, .may_have_vault = true},
                         test_bestiary());
        const Micros taken = clock_now() - start;
        slowest = taken > slowest ? taken : slowest;
        assert_true(grid_count(&map.grid, TILE_EXIT) > 0);
    }
    report("slowest of 1,000 floors of the Wilds", (double)slowest / MILLISECOND, "ms",
           "under 100");
}

TEST(puzzles)
{
    enum { SEEDS = 30 };
    static Map map;
    for (int grade = 1; grade <= PUZZLE_GRADES; grade += 2) {
        Micros slowest = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            const Micros start = clock_now();
            generator_make(&map, grade, seed);
            slowest = clock_later(slowest, clock_now() - start);
        }
        report(testing_format("slowest of %d puzzles of grade %d", SEEDS, grade),
               (double)slowest / MILLISECOND, "ms", "under 2,000");
    }
}

/* An open room of the largest size that fits a screen, with no way out, so that all is searched. */
TEST(par)
{
    const char *text = "1.o..x....................==A\n";
    for (int y = 1; y < 21; y++)
        text = testing_format("%s...........................=\n", text);
    const Map *map = map_of(text);
    Par *par = par_new();
    Micros longest_slice = 0;
    const Micros start = clock_now();
    par_begin(par, &map->grid, party_at_start(map, 0), PAR_PLAY_BUDGET);
    for (ParStatus status = PAR_THINKING; status == PAR_THINKING;) {
        const Micros before = clock_now();
        status = par_run(par, par_states_seen(par) + 5000);
        longest_slice = clock_later(longest_slice, clock_now() - before);
    }
    assert_true(par_states_seen(par) >= PAR_PLAY_BUDGET);
    report("the search for par, two million states", (double)(clock_now() - start) / MILLISECOND,
           "ms", "under 1,000");
    report("its longest slice", (double)longest_slice / MILLISECOND, "ms", "under 16");
    par_free(par);
}

/* A room of lava, 27 x 21, with a causeway across it. */
static Pty *lava_room(PtyOptions options, const char *movement)
{
    const char *text = "name: Lake\n---\n";
    for (int y = 0; y < 21; y++)
        text =
            testing_format("%s%s\n", text,
                           y == 10 ? "#1........................#" : "#~~~~~~~~~~~~~~~~~~~~~~~~~#");
    Pty *pty = pty_game(options, testing_format("--map %s --movement %s",
                                                testing_write("lake.map", text), movement));
    pty_expect(pty, "? help");
    pty_watch(pty, 500);
    return pty;
}

static double link_delay_ms(PtyOptions options)
{
    Pty *pty = lava_room(options, "step");
    return key_delay_ms(pty, pty, "@", 10, NULL);
}

TEST(links)
{
    report("key to screen, 90th percentile, 4,000 bytes a second",
           link_delay_ms((PtyOptions){.bytes_per_second = 4000}), "ms", "under 250");
    report("the same where 24-bit colour is on offer",
           link_delay_ms((PtyOptions){.bytes_per_second = 4000, .true_color = true}), "ms",
           "under 250");
    report("key to screen, 90th percentile, 150 ms round trip",
           link_delay_ms((PtyOptions){.round_trip_ms = 150}), "ms", "near 150");
}

static double bytes_per_second(Pty *pty, const char *keys)
{
    enum { SECONDS = 3 };
    const size_t before = strlen(pty_output(pty));
    pty_send(pty, keys);
    pty_watch(pty, SECONDS * 1000);
    return (double)(strlen(pty_output(pty)) - before) / SECONDS;
}

static double busiest_room(PtyOptions options, const char *arguments)
{
    double busiest = 0;
    for (int level = 1; level <= NUMBERED_ROOMS; level++) {
        Pty *pty = pty_game(options, testing_format("--level %d --seed 1 %s", level, arguments));
        pty_expect(pty, "? help");
        const double rate = bytes_per_second(pty, "");

        busiest = rate > busiest ? rate : busiest;
        pty_quit(pty);
    }
    return busiest;
}

TEST(output)
{
    Pty *lake = lava_room((PtyOptions){0}, "glide");
    report("output at 80 x 24, standing by lava", bytes_per_second(lake, ""), "bytes/s",
           "4,000 or less");
    report("output at 80 x 24, running by lava", bytes_per_second(lake, "d"), "bytes/s",
           "12,000 or less");

    report("output at 80 x 24, standing in the busiest room", busiest_room((PtyOptions){0}, ""),
           "bytes/s", "4,000 or less");
    report("output at 80 x 24, the computer playing the busiest room",
           busiest_room((PtyOptions){0}, "--autoplay"), "bytes/s", "12,000 or less");
}

/* Over long enough to take in fast and slow stretches. */
static double mode_output(PtyOptions options, ModeId mode)
{
    enum { STRETCHES = 5 };
    Pty *pty = pty_game(options, testing_format("--mode %s --seed 1 --autoplay", mode_names[mode]));
    pty_expect(pty, "? help");
    pty_watch(pty, 3000);
    double sum = 0;
    for (int i = 0; i < STRETCHES; i++)
        sum += bytes_per_second(pty, "");
    pty_quit(pty);
    return sum / STRETCHES;
}

TEST(output_of_the_other_modes)
{
    for (ModeId mode = MODE_WILDS; mode <= MODE_CAVE_IN; mode++) {
        const char *target = mode == MODE_CAVE_IN ? "12,000 or less" : "16,000 or less";
        report(testing_format("output at 80 x 24, the computer playing %s", mode_get(mode)->title),
               mode_output((PtyOptions){0}, mode), "bytes/s", target);
        if (mode != MODE_CAVE_IN)
            report("the same on a terminal without margins",
                   mode_output((PtyOptions){.no_margins = true}, mode), "bytes/s", target);
    }
}

TEST(output_in_24_bits)
{
    const PtyOptions direct = {.env = {"COLORTERM=truecolor"}};
    Pty *lake = lava_room(direct, "glide");
    report("24-bit output, standing by lava", bytes_per_second(lake, ""), "bytes/s", "");
    report("24-bit output, running by lava", bytes_per_second(lake, "d"), "bytes/s", "");
    pty_quit(lake);
    report("24-bit output, the computer playing the busiest room",
           busiest_room(direct, "--autoplay"), "bytes/s", "");
    for (ModeId mode = MODE_WILDS; mode <= MODE_CAVE_IN; mode++)
        report(testing_format("24-bit output, the computer playing %s", mode_get(mode)->title),
               mode_output(direct, mode), "bytes/s", "");
}
