#include "modes/cave_in/blocks.h"

#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/storeys.h"
#include "world/collision.h"
#include "world/momentum.h"

enum { LOOSE_TICKS = 22, HEADROOM = 2, CHUTE_FALL_TICKS = 9 };

bool block_is_at(const World *world, Point at)
{
    const ActorId id = world_find_at(world, at, LAYER_MISSILE);
    return !grid_is_firm(&world->grid, at) ||
           (id != NO_ACTOR && world->actors[id].state == STATE_CHARGE);
}

bool block_grips(const Run *run, Point at)
{
    return block_rests_at(&run->world, at) ||
           (cave_in_has_storeys(run) && grid_tile(&run->world.grid, at) == TILE_WALL);
}

int blocks_top_row(const Run *run)
{
    return max_int(0, run->state.cave_in.floor - STOREY_ROWS + 1);
}

int blocks_bottom_row(const Run *run)
{
    return (cave_in_has_storeys(run) ? run->state.cave_in.floor : run->world.grid.height - 1) - 1;
}

int blocks_landing(const World *world, Point from)
{
    while (grid_is_firm(&world->grid, point_next(from, DIRECTION_DOWN)))
        from.y++;
    return from.y;
}

int blocks_surface(const Run *run, int column)
{
    const Point top = {column, blocks_top_row(run)};
    return grid_is_firm(&run->world.grid, top) ? blocks_landing(&run->world, top) : -1;
}

ActorId blocks_overhead(const World *world, Point at)
{
    for (; grid_is_firm(&world->grid, at); at.y--)
        if (world_find_at(world, at, LAYER_MISSILE) != NO_ACTOR)
            return world_find_at(world, at, LAYER_MISSILE);
    return NO_ACTOR;
}

Tick blocks_fall_ticks(const Run *run)
{
    static const Tick slack[DIFFICULTY_COUNT] = {2, 0, -1};
    return max_int(2, 6 - run->state.cave_in.shaft / 2 + slack[run->setup.difficulty]);
}

/* At once, since a wave may be more than the queue of arrivals holds. */
static void set_loose(World *world, const AiContext *ai, Point at, bool is_stone, State state,
                      Tick delay)
{
    Actor block = run_new_actor(ai, is_stone ? KIND_STONE : KIND_DIRT, at);
    block.state = state;
    cave_in_part(&block)->has_fallen = state == STATE_CHARGE;
    const ActorId id = world_spawn(world, block);
    if (id != NO_ACTOR)
        world_wake_in(world, id, delay);
}

void blocks_announce_at(Run *run, const AiContext *ai, Point at, bool is_stone, Tick warning)
{
    World *world = &run->world;
    if (grid_is_firm(&world->grid, at) &&
        blocks_landing(world, at) >= blocks_top_row(run) + HEADROOM &&
        world_find_at(world, at, LAYER_MISSILE) == NO_ACTOR)
        set_loose(world, ai, at, is_stone, STATE_AIM, warning);
}

void blocks_announce(Run *run, const AiContext *ai, int column, bool is_stone, Tick warning)
{
    /* Only from under a roof: one who is half-way up a chimney has nowhere to run. */
    const Point top = {column, blocks_top_row(run)};
    if (top.y == 0 || grid_tile(&run->world.grid, point_next(top, DIRECTION_UP)) == TILE_WALL)
        blocks_announce_at(run, ai, top, is_stone, warning);
}

void blocks_settle(World *world, const AiContext *ai, ActorId id)
{
    const Actor *block = &world->actors[id];
    grid_edit(&world->grid, block->at)->tile = ai_is(ai, block, KIND_STONE) ? TILE_ROCK : TILE_DIRT;
}

static Tile lift(World *world, Point at)
{
    const Tile tile = grid_tile(&world->grid, at);
    grid_edit(&world->grid, at)->tile = TILE_FLOOR;
    return tile;
}

void blocks_break(Run *run, const AiContext *ai, Point at)
{
    World *world = &run->world;
    lift(world, at);
    run->state.cave_in.broken++;
    world_emit(world, (Event){.type = EVENT_BLOCK_BROKEN, .actor = FIRST_PLAYER, .at = at});
    /* A lid comes out whole. */
    for (int side = -1; side <= 1 && at.y == blocks_top_row(run) - 1; side += 2)
        if (block_rests_at(world, (Point){at.x + side, at.y}))
            lift(world, (Point){at.x + side, at.y});
    for (at.y--; block_rests_at(world, at); at.y--)
        set_loose(world, ai, at, lift(world, at) == TILE_ROCK, STATE_CHARGE, LOOSE_TICKS);
}

