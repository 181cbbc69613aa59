#include "modes/wilds/caves.h"

#include "level/solver.h"
#include "modes/wilds/floor_plan.h"
#include "modes/wilds/pockets.h"
#include "modes/wilds/wildlife.h"

/* What each floor of a cave is for. */
enum { CHEST_FLOOR = 1, VAULT_FLOOR, PEDLAR_FLOOR, LAIR_FLOOR };

enum {
    MOST_PULLS = 5,
    SPOT_TRIES = 30,
    BREATHING_SPACE = 9,
    STRANGER_PERCENT = 8, /* for each cave before this one */
    SECRET_CHEST_PERCENT = 15,
    SECRET_FRUIT_PERCENT = 15,
    SECRET_COINS = 10,
};

typedef struct {
    Plan plan;
    const FloorRequest *request;
    const Bestiary *bestiary;
    int floor, caves_before;
} Site;

int caves_pulls(int depth)
{
    return min_int(1 + depth * 4 / 7, MOST_PULLS);
}

static bool has_elbow_room(const Plan *plan, Point at)
{
    for (int i = 0; i < 9; i++)
        if (grid_tile(&plan->map->grid, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1}) != TILE_FLOOR)
            return false;
    return true;
}

/* With floor all round, so that what is put there bars no way. */
static bool find_spot(Plan *plan, const Chamber *chamber, Point *at)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        *at = plan_pick(plan, chamber);
        if (plan_is_free(plan, *at) && has_elbow_room(plan, *at))
            return true;
    }
    return false;
}

/* In any open chamber but the first and the last, and likelier in a dead end. */
static bool find_far_spot(Plan *plan, Point *at)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        const int index = rng_below(plan->rng, plan_count(plan));
        const Chamber *chamber = &plan->chambers[index];
        if (chamber->type == CHAMBER_OPEN && index != plan->first && index != plan->last &&
            (i > SPOT_TRIES / 3 || __builtin_popcount(chamber->ways) == 1) &&
            find_spot(plan, chamber, at))
            return true;
    }
    return false;
}

static bool add_ends(Site *site)
{
    Plan *plan = &site->plan;
    Map *map = plan->map;
    const Chamber *last = &plan->chambers[plan->last];
    Point at;
    if (!find_spot(plan, &plan->chambers[plan->first], &at))
        return false;
    map->starts[map->start_count++] = at;
    map->starts[map->start_count++] = point_next(at, DIRECTION_LEFT);
    if (last->type == CHAMBER_LAIR)
        at = point_toward(last->middle, DIRECTION_RIGHT, last->reach.x);
    else if (!find_spot(plan, last, &at))
        return false;
    map_put_exit(map, at, 'A', site->request->leads_to);
    return true;
}

static bool add_purpose(Site *site)
{
    Plan *plan = &site->plan;
    Point at;
    if (site->floor == LAIR_FLOOR)
        return map_add_creature(plan->map, bestiary_find(site->bestiary, plan->biome->boss),
                                plan->chambers[plan->last].middle);
    if (!find_far_spot(plan, &at))
        return false;
    if (site->floor == PEDLAR_FLOOR)
        return map_add_creature(plan->map, bestiary_find(site->bestiary, "pedlar"), at);
    if (site->floor == CHEST_FLOOR)
        map_put(plan->map, at, TILE_CHEST);
    else if (site->request->may_have_vault)
        map_put_exit(plan->map, at, VAULT_LETTER, site->request->leads_to);
    return true;
}

static void stock_secret(Plan *plan, const Chamber *secret)
{
    if (rng_percent(plan->rng, SECRET_CHEST_PERCENT)) {
        map_put(plan->map, secret->middle, TILE_CHEST);
        return;
    }
    for (int i = 0; i < SECRET_COINS; i++)
        grid_edit(&plan->map->grid, plan_pick(plan, secret))->item = ITEM_COIN;
    if (rng_percent(plan->rng, SECRET_FRUIT_PERCENT))
        grid_edit(&plan->map->grid, secret->middle)->item = ITEM_FRUIT;
}

