#include "modes/wilds/caves.h"

#include "level/solver.h"
#include "modes/wilds/floor_plan.h"

/* The depth at which each thing first appears. */
enum { VENTS_FROM = 2, DOORS_FROM = 3, BRIDGES_FROM = 5, ICE_FROM = 6, TERRORS_FROM = 7 };

enum { MOST_PULLS = 9, HARDEST = 16, SPOT_TRIES = 20 };

static const Point nowhere = {-1, -1};

int caves_pulls(int depth)
{
    return min_int(2 + (depth - 1) * 2 / 3, MOST_PULLS);
}

static Point free_spot(Plan *plan, int platform)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        const Point at = plan_pick(plan, &plan->platforms[platform]);
        if (plan_is_free(plan, at) && map_is_vacant(plan->map, at))
            return at;
    }
    return nowhere;
}

/* Out in the lava, a short throw from the platform; failing that, on it. */
static Point spot_in_reach(Plan *plan, int platform)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        const Point from = plan_pick(plan, &plan->platforms[platform]);
        const Direction direction = (Direction)rng_below(plan->rng, DIRECTION_COUNT);
        const Point at = point_toward(from, direction, 2);
        if (grid_tile(&plan->map->grid, point_next(from, direction)) == TILE_LAVA &&
            grid_tile(&plan->map->grid, at) == TILE_LAVA && plan_is_free(plan, at))
            return at;
    }
    return free_spot(plan, platform);
}

static bool put(Plan *plan, Point at, Tile tile, char letter)
{
    if (at.x >= 0)
        *grid_edit(&plan->map->grid, at) = (Square){.tile = (uint8_t)tile, .letter = letter};
    return at.x >= 0;
}

static bool add_ends(Plan *plan, const char *leads_to)
{
    Map *map = plan->map;
    const Platform *first = &plan->platforms[plan->count - 1];
    for (int i = 0; i < SPOT_TRIES && map->start_count < MAP_STARTS; i++) {
        const Point at = plan_pick(plan, first);
        if (map_is_vacant(map, at))
            map->starts[map->start_count++] = at;
    }
    const Point exit = free_spot(plan, 0);
    if (exit.x >= 0)
        map_put_exit(map, exit, 'A', leads_to);
    return map->start_count == MAP_STARTS && exit.x >= 0 &&
           (!plan->has_annex || put(plan, free_spot(plan, plan->count), TILE_CHEST, 0));
}

/* A door across one crossing with its key before it, and the lever for any bridge. */
static bool add_mechanisms(Plan *plan, const FloorRequest *request, bool has_door)
{
    const int locked = rng_below(plan->rng, plan->count - 1);
    const Crossing *crossing = &plan->crossings[locked];
    if (has_door &&
        (locked == request->bridged || crossing->gap < 2 ||
         !put(plan, point_next(crossing->brink, crossing->direction), TILE_DOOR, DOOR_SYMBOLS[0]) ||
         !put(plan, spot_in_reach(plan, rng_between(plan->rng, locked + 1, plan->count - 1)),
              TILE_KEY, KEY_SYMBOLS[0])))
        return false;
    return request->bridged < 0 ||
           put(plan, spot_in_reach(plan, request->bridged + 1), TILE_LEVER, 0);
}

/* Not the first, so that nobody starts in trouble, nor an arena. */
static int any_platform(Plan *plan, const FloorRequest *request)
{
    return rng_between(plan->rng, request->has_arena, plan->count - 2);
}

static void add_hazards(Plan *plan, const FloorRequest *request, int depth)
{
    for (int i = 0; depth >= VENTS_FROM && i <= depth / 3; i++) {
        const int platform = any_platform(plan, request);
        put(plan, free_spot(plan, platform), TILE_VENT, 0);
        put(plan, free_spot(plan, platform), TILE_VENT, 0);
    }
    for (int i = 0; depth >= ICE_FROM && i < depth / ICE_FROM; i++) {
        const int platform = any_platform(plan, request);
        for (int patch = 0; patch < 8; patch++)
            put(plan, free_spot(plan, platform), TILE_ICE, 0);
    }
}

