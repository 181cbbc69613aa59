#include "modes/wilds/floor_plan.h"

#include <string.h>

#include "world/rules.h"

enum { MARGIN = 4, WIDEST = 27, TALLEST = 21, LANE_TRIES = 24 };

typedef enum { WINDING_FREE, WINDING_SNAKE, WINDING_SPIRAL } Winding;

/* What lies between the platforms. */
typedef enum { SETTING_LAKE, SETTING_LANES, SETTING_ROCK } Setting;

struct Design {
    const char *name;
    Point lattice, pitch;
    Point least, most; /* the size of a platform */
    Winding winding;
    Setting setting;
    Tile wall;
};

static const Design designs[] = {
    {"Stones", {6, 5}, {4, 4}, {1, 1}, {2, 2}, WINDING_FREE, SETTING_LAKE, TILE_SLICK_WALL},
    {"Isles", {4, 3}, {6, 6}, {3, 3}, {4, 4}, WINDING_FREE, SETTING_LAKE, TILE_WALL},
    {"Halls", {3, 3}, {9, 7}, {5, 4}, {7, 5}, WINDING_FREE, SETTING_ROCK, TILE_WALL},
    {"Cells", {4, 3}, {7, 7}, {4, 4}, {4, 5}, WINDING_FREE, SETTING_ROCK, TILE_WALL},
    {"Galleries", {4, 3}, {6, 6}, {3, 3}, {4, 3}, WINDING_SNAKE, SETTING_LANES, TILE_SLICK_WALL},
    {"Coils", {4, 3}, {6, 6}, {3, 3}, {3, 3}, WINDING_SPIRAL, SETTING_LANES, TILE_WALL},
};

/* An arena takes this much of the first design's lattice. */
static const Point arena_cells = {4, 3};

const char *plan_name(const Plan *plan)
{
    return plan->design->name;
}

Point plan_pick(Plan *plan, const Platform *platform)
{
    const int x = rng_between(plan->rng, platform->low.x, platform->high.x);
    return (Point){x, rng_between(plan->rng, platform->low.y, platform->high.y)};
}

static void fill(Plan *plan, Point low, Point high, Tile tile, Tile over)
{
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            if (grid_tile(&plan->map->grid, (Point){x, y}) == over)
                map_put(plan->map, (Point){x, y}, tile);
}

static Point shifted(Point at, int by)
{
    return (Point){at.x + by, at.y + by};
}

static Point center_of(const Plan *plan, Point cell)
{
    const Point pitch = plan->design->pitch;
    return (Point){MARGIN + cell.x * pitch.x + pitch.x / 2,
                   MARGIN + cell.y * pitch.y + pitch.y / 2};
}

/* ---- Platforms ---- */

static bool is_unbuilt(const Plan *plan, Point cell)
{
    const Point lattice = plan->design->lattice;
    return cell.x >= 0 && cell.y >= 0 && cell.x < lattice.x && cell.y < lattice.y &&
           !grid_is_firm(&plan->map->grid, center_of(plan, cell));
}

/* Each covers the middle of its cell, so that neighbours always share a row or a column. */
static Platform lay_platform(Plan *plan, Point cell, bool is_start)
{
    const Design *design = plan->design;
    const int width =
        is_start ? design->most.x : rng_between(plan->rng, design->least.x, design->most.x);
    const int height =
        is_start ? design->most.y : rng_between(plan->rng, design->least.y, design->most.y);
    const Point center = center_of(plan, cell);
    const Point low = {center.x - width / 2, center.y - height / 2};
    const Platform platform = {cell, low, {low.x + width - 1, low.y + height - 1}};
    fill(plan, platform.low, platform.high, TILE_FLOOR, TILE_VOID);
    return platform;
}

/* In a corner of the lattice, and entered by the cell that faces the middle. */
static Platform lay_arena(Plan *plan)
{
    const Point lattice = plan->design->lattice;
    const bool right = rng_percent(plan->rng, 50);
    const bool below = rng_percent(plan->rng, 50);
    const Point first = {right ? lattice.x - arena_cells.x : 0,
                         below ? lattice.y - arena_cells.y : 0};
    const Point last = {first.x + arena_cells.x - 1, first.y + arena_cells.y - 1};
    const Platform arena = {
        {right ? first.x : last.x, first.y + 1}, center_of(plan, first), center_of(plan, last)};
    fill(plan, arena.low, arena.high, TILE_FLOOR, TILE_VOID);
    fill(plan, shifted(arena.low, -1), shifted(arena.high, 1), TILE_WALL, TILE_VOID);
    return arena;
}

