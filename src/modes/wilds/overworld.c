#include "modes/wilds/overworld.h"

#include "ai/distance_map.h"
#include "level/terrain.h"
#include "modes/wilds/places.h"
#include "modes/wilds/wildlife.h"

enum {
    WIDTH = 108,
    HEIGHT = 63,
    RIM = 3,
    OPEN_PERCENT = 60, /* of the land must be in reach */
    MOUTH_SPACING = 27,
    WILDLIFE = 34,
    QUIET_RADIUS = 13,

    COINS = 20,
    TRIES = 4000,
};

typedef struct {
    Map *map;
    Rng rng;
    Point middle;
    Point mouths[CAVES];
} Surface;

static Point anywhere(Surface *surface)
{
    return grid_point(&surface->map->grid, rng_below(&surface->rng, WIDTH * HEIGHT));
}

/* Cliffs all round, in bays and headlands. */
static void enclose(Map *map, int salt)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Point at = grid_point(&map->grid, i);
        const int inland =
            min_int(min_int(at.x, WIDTH - 1 - at.x), min_int(at.y, HEIGHT - 1 - at.y));
        if (inland <= rng_noise((Point){at.x / 5, at.y / 4}, salt) % RIM)
            map_put(map, at, TILE_CLIFF);
    }
}

/* Woods grow over whatever cannot be walked to. False if too little is left. */
static bool overgrow(Surface *surface)
{
    Grid *grid = &surface->map->grid;
    DistanceMap *distances = allocate(1, sizeof(DistanceMap));
    distance_map_set_sources(distances, grid, &surface->middle, 1);
    int open = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Point at = grid_point(grid, i);
        if (distance_map_steps(distances, grid, at) != UNREACHABLE)
            open++;
        else if (grid_is_firm(grid, at))
            map_put(surface->map, at, TILE_TREE);
    }
    free(distances);
    return open * 100 >= OPEN_PERCENT * WIDTH * HEIGHT;
}

/* In a straight stretch of cliff that faces down the screen. */
static bool suits_mouth(const Surface *surface, Point at, int others)
{
    const Grid *grid = &surface->map->grid;
    bool suits = !point_within(at, surface->middle, MOUTH_SPACING * 2 / 3);
    for (int dx = -1; dx <= 1; dx++)
        suits = suits && grid_tile(grid, (Point){at.x + dx, at.y}) == TILE_CLIFF &&
                grid_tile(grid, (Point){at.x + dx, at.y - 1}) == TILE_CLIFF &&
                grid_is_firm(grid, (Point){at.x + dx, at.y + 1});
    for (int i = 0; i < others; i++)
        suits = suits && !point_within(at, surface->mouths[i], MOUTH_SPACING);
    return suits;
}

static bool find_mouths(Surface *surface)
{
    enum { RIM_DEPTH = 4 };
    int found = 0;
    for (int i = 0; i < TRIES && found < CAVES; i++) {
        const Point at = anywhere(surface);
        /* The rim has straight stretches to spare, so it is only a last resort. */
        if ((at.y > RIM_DEPTH || i > TRIES * 3 / 4) && suits_mouth(surface, at, found))
            surface->mouths[found++] = at;
    }
    return found == CAVES;
}

static void clear_a_glade(Map *map, Point center)
{
    for (int i = 0; i < 9; i++)
        map_put(map, (Point){center.x - 1 + i % 3, center.y - 1 + i / 3}, TILE_FLOOR);
}

/* They are elsewhere each time that the party comes up, and no hoard comes twice in a run. The
 * pedlar waits until there is money about. */
static void add_places(Surface *surface, const SurfaceRequest *request, const Bestiary *bestiary)
{
    const int visit = __builtin_popcount((unsigned)request->cleared);
    if (visit > 0)
        places_add(surface->map, bestiary, &surface->rng, PLACE_PEDLAR);
    places_add(surface->map, bestiary, &surface->rng, PLACE_SHRINE);
    places_add(surface->map, bestiary, &surface->rng,
               (WildPlace)(FIRST_HOARD + (int)((request->seed + (uint64_t)visit) % HOARDS)));
}

static void settle(Surface *surface, const SurfaceRequest *request, const Bestiary *bestiary)
{
    Map *map = surface->map;
    const Point start = map->starts[0];
    surface->rng.state += (uint64_t)request->cleared;
    add_places(surface, request, bestiary);
    for (bool placed = false; !placed;) {
        const Point at = anywhere(surface);
        placed = !point_within(at, surface->middle, 10) && point_within(at, surface->middle, 24) &&
                 map_add_creature(map, bestiary_find(bestiary, "cat"), at);
    }
    while (map->creature_count < WILDLIFE) {
        const Point at = anywhere(surface);
        if (!point_within(at, start, QUIET_RADIUS))
            wildlife_settle(map, bestiary, wildlife_pick(bestiary, &surface->rng, HOME_SURFACE, 1),
                            at);
    }
    for (int left = COINS; left > 0;) {
        const Point at = anywhere(surface);
        if (map_is_vacant(map, at)) {
            grid_edit(&map->grid, at)->item = ITEM_COIN;
            left--;
        }
    }
}

bool overworld_make(Map *map, const SurfaceRequest *request, const Bestiary *bestiary,
                    Problem *problem)
{
    Surface surface = {map, rng_stream(request->seed, STREAM_LAND), {WIDTH / 2, HEIGHT / 2}, {{0}}};
    do {
        if (!terrain_lay(map, WIDTH, HEIGHT, &surface.rng, problem))
            return false;
        enclose(map, rng_below(&surface.rng, INT16_MAX));
        clear_a_glade(map, surface.middle);
    } while (!overgrow(&surface) || !find_mouths(&surface));

    for (int cave = 0; cave < CAVES; cave++) {
        if (request->cleared >> cave & 1)
            map_put(map, surface.mouths[cave], TILE_ROCK);
        else
            map_put_exit(map, surface.mouths[cave], (char)('A' + cave), request->leads_to);
    }
    const Point start = request->from
                            ? point_next(surface.mouths[request->from - 1], DIRECTION_DOWN)
                            : surface.middle;
    map->start_count = MAP_STARTS;
    for (int i = 0; i < MAP_STARTS; i++) {
        map->starts[i] = point_toward(start, DIRECTION_LEFT, i);
        map_put(map, map->starts[i], TILE_FLOOR);
    }
    settle(&surface, request, bestiary);
    text_format(map->name, sizeof map->name, "Open Country");
    return true;
}