static void add_creatures(Plan *plan, const FloorRequest *request, const Bestiary *bestiary,
                          const char *kind, int count)
{
    enum { BREATHING_SPACE = 6 };
    for (int i = 0; i < SPOT_TRIES && count > 0; i++) {
        const Point at = free_spot(plan, any_platform(plan, request));
        if (!point_within(at, plan->map->starts[0], BREATHING_SPACE))
            count -= map_add_creature(plan->map, bestiary_find(bestiary, kind), at);
    }
}

/* Four pillars, set like the corners of a smaller room, and the boss between them. */
static bool furnish_arena(Plan *plan, int depth, const Bestiary *bestiary)
{
    const Platform *arena = &plan->platforms[0];
    const int across = rng_between(plan->rng, 2, 4);
    const int down = rng_between(plan->rng, 2, 3);
    for (int i = 0; i < 4; i++) {
        const Point at = {i % 2 ? arena->low.x + across : arena->high.x - across,
                          i / 2 ? arena->low.y + down : arena->high.y - down};
        if (plan_is_free(plan, at) && map_is_vacant(plan->map, at))
            map_put(plan->map, at, TILE_POST);
    }
    const Point middle = {(arena->low.x + arena->high.x) / 2, (arena->low.y + arena->high.y) / 2};
    plan->map->scatter[ITEM_FRUIT] = 1;
    return map_add_creature(
        plan->map, bestiary_find(bestiary, depth / FLOORS_PER_CAVE % 3 ? "minotaur" : "wizard"),
        middle);
}

static bool passes(const Map *map, int pulls, const Bestiary *bestiary)
{
    bool sound = true;
    for (int i = 0; i < map->start_count && sound; i++) {
        Solution solution = solver_solve_map(map, i, bestiary);
        sound = solution_is_sound(&solution) && solution.pulls >= pulls;
        solution_free(&solution);
    }
    return sound;
}

static bool attempt(Plan *plan, FloorRequest request, int depth, bool has_door,
                    const char *leads_to, const Bestiary *bestiary)
{
    if (!plan_draw(plan, &request) || !add_ends(plan, leads_to) ||
        !add_mechanisms(plan, &request, has_door) ||
        (request.has_arena && !furnish_arena(plan, depth, bestiary)))
        return false;
    depth = min_int(depth, HARDEST);
    add_hazards(plan, &request, depth);
    add_creatures(plan, &request, bestiary, "bat", 1 + depth / 4);
    if (!request.has_arena) {
        add_creatures(plan, &request, bestiary, "skeleton", (depth + 1) / 2);
        add_creatures(plan, &request, bestiary, "terror", depth >= TERRORS_FROM);
    }
    return plan_enclose(plan) && passes(plan->map, caves_pulls(depth), bestiary);
}

void caves_make_floor(Map *map, uint64_t seed, int depth, int cave, const char *leads_to,
                      const Bestiary *bestiary)
{
    static const struct {
        Theme theme;
        const char *word;
    } looks[] = {{THEME_FORGE, "Ember"}, {THEME_CISTERN, "Weeping"}, {THEME_FROST, "Rime"}};
    Rng rng = rng_stream(seed * (DEEPEST + 1) + (uint64_t)depth, STREAM_LAND);
    const bool has_boss = depth % FLOORS_PER_CAVE == 0;
    const bool has_door = rng_percent(&rng, 60) && depth >= DOORS_FROM;
    const bool has_bridge = rng_percent(&rng, 50) && depth >= BRIDGES_FROM && !has_boss;
    FloorRequest request = {.crossings = caves_pulls(depth) + has_bridge,
                            .has_annex = depth % 2,
                            .has_arena = has_boss};
    Plan plan = {.map = map, .rng = &rng};
    do
        request.bridged = has_bridge ? rng_below(&rng, request.crossings) : -1;
    while (!attempt(&plan, request, depth, has_door, leads_to, bestiary));

    cave %= COUNT_OF(looks);
    map->theme = has_boss ? THEME_CRYPT : looks[cave].theme;
    text_format(map->name, sizeof map->name, "Depth %d: The %s %s", depth, looks[cave].word,
                has_boss ? "Lair" : plan_name(&plan));
    map->scatter[ITEM_COIN] = 3 + min_int(depth, HARDEST) / 2;
    map->scatter[ITEM_BOMB] = min_int(depth, HARDEST) / 2;
}