/* The way to the next cell, or false. */
static bool wind(Plan *plan, Point cell, Direction *direction)
{
    static const int turns[][DIRECTION_COUNT] = {[WINDING_FREE] = {0, 1, 3, 2},
                                                 [WINDING_SNAKE] = {0, 2, 1, 3},
                                                 [WINDING_SPIRAL] = {1, 0, 3, 2}};
    const Winding winding = plan->design->winding;
    Direction first = *direction;
    if (winding != WINDING_SPIRAL)
        first = winding == WINDING_SNAKE ? DIRECTION_RIGHT
                                         : (Direction)rng_below(plan->rng, DIRECTION_COUNT);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        *direction = direction_turned(first, turns[winding][i]);
        if (is_unbuilt(plan, point_next(cell, *direction)))
            return true;
    }
    return false;
}

/* Backward from the exit. */
static bool lay_all(Plan *plan, const FloorRequest *request)
{
    const Point lattice = plan->design->lattice;
    const int index = rng_below(plan->rng, lattice.x * lattice.y);
    Point cell = {index % lattice.x, index / lattice.x};
    if (plan->design->winding == WINDING_SPIRAL)
        cell = (Point){1 + index % 2, 1};
    plan->platforms[0] = request->has_arena ? lay_arena(plan) : lay_platform(plan, cell, false);
    Direction direction = (Direction)rng_below(plan->rng, DIRECTION_COUNT);
    for (plan->count = 1; plan->count <= request->crossings; plan->count++) {
        cell = plan->platforms[plan->count - 1].cell;
        if (!wind(plan, cell, &direction))
            return false;
        plan->platforms[plan->count] =
            lay_platform(plan, point_next(cell, direction), plan->count == request->crossings);
    }
    return true;
}

/* ---- Crossings ---- */

static bool holds(const Platform *platform, Point at)
{
    return at.x >= platform->low.x && at.x <= platform->high.x && at.y >= platform->low.y &&
           at.y <= platform->high.y;
}

/* A lane from any tile of one platform; its gap is 0 if it misses the other or is blocked. */
static Crossing sight(Plan *plan, const Platform *from, const Platform *to)
{
    const Grid *grid = &plan->map->grid;
    Crossing crossing = {plan_pick(plan, from), direction_between(from->cell, to->cell), 0};
    while (holds(from, point_next(crossing.brink, crossing.direction)))
        crossing.brink = point_next(crossing.brink, crossing.direction);
    for (int tiles = 0; tiles < HOOK_RANGE; tiles++) {
        const Point at = point_toward(crossing.brink, crossing.direction, tiles);
        if (grid_tile(grid, at) == TILE_POST)
            break;
        if (holds(to, at)) {
            crossing.gap = tiles - 1;
            break;
        }
    }
    return crossing;
}

static bool can_plant(const Plan *plan, const Crossing *crossing, const Platform *to, int reach)
{
    const Point post = point_toward(crossing->brink, crossing->direction, reach);
    bool clear = plan_is_free(plan, post) &&
                 holds(to, point_next(post, direction_opposite(crossing->direction)));
    for (int tiles = 1; tiles < reach; tiles++)
        clear = clear &&
                grid_tile(&plan->map->grid,
                          point_toward(crossing->brink, crossing->direction, tiles)) != TILE_POST;
    return clear;
}

static void carve(Plan *plan, const Crossing *crossing, int reach, Tile across)
{
    for (int tiles = 0; tiles < reach; tiles++) {
        const Point at = point_toward(crossing->brink, crossing->direction, tiles);
        plan->reserved[at.y][at.x] = true;
        if (tiles == 0 || tiles > crossing->gap)
            continue;
        map_put(plan->map, at, across);
        for (int turn = 1; turn < DIRECTION_COUNT; turn += 2) {
            const Point beside = point_next(at, direction_turned(crossing->direction, turn));
            fill(plan, beside, beside, TILE_LAVA, TILE_VOID);
        }
    }
}

static bool join(Plan *plan, const Platform *from, const Platform *to, bool bridged,
                 Crossing *crossing)
{
    for (int i = 0; i < LANE_TRIES; i++) {
        *crossing = sight(plan, from, to);
        if (crossing->gap == 0)
            continue;
        const int reach = rng_between(plan->rng, crossing->gap + 2, HOOK_RANGE);
        if (!can_plant(plan, crossing, to, reach))
            continue;
        carve(plan, crossing, reach, bridged ? TILE_SUNK_BRIDGE : TILE_LAVA);
        if (!bridged)
            map_put(plan->map, point_toward(crossing->brink, crossing->direction, reach),
                    TILE_POST);
        return true;
    }
    return false;
}