static void add_coins(Plan *plan, const Chamber *chamber)
{
    const Point first = plan_pick(plan, chamber);
    const Direction direction = (Direction)rng_below(plan->rng, DIRECTION_COUNT);
    for (int i = rng_below(plan->rng, 4); i > 0; i--)
        if (plan_is_free(plan, point_toward(first, direction, i - 1)))
            grid_edit(&plan->map->grid, point_toward(first, direction, i - 1))->item = ITEM_COIN;
}

/* Later caves have more, and some from elsewhere. */
static void add_inhabitants(Site *site, const Chamber *chamber)
{
    Plan *plan = &site->plan;
    const int percent = 55 + 10 * min_int(site->floor, PEDLAR_FLOOR) + 40 * site->caves_before;
    for (int groups = percent / 100 + rng_percent(plan->rng, percent % 100); groups > 0; groups--) {
        const Home home = rng_percent(plan->rng, STRANGER_PERCENT * site->caves_before)
                              ? biomes[rng_below(plan->rng, CAVES)].home
                              : plan->biome->home;
        const KindId kind =
            wildlife_pick(site->bestiary, plan->rng, home, site->floor + site->caves_before);
        for (int i = 0; i < 4; i++) {
            const Point at = plan_pick(plan, chamber);
            if (!point_within(at, plan->map->starts[0], BREATHING_SPACE) &&
                wildlife_settle(plan->map, site->bestiary, kind, at))
                break;
        }
    }
}

static bool passes(const Site *site)
{
    const Map *map = site->plan.map;
    bool is_sound = true;
    for (int i = 0; i < map->start_count && is_sound; i++) {
        Solution solution = solver_solve_map(map, i, site->bestiary);
        is_sound =
            solution_is_sound(&solution) && solution.pulls >= caves_pulls(site->request->depth);
        solution_free(&solution);
    }
    return is_sound;
}

static bool attempt(Site *site)
{
    Plan *plan = &site->plan;
    const bool is_lair = site->floor == LAIR_FLOOR;
    const int size = site->floor + site->caves_before;
    const Point lattice = is_lair ? (Point){4, 3} : (Point){size > 1 ? 5 : 4, size > 2 ? 4 : 3};
    if (!plan_draw(plan, &(PlanRequest){lattice, caves_pulls(site->request->depth), is_lair}) ||
        !add_ends(site) || !add_purpose(site))
        return false;
    for (int i = 0; i < plan_count(plan); i++) {
        if (plan->chambers[i].type == CHAMBER_SECRET)
            stock_secret(plan, &plan->chambers[i]);
        if (plan->chambers[i].type != CHAMBER_OPEN || i == plan->first)
            continue;
        add_coins(plan, &plan->chambers[i]);
        add_inhabitants(site, &plan->chambers[i]);
    }
    plan_enclose(plan);
    return passes(site) && pockets_flood(plan->map, site->bestiary, plan->biome->liquid);
}

void caves_make_floor(Map *map, const FloorRequest *request, const Bestiary *bestiary)
{
    static const char *const words[FLOORS_PER_CAVE] = {"Mouth", "Galleries", "Roots", "Lair"};
    const int depth = request->depth;
    Rng rng = rng_stream((request->seed * (DEEPEST + 1) + (uint64_t)depth) * CAVES +
                             (uint64_t)(request->biome - biomes),
                         STREAM_LAND);
    Site site = {{.map = map, .rng = &rng, .biome = request->biome},
                 request,
                 bestiary,
                 (depth - 1) % FLOORS_PER_CAVE + 1,
                 min_int((depth - 1) / FLOORS_PER_CAVE, CAVES)};
    while (!attempt(&site)) {
    }
    map->theme = request->biome->theme;
    text_format(map->name, sizeof map->name, "Depth %d: The %s %s", depth, request->biome->word,
                words[site.floor - 1]);
}
