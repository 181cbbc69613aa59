#include "modes/courier/course.h"

#include "modes/courier/courier.h"
#include "modes/courier/route.h"
#include "world/momentum.h"

enum {
    MARGIN = 6,
    SHORTEST_LEG = 18,
    LONGEST_LEG = 32,
    TOWER_SPACING = 12,
    CLEAR_AIR = 7,   /* between a new balloon or bird and all else */
    SAFE_START = 40, /* from the base and the first tower, of a skiff that does harm */
    GRID_TILES = 9,  /* to each side of the base, among which the rivals start */
    TRIES = 200,
    BALLOONS = 2,
    BIRDS = 2,
};

const Actor *course_tower(const World *world, int number)
{
    FOR_EACH_CREATURE (id, world)
        if (courier_part(&world->actors[id])->tower_number == min_int(number, COURIER_TOWERS))
            return &world->actors[id];
    return &world->actors[FIRST_PLAYER];
}

int course_tiles_left(const World *world, const Actor *skiff)
{
    int tiles = 0;
    Point from = skiff->at;
    for (int number = courier_part(skiff)->towers_served + 1; number <= COURIER_TOWERS; number++) {
        const Point to = course_tower(world, number)->at;
        tiles += tiles_between(from, to);
        from = to;
    }
    return tiles;
}

static Point anywhere(World *world)
{
    const Grid *grid = &world->grid;
    const int margin = min_int(MARGIN, (min_int(grid->width, grid->height) - 1) / 2);
    const int x = rng_between(&world->rng, margin, grid->width - 1 - margin);
    return (Point){x, rng_between(&world->rng, margin, grid->height - 1 - margin)};
}

static bool is_clear(const World *world, Point at, int radius)
{
    for (ActorId id = 0; id < world->actor_count; id++)
        if (world->actors[id].present && point_within(world->actors[id].at, at, radius))
            return false;
    return true;
}

static Point open_air(World *world)
{
    Point at = anywhere(world);
    for (int i = 0; i < TRIES && !is_clear(world, at, CLEAR_AIR); i++)
        at = anywhere(world);
    return at;
}

static Point away_from_start(const Run *run, World *world)
{
    Point at = open_air(world);
    for (int i = 0; i < TRIES && (point_within(at, run->map.starts[0], SAFE_START) ||
                                  point_within(at, course_tower(world, 1)->at, SAFE_START));
         i++)
        at = anywhere(world);
    return at;
}

static Actor new_balloon(const AiContext *ai, Point at, int size)
{
    Actor balloon = momentum_afloat(run_new_actor(ai, KIND_BALLOON, at), 0);
    courier_part(&balloon)->balloon_size = (uint8_t)size;
    courier_part(&balloon)->fuel = size * FUEL_PER_SIZE;
    return balloon;
}

static Actor new_drifter(World *world, const AiContext *ai, ModeKind kind, Point at)
{
    if (kind == KIND_BALLOON)
        return new_balloon(ai, at, rng_between(&world->rng, 2, 4));
    return momentum_afloat(run_new_actor(ai, kind, at), rng_below(&world->rng, HEADINGS));
}

static void add_drifters(Run *run, const AiContext *ai, ModeKind kind, int count)
{
    World *world = &run->world;
    const bool is_skiff = kind == KIND_RAMMER || kind == KIND_CIRCLER;
    for (int i = 0; i < count; i++) {
        const Point at = is_skiff ? away_from_start(run, world) : open_air(world);
        world_wake_in(world, world_spawn(world, new_drifter(world, ai, kind, at)), 1);
    }
}

void course_replace(World *world, const AiContext *ai, ActorId id)
{
    world->actors[id].lives = 0;
    world_queue_removal(world, id);
    const ModeKind kind = ai_is(ai, &world->actors[id], KIND_BIRD) ? KIND_BIRD : KIND_BALLOON;
    world_queue_arrival(world, new_drifter(world, ai, kind, open_air(world)), 1);
}

static Actor new_tower(const AiContext *ai, Point at, int number)
{
    Actor tower = run_new_actor(ai, KIND_TOWER, at);
    courier_part(&tower)->tower_number = (uint8_t)number;
    return tower;
}

static void scatter_towers(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Point last = run->map.starts[0];
    run->state.courier.course_tiles = 0;
    for (int number = 1; number <= COURIER_TOWERS; number++) {
        Point at = anywhere(world);
        for (int i = 0; i < TRIES && (point_within(at, last, SHORTEST_LEG) ||
                                      !point_within(at, last, LONGEST_LEG) ||
                                      !is_clear(world, at, TOWER_SPACING));
             i++)
            at = anywhere(world);
        world_spawn(world, new_tower(ai, at, number));
        run->state.courier.course_tiles += tiles_between(last, at);
        last = at;
    }
}

static void raise_stops(World *world, const AiContext *ai, const Plan *plan)
{
    for (const char *stop = plan->stops; *stop; stop++) {
        const Point at = plan_find(plan, *stop);
        if (plan_stop_type(*stop) == STOP_TOWER)
            world_spawn(world, new_tower(ai, at, *stop - '0'));
        else if (plan_stop_type(*stop) == STOP_MAST)
            world_spawn(world, run_new_actor(ai, KIND_MAST, at));
        else
            world_spawn(world, new_balloon(ai, at, plan_balloon_size(*stop)));
    }
}

/* Somewhere in sight of the base, as far from the first tower as that is, and with a clear run. */
static void add_rival(Run *run, const AiContext *ai, ModeKind kind)
{
    World *world = &run->world;
    const Point base = run->map.starts[0];
    const Point tower = course_tower(world, 1)->at;
    Point start = base;
    for (int i = 0; i < TRIES && point_equal(start, base); i++) {
        const int across = rng_between(&world->rng, -GRID_TILES, GRID_TILES);
        const Vector bearing = vector_plus(
            vector_between_tiles(tower, base),
            vector_sized(vector_across(vector_between_tiles(tower, base), 1), across * FIXED_ONE));
        const Point at = vector_tile(vector_plus(
            vector_of(tower), vector_sized(bearing, tiles_between(tower, base) * FIXED_ONE)));
        if (grid_contains(&world->grid, at) && !point_equal(at, tower) && is_clear(world, at, 1) &&
            route_is_clear(plan_of(run), tower, at))
            start = at;
    }
    world_spawn(world, run_new_actor(ai, kind, start));
}

void course_lay(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const Plan *plan = plan_of(run);
    world_spawn(world, run_new_actor(ai, KIND_BASE, run->map.starts[0]));
    if (plan) {
        raise_stops(world, ai, plan);
    } else {
        scatter_towers(run, ai);
        add_drifters(run, ai, KIND_BALLOON, BALLOONS);
    }
    add_drifters(run, ai, KIND_BIRD, plan ? plan->birds : BIRDS);
    add_drifters(run, ai, KIND_RAMMER, plan ? plan->rammers : 1);
    add_drifters(run, ai, KIND_CIRCLER, 1);
    for (int rival = 0; rival < (plan ? COURIER_RIVALS : 1); rival++)
        add_rival(run, ai, KIND_RACER + rival);
}
