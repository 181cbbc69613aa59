#include "modes/cave_in/waves.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/patterns.h"

enum {
    FIRST_WAVE_TICKS = 120,
    HARMLESS_WAVES = 2, /* that miss the hero, to show how it goes */
    LONGEST_LULL = 110,
    SHORTEST_LULL = 44,
    WARNING_TICKS = 45,
    PATTERN_EVERY = 4,
    CHASE_TICKS = 24,
    MOST_PERCENT = 36, /* of the width in one wave */
    STONE_PERCENT = 25,
    CRUMBLE_TICKS = 24 * TICKS_PER_SECOND,
};

void waves_begin(Run *run)
{
    run->state.cave_in.waves = 0;
    run->state.cave_in.wave_due = FIRST_WAVE_TICKS;
    run->state.cave_in.crumble_due = CRUMBLE_TICKS;
}

/* In a wide shaft, of those that matter to the hero. */
static int any_column(World *world)
{
    enum { WITHIN = 14 };
    const int hero = world->actors[FIRST_PLAYER].at.x;
    const int first = max_int(1, hero - WITHIN);
    return rng_between(&world->rng, first,
                       max_int(first, min_int(world->grid.width - 2, hero + WITHIN)));
}

/* Hollows tend to fill, which keeps the pile fit to climb. One block of every other wave is for
 * the hero. */
static void scatter(Run *run, const AiContext *ai, int pace)
{
    World *world = &run->world;
    const int count = max_int(
        1, (min_int(world->grid.width - 2, 29) * min_int(12 + pace / 2, MOST_PERCENT) + 50) / 100);
    for (int i = 0; i < count; i++) {
        const int first = any_column(world);
        const int second = any_column(world);
        int column = blocks_surface(run, first) > blocks_surface(run, second) ? first : second;
        const int hero = world->actors[FIRST_PLAYER].at.x;
        if (i == 0 && pace % 2 && pace > HARMLESS_WAVES)
            column = hero;
        else if (column == hero && pace <= HARMLESS_WAVES)
            column--;
        const bool is_stone = rng_percent(&world->rng, STONE_PERCENT);
        blocks_announce(run, ai, column, is_stone, WARNING_TICKS + rng_below(&world->rng, 20));
    }
}

void waves_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    if (world->tick >= run->state.cave_in.crumble_due) {
        blocks_crumble(run);
        run->state.cave_in.crumble_due =
            world->tick + CRUMBLE_TICKS + rng_below(&world->rng, CRUMBLE_TICKS / 3);
    }
    if (world->tick < run->state.cave_in.wave_due)
        return;
    if (run->state.cave_in.chasers > 0) {
        blocks_announce(run, ai, world->actors[FIRST_PLAYER].at.x, false, WARNING_TICKS);
        run->state.cave_in.wave_due =
            world->tick + (--run->state.cave_in.chasers ? CHASE_TICKS : LONGEST_LULL);
        return;
    }
    const int wave = ++run->state.cave_in.waves;
    const int pace = wave + 8 * (run->state.cave_in.shaft - 1);
    run->state.cave_in.wave_due = world->tick + max_int(SHORTEST_LULL, LONGEST_LULL - pace);
    /* A pattern has the sky to itself, so that its gap is really there. */
    if (wave % PATTERN_EVERY == PATTERN_EVERY - 1)
        run->state.cave_in.wave_due += WARNING_TICKS;
    if (wave % PATTERN_EVERY == 0)
        run->state.cave_in.wave_due +=
            patterns_drop(run, ai, patterns_next(run, run->state.cave_in.patterns++));
    else
        scatter(run, ai, pace);
}
