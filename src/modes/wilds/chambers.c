#include "modes/wilds/chambers.h"

enum { HALL_PERCENT = 25, ROUGHNESS = 45 };

/* Of an ellipse that fits the reach: 100 at its edge. */
static int outwardness(Point offset, Point reach)
{
    return 400 * offset.x * offset.x / ((2 * reach.x + 1) * (2 * reach.x + 1)) +
           400 * offset.y * offset.y / ((2 * reach.y + 1) * (2 * reach.y + 1));
}

/* Walks the offsets within a reach. */
#define FOR_EACH_OFFSET(offset, reach)                                           \
    for (Point offset = {-(reach).x, -(reach).y}; (offset).y <= (reach).y;       \
         (offset) = (offset).x < (reach).x ? (Point){(offset).x + 1, (offset).y} \
                                           : (Point){-(reach).x, (offset).y + 1})

static Point plus(Point at, Point offset)
{
    return (Point){at.x + offset.x, at.y + offset.y};
}

void chamber_carve(Plan *plan, Chamber *chamber)
{
    const bool is_hall = chamber->type == CHAMBER_SECRET ||
                         (chamber->type == CHAMBER_OPEN && rng_percent(plan->rng, HALL_PERCENT));
    if (chamber->type == CHAMBER_SECRET)
        chamber->reach = (Point){2, 1};
    const int salt = rng_below(plan->rng, INT16_MAX);
    FOR_EACH_OFFSET (offset, chamber->reach) {
        const Point at = plus(chamber->middle, offset);
        const int bulge = chamber->type == CHAMBER_LAIR
                              ? 20
                              : rng_noise((Point){at.x / 2, at.y / 2}, salt) % ROUGHNESS - 10;
        if (is_hall || outwardness(offset, chamber->reach) <= 100 + bulge)
            map_put(plan->map, at, TILE_FLOOR);
    }
}

static void put(Plan *plan, Point at, Tile tile)
{
    if (plan_is_free(plan, at))
        map_put(plan->map, at, tile);
}

static void spread(Plan *plan, Point middle, Point reach, Tile tile)
{
    FOR_EACH_OFFSET (offset, reach)
        if (outwardness(offset, reach) <= 100)
            put(plan, plus(middle, offset), tile);
}

static void add_pillars(Plan *plan, const Chamber *chamber, Point spacing)
{
    for (int i = 0; i < 4; i++)
        put(plan,
            plus(chamber->middle,
                 (Point){i % 2 ? spacing.x : -spacing.x, i / 2 ? spacing.y : -spacing.y}),
            TILE_POST);
}

static void add_pool(Plan *plan, const Chamber *chamber)
{
    const Point middle = {chamber->middle.x + rng_between(plan->rng, -1, 1), chamber->middle.y};
    spread(plan, middle, (Point){rng_between(plan->rng, 1, 2), 1}, plan->biome->liquid);
}

static void add_shore(Plan *plan, const Chamber *chamber)
{
    const int corner = rng_below(plan->rng, 4);
    const Point offset = {corner % 2 ? chamber->reach.x : -chamber->reach.x, corner / 2 ? 2 : -2};
    spread(plan, plus(chamber->middle, offset), (Point){3, 2}, plan->biome->liquid);
}

static void add_hazard(Plan *plan, const Chamber *chamber)
{
    const Tile hazard = plan->biome->hazard;
    if (hazard == TILE_ICE) {
        spread(plan, chamber->middle, (Point){chamber->reach.x - 1, 2}, TILE_ICE);
        return;
    }
    for (int i = 0; i < (hazard == TILE_VENT ? 7 : 4); i++) {
        const Point at = plan_pick(plan, chamber);
        if (hazard == TILE_FLOOR && plan_is_free(plan, at))
            grid_edit(&plan->map->grid, at)->item = ITEM_BOMB;
        else
            put(plan, at, hazard);
    }
}

/* The Mother needs water on every side of a hero, and the others room. */
static void furnish_lair(Plan *plan, const Chamber *lair)
{
    if (plan->biome->liquid != TILE_WATER) {
        add_pillars(plan, lair, (Point){4, 3});
        for (int side = -1; side <= 1; side += 2)
            spread(plan, plus(lair->middle, (Point){0, side * (lair->reach.y - 1)}), (Point){2, 1},
                   plan->biome->hazard == TILE_ICE ? TILE_ICE : plan->biome->liquid);
        return;
    }
    FOR_EACH_OFFSET (offset, lair->reach)
        if (offset.y != 0 && (abs(offset.x) > 4 || abs(offset.y) > 2))
            put(plan, plus(lair->middle, offset), TILE_WATER);
}

void chamber_furnish(Plan *plan, const Chamber *chamber)
{
    if (chamber->type == CHAMBER_LAIR)
        furnish_lair(plan, chamber);
    if (chamber->type != CHAMBER_OPEN)
        return;
    const int roll = rng_below(plan->rng, 100);
    if (roll < 30)
        add_pool(plan, chamber);
    else if (roll < 55)
        add_shore(plan, chamber);
    else if (roll < 75)
        add_pillars(plan, chamber, (Point){2, rng_between(plan->rng, 1, 2)});
    if (rng_percent(plan->rng, 40))
        add_hazard(plan, chamber);
}