/* A dead end, with a way there and a way back. */
static bool add_annex(Plan *plan)
{
    const Platform *host = &plan->platforms[rng_between(plan->rng, 1, plan->count - 1)];
    const Point cell = point_next(host->cell, (Direction)rng_below(plan->rng, DIRECTION_COUNT));
    if (!is_unbuilt(plan, cell))
        return false;
    Platform *annex = &plan->platforms[plan->count];
    *annex = lay_platform(plan, cell, true);
    Crossing back;
    return join(plan, host, annex, false, &plan->crossings[plan->count]) &&
           join(plan, annex, host, false, &back);
}

/* Lava round each platform, up to the walls between one cell and the next. */
static void flood_lanes(Plan *plan)
{
    const int reach = plan->design->pitch.x / 2 - 1;
    for (int i = 0; i < plan->count + plan->has_annex; i++) {
        const Point center = center_of(plan, plan->platforms[i].cell);
        fill(plan, shifted(center, -reach), shifted(center, reach), TILE_LAVA, TILE_VOID);
        if (i == 0 || i == plan->count)
            continue;
        const Point onward = center_of(plan, plan->platforms[i - 1].cell);
        const Point between = {(center.x + onward.x) / 2, (center.y + onward.y) / 2};
        fill(plan, shifted(between, -reach), shifted(between, reach), TILE_LAVA, TILE_VOID);
    }
}

/* The corners of all that is not void. */
static Platform extent_of(const Grid *grid)
{
    Platform extent = {.low = {grid->width, grid->height}};
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        if (grid->squares[i].tile == TILE_VOID)
            continue;
        extent.low = (Point){min_int(extent.low.x, at.x), min_int(extent.low.y, at.y)};
        extent.high = (Point){max_int(extent.high.x, at.x), max_int(extent.high.y, at.y)};
    }
    return extent;
}

/* With a shore of lava where there is room for one. */
static void flood_lake(Plan *plan)
{
    const Platform land = extent_of(&plan->map->grid);
    const Point shore = {land.high.x - land.low.x + 5 <= WIDEST,
                         land.high.y - land.low.y + 5 <= TALLEST};
    fill(plan, (Point){land.low.x - shore.x, land.low.y - shore.y},
         (Point){land.high.x + shore.x, land.high.y + shore.y}, TILE_LAVA, TILE_VOID);
}

bool plan_draw(Plan *plan, const FloorRequest *request)
{
    map_clear(plan->map, PLAN_WIDTH, PLAN_HEIGHT, TILE_VOID);
    memset(plan->reserved, 0, sizeof plan->reserved);
    plan->design = &designs[request->has_arena ? 0 : rng_below(plan->rng, COUNT_OF(designs))];
    plan->has_annex = request->has_annex;
    if (!lay_all(plan, request))
        return false;
    for (int i = 0; i + 1 < plan->count; i++)
        if (!join(plan, &plan->platforms[i + 1], &plan->platforms[i], i == request->bridged,
                  &plan->crossings[i]))
            return false;
    if (request->has_annex && !add_annex(plan))
        return false;
    if (plan->design->setting == SETTING_LANES)
        flood_lanes(plan);
    if (plan->design->setting == SETTING_LAKE)
        flood_lake(plan);
    return true;
}

/* ---- Walls ---- */

static void trim(Map *map, const Platform *extent)
{
    Grid *grid = &map->grid;
    const int width = extent->high.x - extent->low.x + 1;
    const int height = extent->high.y - extent->low.y + 1;
    for (int i = 0; i < width * height; i++)
        grid->squares[i] =
            grid_square(grid, (Point){extent->low.x + i % width, extent->low.y + i / width});
    grid->width = width;
    grid->height = height;
    for (int i = 0; i < map->start_count + map->creature_count; i++) {
        Point *at =
            i < map->start_count ? &map->starts[i] : &map->creatures[i - map->start_count].at;
        *at = (Point){at->x - extent->low.x, at->y - extent->low.y};
    }
}

bool plan_enclose(Plan *plan)
{
    enum { TORCH_SPACING = 6 };
    Grid *grid = &plan->map->grid;
    for (int i = 0; i < grid_area(grid); i++)
        if (!tile_kinds[grid->squares[i].tile].is_wall)
            fill(plan, shifted(grid_point(grid, i), -1), shifted(grid_point(grid, i), 1),
                 plan->design->wall, TILE_VOID);
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        if (at.x % TORCH_SPACING == 1 && grid->squares[i].tile == TILE_WALL &&
            grid_is_firm(grid, point_next(at, DIRECTION_DOWN)))
            grid->squares[i].tile = TILE_TORCH;
    }
    const Platform extent = extent_of(grid);
    trim(plan->map, &extent);
    grid_find_mechanisms(grid);
    return grid->width <= WIDEST && grid->height <= TALLEST;
}