bool blocks_push(Run *run, const AiContext *ai, Point at, Direction direction)
{
    World *world = &run->world;
    if (!block_rests_at(world, at) || block_is_at(world, point_next(at, DIRECTION_UP)) ||
        block_is_at(world, point_next(at, direction)))
        return false;
    set_loose(world, ai, point_next(at, direction), lift(world, at) == TILE_ROCK, STATE_CHARGE, 1);
    return true;
}

void blocks_crumble(Run *run)
{
    World *world = &run->world;
    Grid *grid = &world->grid;
    for (int x = 0; x < grid->width; x++) {
        Point at = {x, blocks_bottom_row(run)};
        if (!block_rests_at(world, at))
            continue;
        if (x % 3 == 0)
            world_emit(world, (Event){.type = EVENT_BLOCK_BROKEN, .actor = FIRST_PLAYER, .at = at});
        for (; block_rests_at(world, point_next(at, DIRECTION_UP)); at.y--)
            *grid_edit(grid, at) = grid_square(grid, point_next(at, DIRECTION_UP));
        lift(world, at);
    }
    world_emit(world, (Event){.type = EVENT_CRUMBLED,
                              .actor = FIRST_PLAYER,
                              .at = world->actors[FIRST_PLAYER].at});
}

/* The nearest place to stand with nothing on its way down, and no higher if there is one. */
static void respawn(Run *run)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    Point best = hero->at;
    int least = INT32_MAX;
    for (int x = 0; x < world->grid.width; x++) {
        const Point at = {x, blocks_surface(run, x)};
        int cost = abs(x - hero->at.x) + (at.y < hero->at.y ? 8 : 2) * abs(at.y - hero->at.y);
        cost += blocks_overhead(world, at) != NO_ACTOR ? 1000 : 0;
        if (at.y > SHAFT_TOP_ROW && cost < least) {
            least = cost;
            best = at;
        }
    }
    momentum_place(world, FIRST_PLAYER, vector_of(best));
    hero->body.velocity = (Vector){0, 0};
    hero->activity = ACTIVITY_FREE;
    hero->chain = cave_in_part(hero)->lean = 0;
    hero->facing = direction_is_sideways(hero->facing) ? hero->facing : DIRECTION_RIGHT;
    world_emit(world, (Event){.type = EVENT_BLINK, .actor = FIRST_PLAYER, .at = best});
}

bool blocks_is_under_hole(const Run *run, int column)
{
    const int top = blocks_top_row(run);
    return top > 0 && grid_is_firm(&run->world.grid, (Point){column, top - 1});
}

/* One from a hole must be slow enough to hook in any shaft. */
static Tick fall_ticks_in(const Run *run, int column)
{
    return blocks_is_under_hole(run, column) ? CHUTE_FALL_TICKS : blocks_fall_ticks(run);
}

static void fall(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *block = &world->actors[id];
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Point below = point_next(block->at, DIRECTION_DOWN);
    block->state = STATE_CHARGE;
    if (hero->present && (point_equal(hero->at, below) || point_equal(hero->at, block->at))) {
        world_emit(world,
                   (Event){.type = EVENT_BLOCK_BROKEN, .actor = FIRST_PLAYER, .at = block->at});
        if (world->tick >= hero->safe_until) {
            collision_hurt(
                world,
                (Event){.type = EVENT_STRUCK, .actor = FIRST_PLAYER, .other = id, .at = hero->at});
            respawn(run);
        }
    } else if (!grid_is_firm(&world->grid, below) && blocks_is_under_hole(run, below.x)) {
        /* Or those that were missed would bury the way up. */
        world_emit(world, (Event){.type = EVENT_BLOCK_BROKEN, .actor = id, .at = block->at});
    } else if (!grid_is_firm(&world->grid, below)) {
        blocks_settle(world, ai, id);
        world_emit(world, (Event){.type = EVENT_THUD, .actor = id, .at = block->at});
    } else {
        const bool must_wait = block_is_at(world, below);
        if (!must_wait)
            world_move(world, id, below);
        world_wake_in(world, id, must_wait ? 1 : fall_ticks_in(run, below.x));
        return;
    }
    run->state.cave_in.fallen += !cave_in_part(block)->has_fallen;
    world_queue_removal(world, id);
}

void blocks_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    for (ActorId id = world_next_due(world, PARTY_SIZE); id != NO_ACTOR;
         id = world_next_due(world, id + 1))
        if (world->actors[id].layer == LAYER_MISSILE)
            fall(run, ai, id);
}
