#include "modes/wilds/lamp.h"

#include <string.h>

#include "modes/wilds/biomes.h"
#include "world/rules.h"
#include "world/sight.h"

enum {
    OIL_SECONDS = 170,
    LEAST_RADIUS = 3,
    GUTTERING_TILES = 3,
    GLOW_RADIUS = 12,     /* from which lava and torches can be seen */
    DAYLIGHT_RADIUS = 11, /* at which a creature is made out above ground */
    SNUFFER_TILES = 12,
    QUICKENING_TICKS = 20, /* for each percent that the Snuffer gains */
    MOST_HASTE = 300,
};

Tick lamp_ticks_left(const Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    return wilds->oil
               ? wilds->oil + goods_boons(wilds).oil_seconds * TICKS_PER_SECOND - run->world.tick
               : TICK_NEVER;
}

static int radius_of(const Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    const Tick low = GUTTERING_TICKS - clamp_int(lamp_ticks_left(run), 0, GUTTERING_TICKS);
    return max_int(LEAST_RADIUS, biome_of(wilds)->sight + goods_boons(wilds).sight -
                                     GUTTERING_TILES * low / GUTTERING_TICKS);
}

static bool is_lit(const Grid *grid, Point at)
{
    for (int i = 0; i < 9; i++) {
        const Tile tile = grid_tile(grid, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
        if (tile == TILE_LAVA || tile == TILE_TORCH)
            return true;
    }
    return false;
}

/* However dim the lamp, a hero sees as far as the hook would fly. */
static bool shows_from(const Grid *grid, Point eye, int radius, Point at)
{
    const bool is_in_line = (eye.x == at.x || eye.y == at.y) && point_steps(eye, at) <= HOOK_RANGE;
    return (is_in_line || point_within(eye, at, radius) ||
            (point_within(eye, at, GLOW_RADIUS) && is_lit(grid, at))) &&
           sight_is_clear(grid, eye, at);
}

bool lamp_shows(const Run *run, Point at)
{
    if (!run->state.wilds.is_dark)
        return true;
    FOR_EACH_HERO (id, &run->world)
        if (point_within(run->world.actors[id].at, at, GLOW_RADIUS) &&
            shows_from(&run->world.grid, run->world.actors[id].at, radius_of(run), at))
            return true;
    return false;
}

static bool is_on_floor_plan(Point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < FLOOR_MOST_WIDTH && at.y < FLOOR_MOST_HEIGHT;
}

bool lamp_has_shown(const WildsState *wilds, Point at)
{
    return !wilds->is_dark || (is_on_floor_plan(at) && wilds->seen[at.y] >> at.x & 1);
}

bool lamp_reveals(const Run *run, const Actor *creature)
{
    const World *world = &run->world;
    const bool is_disguised = actor_is(creature, TRAIT_DISGUISED) &&
                              creature->state == STATE_WAIT &&
                              !goods_holds(&run->state.wilds, RELIC_EYE);
    const Point hero = world->actors[world_nearest_hero(world, creature->at)].at;
    return !is_disguised &&
           point_within(hero, creature->at,
                        run->state.wilds.is_dark ? GLOW_RADIUS : DAYLIGHT_RADIUS) &&
           lamp_shows(run, creature->at);
}

/* With the walls round it, which a line of sight tends to miss. */
static void remember(Run *run, Point at)
{
    for (int i = 0; i < 9; i++) {
        const Point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        if (is_on_floor_plan(near) &&
            (point_equal(near, at) || tile_kinds[grid_tile(&run->world.grid, near)].is_wall))
            run->state.wilds.seen[near.y] |= UINT64_C(1) << near.x;
    }
}

static void look_round(Run *run, Point eye)
{
    const Grid *grid = &run->world.grid;
    const int radius = radius_of(run);
    for (Point at = {0, eye.y - GLOW_RADIUS}; at.y <= eye.y + GLOW_RADIUS; at.y++)
        for (at.x = eye.x - GLOW_RADIUS; at.x <= eye.x + GLOW_RADIUS; at.x++)
            if (!lamp_has_shown(&run->state.wilds, at) &&
                !tile_kinds[grid_tile(grid, at)].is_wall && shows_from(grid, eye, radius, at))
                remember(run, at);
}

/* Whatever lies behind a crack is on no chart. */
void lamp_chart(Run *run)
{
    const Grid *grid = &run->world.grid;
    Point *queue = allocate((size_t)grid_area(grid), sizeof(Point));
    bool *is_queued = allocate((size_t)grid_area(grid), sizeof(bool));
    int count = 1;
    queue[0] = run->map.starts[0];
    is_queued[grid_index(grid, queue[0])] = true;
    for (int i = 0; i < count; i++) {
        remember(run, queue[i]);
        FOR_EACH_DIRECTION (direction) {
            const Point next = point_next(queue[i], direction);
            if (tile_kinds[grid_tile(grid, next)].is_wall || is_queued[grid_index(grid, next)])
                continue;
            is_queued[grid_index(grid, next)] = true;
            queue[count++] = next;
        }
    }
    free(queue);
    free(is_queued);
}

void lamp_light(Run *run)
{
    WildsState *wilds = &run->state.wilds;
    memset(wilds->seen, 0, sizeof wilds->seen);
    wilds->is_dark = run->room_is_made && wilds->depth > 0 && !wilds->is_in_vault;
    wilds->oil = wilds->is_dark && run->world.bosses == 0 ? OIL_SECONDS * TICKS_PER_SECOND : 0;
    if (wilds->is_dark && goods_holds(wilds, RELIC_CHART))
        lamp_chart(run);
    FOR_EACH_HERO (id, &run->world)
        look_round(run, run->world.actors[id].at);
}

void lamp_refill(Run *run, const AiContext *ai, Tick ticks)
{
    if (!run->state.wilds.oil)
        return;
    run->state.wilds.oil += ticks - min_int(lamp_ticks_left(run), 0);
    FOR_EACH_CREATURE (id, &run->world)
        if (ai_is(ai, &run->world.actors[id], KIND_SNUFFER))
            world_queue_removal(&run->world, id);
}

/* From the side of the floor's middle, so that it is seen coming. */
static void call_snuffer(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const Point hero = world->actors[world_lead(world)].at;
    const Point middle = {world->grid.width / 2, world->grid.height / 2};
    const Point at = grid_clamp(&world->grid,
                                point_toward(hero, direction_between(hero, middle), SNUFFER_TILES));
    world_queue_arrival(world, run_new_actor(ai, KIND_SNUFFER, at), TICKS_PER_SECOND);
    world_announce(world, EVENT_LAMP_OUT, world_lead(world));
}

void lamp_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    FOR_EACH_HERO (id, world) {
        if (run->state.wilds.is_dark && world->actors[id].moved_at == world->tick)
            look_round(run, world->actors[id].at);
    }
    const Tick left = lamp_ticks_left(run);
    if (left == GUTTERING_TICKS)
        world_announce(world, EVENT_LAMP_LOW, world_lead(world));
    if (left > 0 || left % QUICKENING_TICKS != 0)
        return;
    const ActorId snuffer = ai_nearest(ai, world, KIND_SNUFFER, (Point){0, 0});
    if (snuffer == NO_ACTOR)
        call_snuffer(run, ai);
    else
        world->actors[snuffer].haste = min_int(-left / QUICKENING_TICKS, MOST_HASTE);
}
