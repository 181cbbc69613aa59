#include "modes/wilds/floor_plan.h"

#include <string.h>

#include "modes/wilds/chambers.h"

enum {
    NOWHERE = -1,
    LOOP_PERCENT = 35,
    SPARE_CHASM_PERCENT = 15,
    WIDE_PERCENT = 25,
    LAIR_WIDTH = 20,
    TORCH_ODDS = 14,
};

static const Point pitch = {12, 9};
static const Point lair_reach = {7, 6};

Point plan_pick(Plan *plan, const Chamber *chamber)
{
    const int x = rng_between(plan->rng, -chamber->reach.x, chamber->reach.x);
    return (Point){chamber->middle.x + x,
                   chamber->middle.y + rng_between(plan->rng, -chamber->reach.y, chamber->reach.y)};
}

/* ---- The graph ---- */

static int beside(const Plan *plan, int index, Direction direction)
{
    const Point cell =
        point_next((Point){index % plan->lattice.x, index / plan->lattice.x}, direction);
    const bool is_inside =
        cell.x >= 0 && cell.y >= 0 && cell.x < plan->lattice.x && cell.y < plan->lattice.y;
    return is_inside ? cell.y * plan->lattice.x + cell.x : NOWHERE;
}

static bool is_open(const Plan *plan, int index)
{
    return index != NOWHERE && plan->chambers[index].type == CHAMBER_OPEN;
}

static bool is_joined(const Plan *plan, int index, Direction direction)
{
    return plan->chambers[index].ways >> direction & 1;
}

static void join(Plan *plan, int index, Direction direction)
{
    const int next = beside(plan, index, direction);
    if (next == NOWHERE)
        return;
    plan->chambers[index].ways |= 1U << direction;
    plan->chambers[next].ways |= 1U << direction_opposite(direction);
}

/* A maze through every open chamber that can be reached, dug depth first so that it is long. */
static void dig_maze(Plan *plan, int from)
{
    int path[MAX_CHAMBERS] = {from};
    for (int length = 1; length > 0;) {
        const int here = path[length - 1];
        const Direction first = (Direction)rng_below(plan->rng, DIRECTION_COUNT);
        int turn = 0;
        for (; turn < DIRECTION_COUNT; turn++) {
            const int next = beside(plan, here, direction_turned(first, turn));
            if (is_open(plan, next) && !plan->chambers[next].ways && next != from)
                break;
        }
        if (turn == DIRECTION_COUNT) {
            length--;
            continue;
        }
        join(plan, here, direction_turned(first, turn));
        path[length++] = beside(plan, here, direction_turned(first, turn));
    }
}

/* Returns how many. */
static int add_loops(Plan *plan)
{
    int loops = 0;
    for (int i = 0; i < plan_count(plan); i++) {
        for (Direction way = DIRECTION_RIGHT; way <= DIRECTION_DOWN; way++) {
            if (!is_open(plan, i) || !is_open(plan, beside(plan, i, way)) ||
                is_joined(plan, i, way) || !rng_percent(plan->rng, LOOP_PERCENT))
                continue;
            join(plan, i, way);
            loops++;
        }
    }
    return loops;
}

/* Sets `first` to the furthest from `last`. False if an open chamber is cut off. */
static bool count_steps(Plan *plan)
{
    int queue[MAX_CHAMBERS] = {plan->last};
    int count = 1;
    for (int i = 0; i < count; i++) {
        plan->first = queue[i];
        FOR_EACH_DIRECTION (way) {
            const int next = beside(plan, queue[i], way);
            if (!is_joined(plan, queue[i], way) || next == plan->last || plan->chambers[next].steps)
                continue;
            plan->chambers[next].steps = plan->chambers[queue[i]].steps + 1;
            queue[count++] = next;
        }
    }
    for (int i = 0; i < plan_count(plan); i++)
        if (is_open(plan, i) && i != plan->last && !plan->chambers[i].steps)
            return false;
    return true;
}

