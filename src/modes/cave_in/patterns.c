#include "modes/cave_in/patterns.h"

#include "modes/cave_in/blocks.h"

enum {
    FIRST_SHAFTS_PATTERNS = 3,
    WARNING_TICKS = 100,
    GAP_WITHIN = 4,
    SPREAD = 12,
    CHASERS = 5,
    NEVER = -1
};

Pattern patterns_next(const Run *run, int count)
{
    const int shaft = run->state.cave_in.shaft;
    const int known = min_int(FIRST_SHAFTS_PATTERNS + shaft - 1, PATTERN_COUNT);
    const bool has_new = shaft > 1 && known == FIRST_SHAFTS_PATTERNS + shaft - 1;
    Pattern order[PATTERN_COUNT] = {0};
    Rng rng = rng_stream(run->setup.seed * 1000 + (uint64_t)shaft, STREAM_SCATTER);
    for (int i = 0; i < known; i++) {
        const int place = has_new && i == known - 1 ? 0 : rng_below(&rng, i + 1);
        order[i] = order[place];
        order[place] = (Pattern)i;
    }
    return order[count % known];
}

/* A column near the hero that she can get to without a climb too high for one jump. */
static int gap_for(Run *run)
{
    World *world = &run->world;
    const int step = rng_percent(&world->rng, 50) ? 1 : -1;
    int column = world->actors[FIRST_PLAYER].at.x;
    for (int left = rng_between(&world->rng, 2, GAP_WITHIN);
         left > 0 &&
         blocks_surface(run, column + step) >= max_int(0, blocks_surface(run, column) - 2);
         left--)
        column += step;
    return column;
}

/* How long after the warning a column's block comes, `offset` from the gap. */
static Tick delay_of(Pattern pattern, int offset, Rng *rng)
{
    const int away = abs(offset);
    switch (pattern) {
    case PATTERN_COMB:
        return away % 2 ? 0 : NEVER;
    case PATTERN_TWO_COMBS:
        return away % 2 ? 0 : 70;
    case PATTERN_SWEEP:
        return away ? 3 * (offset + SPREAD) : NEVER;
    case PATTERN_PINCER:
        return away ? 6 * (SPREAD - away) : NEVER;
    case PATTERN_RIPPLE:
        return away % 3 ? 9 * away : NEVER;
    case PATTERN_HAIL:
        return away && rng_percent(rng, 70) ? rng_below(rng, 90) : NEVER;
    case PATTERN_GAP:
        return away ? 0 : NEVER;
    case PATTERN_CHASE:
    case PATTERN_COUNT:
        break;
    }
    return NEVER;
}

Tick patterns_drop(Run *run, const AiContext *ai, Pattern pattern)
{
    World *world = &run->world;
    const int gap = gap_for(run);
    Tick last = 0;
    run->state.cave_in.chasers = pattern == PATTERN_CHASE ? CHASERS : 0;
    for (int x = max_int(1, gap - SPREAD); x <= gap + SPREAD && x < world->grid.width - 1; x++) {
        const Tick delay = delay_of(pattern, x - gap, &world->rng);
        if (delay == NEVER)
            continue;
        blocks_announce(run, ai, x, pattern == PATTERN_COMB || pattern == PATTERN_RIPPLE,
                        WARNING_TICKS + delay);
        last = max_int(last, WARNING_TICKS + delay);
    }
    return last;
}
