#include "modes/cave_in/blocks.h"

#include "modes/cave_in/cave_in.h"
#include "world/collision.h"
#include "world/momentum.h"

enum { LOOSE_TICKS = 22, HEADROOM = 2 };

bool block_is_at(const World *world, Point at)
{
    const ActorId id = world_find_at(world, at, LAYER_MISSILE);
    return !grid_is_firm(&world->grid, at) ||
           (id != NO_ACTOR && world->actors[id].state == STATE_CHARGE);
}

int blocks_surface(const World *world, int column)
{
    int row = -1;
    while (grid_is_firm(&world->grid, (Point){column, row + 1}))
        row++;
    return row;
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

void blocks_announce(Run *run, const AiContext *ai, int column, bool is_stone, Tick warning)
{
    const Point top = {column, 0};
    if (blocks_surface(&run->world, column) >= HEADROOM &&
        world_find_at(&run->world, top, LAYER_MISSILE) == NO_ACTOR)
        set_loose(&run->world, ai, top, is_stone, STATE_AIM, warning);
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

void blocks_crumble(World *world)
{
    Grid *grid = &world->grid;
    for (int x = 0; x < grid->width; x++) {
        Point at = {x, grid->height - 2};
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
static void respawn(World *world)
{
    Actor *hero = &world->actors[FIRST_PLAYER];
    Point best = hero->at;
    int least = INT32_MAX;
    for (int x = 0; x < world->grid.width; x++) {
        const Point at = {x, blocks_surface(world, x)};
        int cost = abs(x - hero->at.x) + (at.y < hero->at.y ? 8 : 2) * abs(at.y - hero->at.y);
        for (int y = 0; y <= at.y; y++)
            cost += world_find_at(world, (Point){x, y}, LAYER_MISSILE) != NO_ACTOR ? 1000 : 0;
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
            respawn(world);
        }
    } else if (!grid_is_firm(&world->grid, below)) {
        grid_edit(&world->grid, block->at)->tile =
            ai_is(ai, block, KIND_STONE) ? TILE_ROCK : TILE_DIRT;
        world_emit(world, (Event){.type = EVENT_THUD, .actor = id, .at = block->at});
    } else {
        const bool must_wait = block_is_at(world, below);
        if (!must_wait)
            world_move(world, id, below);
        world_wake_in(world, id, must_wait ? 1 : blocks_fall_ticks(run));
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
