#include "modes/puzzle/generator.h"

#include <string.h>

#include "modes/puzzle/dressing.h"
#include "modes/puzzle/kit.h"
#include "modes/puzzle/tidy.h"

enum {
    TRIALS = 200,
    SURE_TRIALS = 2000,
    ISLANDS = 5,
    PATIENCE = 900, /* changes in a row that are no better, before it starts afresh */
    PAR_MERIT = 30,
    IDLE_KIND_COST = 70,
    /* In the gauge's units, of which a second is about 18 million. */
    MOST_WORK_FOR_VARIETY = 15000000, /* before the kit gives way to the plainest */
    MOST_WORK_A_CLIMB = 4000000,      /* after that */
};

static Point anywhere(Workshop *shop, const Draft *draft)
{
    return draft_point(draft, rng_below(&shop->rng, draft_area(draft)));
}

static Point some_ground(Workshop *shop, const Draft *draft)
{
    Point at = anywhere(shop, draft);
    while (!draft_is_ground(draft, at))
        at = anywhere(shop, draft);
    return at;
}

static void paint(Draft *draft, Point corner, Point size, Tile ground)
{
    for (Point at = corner; at.y < corner.y + size.y; at.y++)
        for (at.x = corner.x; at.x < corner.x + size.x; at.x++)
            if (draft_is_ground(draft, at))
                draft_put(draft, at, ground);
}

static void scatter(Workshop *shop, Draft *draft, Tile tile, int count)
{
    while (count-- > 0)
        draft_put(draft, some_ground(shop, draft), tile);
}

/* Walled in, so that its gate matters from the first. */
static void put_gate_before(Workshop *shop, Draft *draft, Point exit)
{
    const Direction inward = direction_between(exit, (Point){draft->size.x / 2, draft->size.y / 2});
    FOR_EACH_DIRECTION (side)
        paint(draft, point_next(exit, side), (Point){1, 1}, TILE_SLICK_WALL);
    const Point before = point_next(exit, inward);
    draft_put(draft, draft_is_ground(draft, before) ? before : some_ground(shop, draft), TILE_GATE);
}

/* A few square islands in a lake, so that it starts out looking like a place. */
static Draft first_draft(Workshop *shop, Kit kit)
{
    Rng *rng = &shop->rng;
    Draft draft = {.size = shop->grade->size};
    memset(draft.tiles, TILE_LAVA, sizeof draft.tiles);
    draft.start = anywhere(shop, &draft);
    draft_put(&draft, draft.start, TILE_FLOOR);
    for (int i = 0; i < ISLANDS; i++) {
        const Point at = i ? anywhere(shop, &draft) : draft.start;
        const int width = rng_between(rng, 2, 4);
        paint(&draft, (Point){at.x - 1, at.y - 1}, (Point){width, rng_between(rng, 2, 3)},
              TILE_FLOOR);
    }
    const Point exit = some_ground(shop, &draft);
    draft_put(&draft, exit, TILE_EXIT);
    if (kit.has_gate)
        put_gate_before(shop, &draft, exit);
    scatter(shop, &draft, TILE_POST, 2);
    scatter(shop, &draft, TILE_SWAPSTONE, kit.stones);
    scatter(shop, &draft, TILE_CRATE, kit.crates);
    scatter(shop, &draft, TILE_PLATE, kit.has_gate);

    for (int i = 0; i < kit.mirrors; i++)
        scatter(shop, &draft, rng_percent(rng, 50) ? TILE_RISING_MIRROR : TILE_FALLING_MIRROR, 1);
    return draft;
}

static void move_something(Workshop *shop, Draft *draft)
{
    Point from = anywhere(shop, draft);
    while (draft_is_ground(draft, from))
        from = anywhere(shop, draft);
    Point to = point_next(from, (Direction)rng_below(&shop->rng, DIRECTION_COUNT));
    if (!draft_is_ground(draft, to) || rng_percent(&shop->rng, 50))
        to = some_ground(shop, draft);
    const Tile thing = draft_tile(draft, from);
    draft_put(draft, from, draft_tile(draft, to));
    draft_put(draft, to, thing);
    if (point_equal(from, draft->start))
        draft->start = to;
}

/* Mostly a shore that grows, which keeps the ground in few pieces. */
static void change_ground(Workshop *shop, Draft *draft)
{
    Rng *rng = &shop->rng;
    const Point at = some_ground(shop, draft);
    Tile ground = draft_tile(draft, at) == TILE_FLOOR ? TILE_LAVA : TILE_FLOOR;
    if (rng_percent(rng, 12))
        ground = TILE_SLICK_WALL;
    const int shape = rng_below(rng, 5);
    paint(draft, at, (Point){1 + (shape == 0), 1 + (shape == 1)}, ground);
}

/* Par first, up to what the grade wants; then how seldom luck gets out. */
static int merit_of(Workshop *shop, Depth depth, int to_beat)
{
    const Grade *grade = shop->grade;
    if (depth.par < 0 || depth.par > grade->most_par)
        return -1;
    const int best_case =
        PAR_MERIT * min_int(depth.par, grade->least_par) + (depth.par ? TRIALS : 0);
    if (depth.par == 0 || best_case < to_beat)
        return best_case;
    return best_case - depth_blind_wins(shop->gauge, TRIALS, best_case - to_beat);
}

/* Climbs from a first draft, taking any change that is nearly as good. False if it gets stuck. */
static bool climb(Workshop *shop, Kit kit, Draft *draft)
{
    int merit = -1;
    int best = -1;
    const int64_t spent = depth_work(shop->gauge);
    const int64_t deadline =
        spent < MOST_WORK_FOR_VARIETY ? MOST_WORK_FOR_VARIETY : spent + MOST_WORK_A_CLIMB;
    for (int idle = 0; idle < PATIENCE && depth_work(shop->gauge) < deadline; idle++) {
        Draft changed = *draft;
        for (int changes = rng_between(&shop->rng, 1, 2); changes > 0; changes--)
            (rng_percent(&shop->rng, 45) ? move_something : change_ground)(shop, &changed);
        const Depth depth = draft_measure(shop, &changed);
        const int to_beat = merit < 0 ? -1 : max_int(0, merit - rng_below(&shop->rng, 6));
        int found = merit_of(shop, depth, to_beat);
        if (found < to_beat)
            continue;
        const bool makes_grade = draft_makes_grade(shop, depth, SURE_TRIALS);
        const int idle_kinds = depth.par > 0 ? kit_idle_kinds(shop, kit, &changed, depth.par) : 0;
        found = found > 0 ? max_int(found - IDLE_KIND_COST * idle_kinds, 1) : found;
        if (found < to_beat)
            continue;
        *draft = changed;
        merit = found;
        idle = merit > best ? 0 : idle;
        best = max_int(best, merit);
        if (makes_grade && idle_kinds == 0)
            return true;
    }
    return false;
}

void generator_make(Map *map, int grade, uint64_t seed)
{
    Workshop shop = {grade_get(grade),
                     rng_stream(seed + (uint64_t)grade * UINT64_C(0x100000001), STREAM_LAND),
                     depth_gauge_new(), map};
    Kit kit = kit_choose(&shop);
    Draft draft = first_draft(&shop, kit);
    while (!climb(&shop, kit, &draft) || !tidy_draft(&shop, &draft)) {
        if (depth_work(shop.gauge) >= MOST_WORK_FOR_VARIETY)
            kit = kit_plainest(&shop);
        draft = first_draft(&shop, kit);
    }

    depth_gauge_free(shop.gauge);
    dressing_apply(map, &draft, grade, &shop.rng);
}
