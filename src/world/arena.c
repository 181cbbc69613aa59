#include "world/arena.h"

#include "world/hazards.h"
#include "world/rules.h"

static int stage_wanted(const World *world)
{
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].is_boss)
            return world->actors[id].phase;
    return 0;
}

Tile arena_tile_to_come(const World *world, const Shift *shift)
{
    const Square next = {.tile = shift->tiles[world->stage]};
    return (Tile)square_changed(next, 0, world->grid.mechanisms).tile;
}

static bool has_lost_every_post(const World *world)
{
    const Grid *grid = &world->grid;
    bool has_lost_one = false;
    for (const Shift *shift = grid->shifts; shift < grid->shifts + grid->shift_count; shift++) {
        if (grid->squares[shift->index].tile == TILE_POST)
            return false;
        has_lost_one |= arena_tile_to_come(world, shift) == TILE_POST;
    }
    return has_lost_one;
}

/* A chain must not find another way from the one it went out by. */
static bool has_chain_out(const World *world)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present && world->actors[id].chain > 0)
            return true;
    return false;
}

/* Nobody is walled in, and a boss does not fall into his own trap. */
static void make_way(World *world)
{
    const Grid *grid = &world->grid;
    for (ActorId id = world_next_present(world, 0); id != NO_ACTOR;
         id = world_next_present(world, id + 1)) {
        const Actor *actor = &world->actors[id];
        const bool is_walled_in = grid_footing(grid, actor->at) == FOOTING_BLOCKED &&
                                  !tile_is_movable(grid_tile(grid, actor->at));
        if (is_walled_in && actor_in_party(id))
            world_place(world, id, grid_nearest_firm(grid, actor->at));
        else if (is_walled_in ||
                 (actor->is_boss && !actor->flies && !grid_is_firm(grid, actor->at)))
            world_move(world, id, grid_nearest_firm(grid, actor->at));
    }
    hazards_sink(world);
}

/* On the nearest floor that nobody stands on, for a boss may need it. */
static void save_piece(World *world, Point from, Tile piece)
{
    Grid *grid = &world->grid;
    int best = -1;
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_FLOOR && !grid->squares[i].item &&
            world_first_at(world, grid_point(grid, i)) == NO_ACTOR &&
            (best < 0 ||
             point_steps(grid_point(grid, i), from) < point_steps(grid_point(grid, best), from)))
            best = i;
    if (best >= 0)
        grid->squares[best] = square_with_piece(grid->squares[best], piece);
}

static void shift_tiles(World *world)
{
    Grid *grid = &world->grid;
    Tile pieces[MAX_SHIFTS] = {TILE_VOID};
    for (const Shift *shift = grid->shifts; shift < grid->shifts + grid->shift_count; shift++) {
        const Tile tile = arena_tile_to_come(world, shift);
        const Square before = grid->squares[shift->index];
        if (tile == square_bare(before).tile)
            continue;
        if (tile_is_movable((Tile)before.tile))
            pieces[shift - grid->shifts] = (Tile)before.tile;
        grid->squares[shift->index] = (Square){.tile = (uint8_t)tile};
        world_emit(world, (Event){.type = EVENT_SHIFTED,
                                  .actor = world_lead(world),
                                  .at = grid_point(grid, shift->index)});
    }
    for (int i = 0; i < grid->shift_count; i++)
        if (pieces[i])
            save_piece(world, grid_point(grid, grid->shifts[i].index), pieces[i]);
    grid->version++;
    world->shifts_at = 0;
    make_way(world);
}

void arena_settle(World *world)
{
    if (!grid_is_arena(&world->grid))
        return;
    const int stage = stage_wanted(world);
    if (stage != world->stage || (!world->shifts_at && has_lost_every_post(world))) {
        world->stage = stage;
        world->shifts_at = world->tick + TREMOR_TICKS;
        world_announce(world, EVENT_TREMOR, world_lead(world));
    }
    if (world->shifts_at && world->tick >= world->shifts_at && !has_chain_out(world))
        shift_tiles(world);
}

void arena_wreck(World *world, ActorId boss, Point at)
{
    Grid *grid = &world->grid;
    if (grid_tile(grid, at) != TILE_POST || !grid_shift_at(grid, grid_index(grid, at)))
        return;
    world_queue_square(world, at, (Square){.tile = TILE_FLOOR});
    world_emit(
        world,
        (Event){.type = EVENT_ANCHOR_WRECKED, .actor = world_lead(world), .other = boss, .at = at});
}