/* A lair has the last column to itself. Any other floor has a secret room. */
static bool lay_graph(Plan *plan, const PlanRequest *request)
{
    const Point lattice = plan->lattice;
    for (int i = 0; i < plan_count(plan); i++)
        plan->chambers[i] =
            (Chamber){.type = request->has_lair && i % lattice.x == lattice.x - 1 ? CHAMBER_ROCK
                                                                                  : CHAMBER_OPEN,
                      .middle = {1 + pitch.x / 2 + i % lattice.x * pitch.x,
                                 1 + pitch.y / 2 + i / lattice.x * pitch.y},
                      .reach = {rng_between(plan->rng, 3, 4), 3}};
    if (!request->has_lair)
        plan->chambers[rng_below(plan->rng, plan_count(plan))].type = CHAMBER_SECRET;
    plan->last = request->has_lair ? lattice.y / 2 * lattice.x + lattice.x - 1
                                   : rng_below(plan->rng, plan_count(plan));
    const int root = plan->last - request->has_lair;
    if (!is_open(plan, root))
        return false;
    dig_maze(plan, root);
    const int loops = add_loops(plan);
    if (request->has_lair) {
        Chamber *lair = &plan->chambers[plan->last];
        *lair = (Chamber){CHAMBER_LAIR,
                          {lair->middle.x + (LAIR_WIDTH - pitch.x) / 2, lair->middle.y},
                          lair_reach,
                          0,
                          0};
        join(plan, root, DIRECTION_RIGHT);
    }
    return loops > !request->has_lair && count_steps(plan) &&
           plan->chambers[plan->first].steps >= request->chasms + request->has_lair;
}

/* ---- Ways between chambers ---- */

/* A tile by how far along a way it is from its first chamber's middle, and how far to the side. */
typedef struct {
    Point origin;
    Direction direction;
    int length;
} Way;

static Point on_way(const Way *way, int along, int aside)
{
    return point_toward(point_toward(way->origin, way->direction, along),
                        direction_turned(way->direction, 1), aside);
}

static void dig(Plan *plan, Point at, bool keeps_clear)
{
    if (grid_tile(&plan->map->grid, at) == TILE_VOID)
        map_put(plan->map, at, TILE_FLOOR);
    plan->is_kept_clear[at.y][at.x] |= keeps_clear;
}

static void dig_passage(Plan *plan, const Way *way)
{
    const int half_width = rng_percent(plan->rng, WIDE_PERCENT) ? 2 : 0;
    int aside = half_width ? 0 : rng_between(plan->rng, -2, 1);
    for (int along = 0; along <= way->length; along++) {
        for (int side = -half_width; side <= max_int(half_width, 1); side++)
            dig(plan, on_way(way, along, aside + side),
                side == 0 && along > 2 && along < way->length - 2);
        if (!half_width && along % 2)
            aside = clamp_int(aside + rng_between(plan->rng, -1, 1), -2, 1);
    }
}

/* With a post on each bank, in a lane of its own. */
static void dig_chasm(Plan *plan, const Way *way)
{
    const int gap = rng_between(plan->rng, 2, way->direction == DIRECTION_DOWN ? 3 : 4);
    const int near = (way->length - gap) / 2;
    const int far = near + gap + 1;
    for (int along = 0; along <= way->length; along++)
        for (int side = -1; side <= 1; side++)
            dig(plan, on_way(way, along, side), along >= near - 1 && along <= far + 1);
    for (int side = -4; side <= 4; side++) {
        for (int along = near + 1; along < far; along++) {
            const Point at = on_way(way, along, side);
            const bool is_ragged = abs(side) > 2 && grid_tile(&plan->map->grid, at) == TILE_VOID &&
                                   (abs(side) > 3 || rng_percent(plan->rng, 30));
            if (!is_ragged)
                map_put(plan->map, at, plan->biome->liquid);
        }
    }
    const int lane = rng_percent(plan->rng, 50) ? 1 : -1;
    map_put(plan->map, on_way(way, far + 1, lane), TILE_POST);
    map_put(plan->map, on_way(way, near - 1, -lane), TILE_POST);
}

/* Every way from one step to the next is a chasm, for as many steps as are asked for. Never the way
 * into a lair, where a boss could hold the landing. */
