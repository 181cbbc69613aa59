#include "modes/cave_in/storeys.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/powers.h"
#include "world/momentum.h"

enum {
    ZONE = 8, /* columns for one way */
    HOLE =
        3, /* from the left of its zone: the same for all, so that none is built over another's */
    CHIMNEY_CLEARANCE = 2,
    LOW_RING = 5,
    HIGH_RING = STOREY_ROWS - 1,
    WIDE_CHIMNEYS_FROM = 3, /* the shaft */
    CHUTE_TICKS = 130,
    CHUTE_WARNING_TICKS = 48,
    CHIMNEY_TICKS = 75,
    CHIMNEY_WARNING_TICKS = 30,
    CHIMNEY_REACH = 7,
    CHUTE_REACH = 3, /* it is fed only while the hero is this near */
    STOREY_SCORE = 50,
};

int storeys_in_shaft(int shaft)
{
    return min_int(6 + shaft, MOST_STOREYS);
}

static bool is_in_use(const Storey *storey, int column)
{
    for (int i = 0; i < storey->count; i++)
        if (storey->ways[i].column == column)
            return true;
    return false;
}

/* Not above a way from below where that can be helped, so that each storey has to be crossed. */
static int free_column(const Storey *storey, const Storey *below, int width, Rng *rng)
{
    const int zones = max_int(1, width / ZONE);
    const int first = rng_below(rng, zones);
    for (int i = 0; i < zones; i++) {
        const int column = 1 + (first + i) % zones * width / zones + HOLE;
        if (!is_in_use(storey, column) && !is_in_use(below, column))
            return column;
    }
    return 0;
}

/* `index` is from 0, at the bottom. The first shaft shows each way alone before it gives a choice.
 */
static Storey plan(const Run *run, int index)
{
    const int shaft = run->state.cave_in.shaft;
    const int width = clamp_int(run->setup.width, NARROWEST_ROOM, WIDEST_ROOM);
    Rng rng = rng_stream(run->setup.seed * 1000 + (uint64_t)shaft, STREAM_LAND);
    Storey below = {0};
    WayType last = (WayType)rng_below(&rng, WAY_TYPE_COUNT);
    for (int number = 0; number <= index; number++) {
        const bool teaches = shaft == 1 && number < WAY_TYPE_COUNT;
        Storey storey = {0};
        const int wanted = !teaches && rng_percent(&rng, 60) ? MOST_WAYS : 1;
        for (int column; storey.count < wanted; storey.count++) {
            column = free_column(&storey, &below, width, &rng);
            if (!column && storey.count > 0)
                break;
            column = column ? column : below.ways[0].column;
            last = teaches ? (WayType)number
                           : (WayType)((last + 1 + (unsigned)rng_below(&rng, WAY_TYPE_COUNT - 1)) %
                                       WAY_TYPE_COUNT);
            const int ring_side = rng_percent(&rng, 50) ? -HOLE : ZONE - 1 - HOLE;
            storey.ways[storey.count] =
                (Way){last, column, column + (last == WAY_RINGS) * ring_side,
                      teaches ? 0 : (ring_side > 0) - (ring_side < 0)};
        }
        storey.spare = free_column(&storey, &below, width, &rng);
        below = storey;
    }
    return below;
}

Storey storeys_current(const Run *run)
{
    const int floor = run->state.cave_in.floor;
    const bool has_roof = floor > STOREY_ROWS;
    return has_roof ? plan(run, clamp_int((run->world.grid.height - 1 - floor) / STOREY_ROWS, 0,
                                          MOST_STOREYS))
                    : (Storey){0};
}

static void build_chimney(Map *map, Way way, int floor, bool is_wide)
{
    const bool is_plugged = way.type == WAY_PLUG;
    const int left = way.column - 1 - (is_wide && !is_plugged);
    const int right = way.column + 2;
    for (int up = 1; up < STOREY_ROWS; up++) {
        const Tile foot = is_plugged ? TILE_DIRT : TILE_FLOOR;
        map_put(map, (Point){left, floor - up}, up > CHIMNEY_CLEARANCE ? TILE_WALL : foot);
        map_put(map, (Point){right, floor - up}, up > CHIMNEY_CLEARANCE ? TILE_WALL : foot);
    }
    for (int x = left + 1; x < right; x++)
        map_put(map, (Point){x, floor - STOREY_ROWS}, is_plugged ? TILE_DIRT : TILE_FLOOR);
    if (is_plugged && way.hard_side)
        map_put(map, (Point){way.column + (way.hard_side > 0), floor - STOREY_ROWS}, TILE_ROCK);
}

/* A hood of rock with dirt for sides: whoever comes up into it must punch their way out. */
static void build_pit(Map *map, int column, int floor)
{
    for (int side = -1; side <= 1; side++) {
        map_put(map, (Point){column + side, floor - 3}, TILE_WALL);
        for (int up = 1; up <= 2 && side; up++)
            map_put(map, (Point){column + side, floor - up}, TILE_DIRT);
    }
}

