#include "modes/cave_in/waves.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"

enum {
    FIRST_WAVE_TICKS = 120,
    HARMLESS_WAVES = 2, /* that miss the hero, to show how it goes */
    LONGEST_LULL = 110,
    SHORTEST_LULL = 44,
    WARNING_TICKS = 45,
    PATTERN_EVERY = 7,
    PATTERN_WARNING_TICKS = 100,
    GAP_WITHIN = 4,    /* tiles of the hero */
    MOST_PERCENT = 36, /* of the width in one wave */
    STONE_PERCENT = 25,
    CRUMBLE_TICKS = 24 * TICKS_PER_SECOND,
};

typedef enum { PATTERN_GAP, PATTERN_COMB, PATTERN_SWEEP, PATTERN_COUNT } Pattern;

void waves_begin(Run *run)
{
    run->state.cave_in.waves = 0;
    run->state.cave_in.wave_due = FIRST_WAVE_TICKS;
    run->state.cave_in.crumble_due = CRUMBLE_TICKS;
}

static int any_column(World *world)
{
    return rng_between(&world->rng, 1, max_int(1, world->grid.width - 2));
}

/* Hollows tend to fill, which keeps the pile fit to climb. One block of every other wave is for
 * the hero. */
static void scatter(Run *run, const AiContext *ai, int pace)
{
    World *world = &run->world;
    const int count =
        max_int(1, ((world->grid.width - 2) * min_int(12 + pace / 2, MOST_PERCENT) + 50) / 100);
    for (int i = 0; i < count; i++) {
        const int first = any_column(world);
        const int second = any_column(world);
        int column = blocks_surface(world, first) > blocks_surface(world, second) ? first : second;
        const int hero = world->actors[FIRST_PLAYER].at.x;
        if (i == 0 && pace % 2 && pace > HARMLESS_WAVES)
            column = hero;
        else if (column == hero && pace <= HARMLESS_WAVES)
            column--;
        const bool is_stone = rng_percent(&world->rng, STONE_PERCENT);
        blocks_announce(run, ai, column, is_stone, WARNING_TICKS + rng_below(&world->rng, 20));
    }
}

/* A column near the hero that she can get to without a climb too high for one jump. */
static int gap_for(World *world)
{
    const int step = rng_percent(&world->rng, 50) ? 1 : -1;
    int column = world->actors[FIRST_PLAYER].at.x;
    for (int left = rng_between(&world->rng, 2, GAP_WITHIN);
         left > 0 &&
         blocks_surface(world, column + step) >= max_int(0, blocks_surface(world, column) - 2);
         left--)
        column += step;
    return column;
}

static void drop_pattern(Run *run, const AiContext *ai, Pattern pattern)
{
    const int gap = gap_for(&run->world);
    for (int x = 1; x < run->world.grid.width - 1; x++) {
        const int away = abs(x - gap);
        if (pattern == PATTERN_COMB ? away % 2 : away > 0)
            blocks_announce(run, ai, x, pattern == PATTERN_COMB,
                            PATTERN_WARNING_TICKS + (pattern == PATTERN_SWEEP ? 2 * x : 0));
    }
}

void waves_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    if (world->tick >= run->state.cave_in.crumble_due) {
        blocks_crumble(world);
        run->state.cave_in.crumble_due =
            world->tick + CRUMBLE_TICKS + rng_below(&world->rng, CRUMBLE_TICKS / 3);
    }
    if (world->tick < run->state.cave_in.wave_due)
        return;
    const int wave = ++run->state.cave_in.waves;
    const int pace = wave + 8 * (run->state.cave_in.shaft - 1);
    run->state.cave_in.wave_due = world->tick + max_int(SHORTEST_LULL, LONGEST_LULL - pace);
    /* A pattern has the sky to itself, so that its gap is really there. */
    if (wave % PATTERN_EVERY == PATTERN_EVERY - 1)
        run->state.cave_in.wave_due += WARNING_TICKS;
    if (wave % PATTERN_EVERY == 0) {
        drop_pattern(run, ai, (Pattern)((wave / PATTERN_EVERY - 1) % PATTERN_COUNT));
        run->state.cave_in.wave_due += PATTERN_WARNING_TICKS + TICKS_PER_SECOND;
    } else {
        scatter(run, ai, pace);
    }
}