static void dig_ways(Plan *plan, const PlanRequest *request)
{
    const int steps = plan->chambers[plan->first].steps;
    uint32_t cut = 0;
    while (__builtin_popcount(cut) < request->chasms)
        cut |= UINT32_C(1) << rng_between(plan->rng, request->has_lair, steps - 1);
    for (int i = 0; i < 2 * plan_count(plan); i++) {
        const Chamber *from = &plan->chambers[i / 2];
        const Direction direction = i % 2 ? DIRECTION_DOWN : DIRECTION_RIGHT;
        if (!is_joined(plan, i / 2, direction))
            continue;
        const Chamber *to = &plan->chambers[beside(plan, i / 2, direction)];
        const Way way = {from->middle, direction, i % 2 ? pitch.y : pitch.x};
        if (cut >> min_int(from->steps, to->steps) & 1 ||
            (to->type != CHAMBER_LAIR && rng_percent(plan->rng, SPARE_CHASM_PERCENT)))
            dig_chasm(plan, &way);
        else
            dig_passage(plan, &way);
    }
}

/* The crack is the first tile of rock on the way from a neighbour's middle. */
static bool dig_secret(Plan *plan, int index)
{
    const Direction inward = (Direction)rng_below(plan->rng, DIRECTION_COUNT);
    const int host = beside(plan, index, direction_opposite(inward));
    if (!is_open(plan, host))
        return false;
    Point at = plan->chambers[host].middle;
    while (grid_tile(&plan->map->grid, at) != TILE_VOID)
        at = point_next(at, inward);
    const Point before = point_next(at, direction_opposite(inward));
    if (!plan_is_free(plan, before) || point_steps(at, plan->chambers[index].middle) < 4)
        return false;
    plan->is_kept_clear[before.y][before.x] = true;
    map_put(plan->map, at, TILE_CRACK);
    while (!point_equal(at, plan->chambers[index].middle)) {
        for (int turn = 1; turn < DIRECTION_COUNT; turn += 2)
            if (grid_tile(&plan->map->grid, point_next(at, direction_turned(inward, turn))) !=
                TILE_VOID)
                return false;
        at = point_next(at, inward);
        dig(plan, at, true);
    }
    chamber_carve(plan, &plan->chambers[index]);
    return true;
}

bool plan_draw(Plan *plan, const PlanRequest *request)
{
    plan->lattice = request->lattice;
    if (!lay_graph(plan, request))
        return false;
    map_clear(plan->map,
              plan->lattice.x * pitch.x + 3 + (request->has_lair ? LAIR_WIDTH - pitch.x : 0),
              plan->lattice.y * pitch.y + 2, TILE_VOID);
    memset(plan->is_kept_clear, 0, sizeof plan->is_kept_clear);
    for (int i = 0; i < plan_count(plan); i++)
        if (plan->chambers[i].type == CHAMBER_OPEN || plan->chambers[i].type == CHAMBER_LAIR)
            chamber_carve(plan, &plan->chambers[i]);
    dig_ways(plan, request);
    for (int i = 0; i < plan_count(plan); i++)
        if (plan->chambers[i].type == CHAMBER_SECRET && !dig_secret(plan, i))
            return false;
    for (int i = 0; i < plan_count(plan); i++)
        if (i != plan->first)
            chamber_furnish(plan, &plan->chambers[i]);
    return true;
}

void plan_enclose(Plan *plan)
{
    Grid *grid = &plan->map->grid;
    for (int i = 0; i < 9 * grid_area(grid); i++) {
        const Point at = grid_point(grid, i / 9);
        const Point near = {at.x + i % 3 - 1, at.y + i % 9 / 3 - 1};
        if (!tile_kinds[grid->squares[i / 9].tile].is_wall && grid_tile(grid, near) == TILE_VOID)
            map_put(plan->map, near, TILE_WALL);
    }
    const Chamber *last = &plan->chambers[plan->last];
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        const bool is_in_lair =
            last->type == CHAMBER_LAIR && abs(at.x - last->middle.x) <= last->reach.x;
        if (grid->squares[i].tile == TILE_WALL &&
            grid_is_firm(grid, point_next(at, DIRECTION_DOWN)) &&
            (is_in_lair ? at.x % 3 == 0 : rng_below(plan->rng, TORCH_ODDS) == 0))
            grid->squares[i].tile = TILE_TORCH;
    }
    map_trim(plan->map);
    grid_find_mechanisms(grid);
}