static void build_storey(Run *run, int index)
{
    Map *map = &run->map;
    const Storey storey = plan(run, index);
    const Storey above = plan(run, index + 1);
    const int floor = map->grid.height - 1 - index * STOREY_ROWS;
    const bool is_last = floor - STOREY_ROWS == SHAFT_TOP_ROW + 1;
    for (int x = 1; x < map->grid.width - 1; x++)
        map_put(map, (Point){x, floor - STOREY_ROWS}, TILE_WALL);
    for (const Way *way = storey.ways; way < storey.ways + storey.count; way++) {
        map_put(map, (Point){way->column, floor - STOREY_ROWS}, TILE_FLOOR);
        if (way->type == WAY_CHIMNEY || way->type == WAY_PLUG)
            build_chimney(map, *way, floor, run->state.cave_in.shaft >= WIDE_CHIMNEYS_FROM);
        /* The shelf keeps the hook from going straight to the high ring. */
        if (way->type == WAY_RINGS)
            map_put(map, (Point){way->column, floor - HIGH_RING + 2}, TILE_SLICK_WALL);
        if (way->type == WAY_RINGS && !is_last && !is_in_use(&above, way->column))
            build_pit(map, way->column, floor - STOREY_ROWS);
    }
    for (int i = 0; i < 3 && storey.spare; i++)
        map_put(map, (Point){storey.spare + i - 1, floor - 1 - i % 2}, TILE_DIRT);
}

void storeys_make_map(Run *run)
{
    Map *map = &run->map;
    const int count = storeys_in_shaft(run->state.cave_in.shaft);
    const int width = clamp_int(run->setup.width, NARROWEST_ROOM, WIDEST_ROOM) + 2;
    const int height = SHAFT_TOP_ROW + 2 + count * STOREY_ROWS;
    map_clear(map, width, height, TILE_FLOOR);
    for (int i = 0; i < width * height; i++) {
        const Point at = grid_point(&map->grid, i);
        if (at.y == height - 1 || at.x % (width - 1) == 0)
            map_put(map, at, at.y == height - 1 ? TILE_WALL : TILE_SLICK_WALL);
    }
    for (int index = 0; index < count; index++)
        build_storey(run, index);
    const bool is_way_left = plan(run, 0).ways[0].column < width / 2;
    map->start_count = 1;
    map->starts[0] = (Point){is_way_left ? width - 2 : 1, height - 2};
}

void storeys_furnish(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    run->state.cave_in.floor = world->grid.height - 1;
    for (int index = 0, floor = world->grid.height - 1; floor > STOREY_ROWS;
         index++, floor -= STOREY_ROWS) {
        const Storey storey = plan(run, index);
        for (const Way *way = storey.ways; way < storey.ways + storey.count; way++) {
            if (way->type != WAY_RINGS)
                continue;
            world_spawn(world, run_new_actor(ai, KIND_RING, (Point){way->foot, floor - LOW_RING}));
            world_spawn(world,
                        run_new_actor(ai, KIND_RING, (Point){way->column, floor - HIGH_RING}));
        }
        const ModeKind power = powers_draw(&world->rng);
        if (storey.spare)
            world_spawn(world, momentum_afloat(
                                   run_new_actor(ai, power, (Point){storey.spare, floor - 1}), 0));
    }
}

static void shut_roof(Run *run)
{
    World *world = &run->world;
    CaveInState *state = &run->state.cave_in;
    state->floor -= STOREY_ROWS;
    for (Point at = {1, state->floor}; at.x < world->grid.width - 1; at.x++) {
        const ActorId block = world_find_at(world, at, LAYER_MISSILE);
        if (block != NO_ACTOR)
            world_remove(world, block);
        grid_edit(&world->grid, at)->tile = TILE_WALL;
    }
    world_award(world, (Event){.type = EVENT_CLIMBED,
                               .actor = FIRST_PLAYER,
                               .at = point_next(world->actors[FIRST_PLAYER].at, DIRECTION_DOWN),
                               .score = STOREY_SCORE});
}

/* Down one side and then the other, so that kicking straight up it is a gamble. None starts once
 * she is too near the top to do anything about it. */
static void feed_chimney(Run *run, const AiContext *ai, const Way *way)
{
    CaveInState *state = &run->state.cave_in;
    const Point hero = run->world.actors[FIRST_PLAYER].at;
    const int roof = state->floor - STOREY_ROWS;
    if (!way->hard_side || abs(hero.x - way->column) > CHIMNEY_REACH ||
        hero.y < roof + STOREY_ROWS - 3)
        return;
    const int side = run->world.tick / CHIMNEY_TICKS % 2;
    blocks_announce_at(run, ai, (Point){way->column + side, roof}, false, CHIMNEY_WARNING_TICKS);
}

static void feed_chute(Run *run, const AiContext *ai, const Way *way)
{
    CaveInState *state = &run->state.cave_in;
    const Actor *hero = &run->world.actors[FIRST_PLAYER];
    const bool is_under_way = hero->at.x == way->column && cave_in_part(hero)->airborne;
    if (run->world.tick < state->chute_due || abs(hero->at.x - way->column) > CHUTE_REACH ||
        is_under_way)
        return;
    blocks_announce_at(run, ai, (Point){way->column, state->floor - STOREY_ROWS}, false,
                       CHUTE_WARNING_TICKS);
    state->chute_due = run->world.tick + CHUTE_TICKS;
}

void storeys_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    CaveInState *state = &run->state.cave_in;
    const Point hero = world->actors[FIRST_PLAYER].at;
    if (state->floor > STOREY_ROWS && hero.y < state->floor - STOREY_ROWS)
        shut_roof(run);
    const Storey storey = storeys_current(run);
    for (const Way *way = storey.ways; way < storey.ways + storey.count; way++) {
        if (way->type == WAY_CHUTE)
            feed_chute(run, ai, way);
        else if (way->type == WAY_CHIMNEY && world->tick % CHIMNEY_TICKS == 0)
            feed_chimney(run, ai, way);
    }
}
