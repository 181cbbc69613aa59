#include "world/pieces.h"

#include "world/chain_path.h"

bool pieces_is_trodden(const World *world, Point at, ActorId except)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (id != except && world->actors[id].present &&
            point_equal(actor_weight_at(&world->actors[id]), at))
            return true;
    for (ActorId id = world_first_at(world, at); id != NO_ACTOR; id = world_next_at(world, id))
        if (!actor_in_party(id) && !world->actors[id].flies &&
            world->actors[id].layer != LAYER_MISSILE)
            return true;
    return false;
}

static bool is_pulled_to(const World *world, const Actor *actor, Point at)
{
    const bool is_pulled = actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED;
    return actor->present && is_pulled &&
           point_equal(chain_link(&world->grid, actor->at, actor->facing, actor->chain - 1).at, at);
}

static bool is_bound_for(const World *world, const Actor *actor, Point at)
{
    return actor->present &&
           (point_equal(actor->at, at) || point_equal(actor_weight_at(actor), at) ||
            is_pulled_to(world, actor, at));
}

/* In a room for one, the companion must not stand in the way of its solution. */
static bool steps_aside(const World *world, ActorId id)
{
    return id == COMPANION && !world_is_of_pair(world, id);
}

bool pieces_is_in_use(const World *world, Point at, ActorId except)
{
    for (ActorId id = world_first_at(world, at); id != NO_ACTOR; id = world_next_at(world, id))
        if (!actor_in_party(id))
            return true;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (id != except && !steps_aside(world, id) && is_bound_for(world, &world->actors[id], at))
            return true;
    return false;
}

static void report(World *world, EventType type, ActorId id, Point at)
{
    world_emit(world, (Event){.type = type, .actor = id, .at = at});
}

void pieces_move(World *world, const Change *change)
{
    Grid *grid = &world->grid;
    Actor *actor = &world->actors[change->actor];
    const Tile piece = (Tile)change->square.tile;
    const Point to = piece == TILE_CRATE ? point_next(actor->at, actor->facing) : actor->at;
    /* A bridge may have sunk under one whose hook was already on its way to the stone. */
    const bool is_falling = piece == TILE_SWAPSTONE && !grid_is_firm(grid, to);
    if (!actor->present || is_falling || grid_tile(grid, change->at) != piece ||
        tile_is_movable(grid_tile(grid, to)) || pieces_is_in_use(world, to, change->actor)) {
        if (actor->activity == ACTIVITY_DRAGGING)
            actor->activity = ACTIVITY_RETRACTING;
        return;
    }
    *grid_edit(grid, change->at) = square_bare(grid_square(grid, change->at));
    *grid_edit(grid, to) = square_with_piece(grid_square(grid, to), piece);
    grid->version++;
    if (piece == TILE_SWAPSTONE) {
        world_place(world, change->actor, change->at);
        report(world, EVENT_SWAPPED, change->actor, actor->at);
        report(world, EVENT_BLINK, change->actor, to);
    }
    if (is_bound_for(world, &world->actors[COMPANION], to))
        world_place(world, COMPANION, actor->at);
}

void pieces_report_losses(World *world)
{
    const Grid *grid = &world->grid;
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].under == TILE_BRIDGE)
            report(world, EVENT_PIECE_LOST, world_lead(world), grid_point(grid, i));
}

static bool plates_are_down(World *world)
{
    const Grid *grid = &world->grid;
    bool all = true;
    for (int i = 0; i < grid->plate_count; i++) {
        const Point at = grid_point(grid, grid->plates[i]);
        const bool is_trodden = pieces_is_trodden(world, at, NO_ACTOR);
        const ActorId first = world_first_at(world, at);
        if (is_trodden && first != NO_ACTOR && world->actors[first].moved_at == world->tick)
            report(world, EVENT_PLATE, first, at);
        all &= is_trodden || tile_is_movable(grid_tile(grid, at));
    }
    return all;
}

void pieces_settle_gates(World *world)
{
    Grid *grid = &world->grid;
    const bool are_down = plates_are_down(world);
    for (int i = 0; i < grid->gate_count; i++) {
        Square *square = &grid->squares[grid->gates[i]];
        const Point at = grid_point(grid, grid->gates[i]);
        const bool is_open = are_down || world_first_at(world, at) != NO_ACTOR ||
                             pieces_is_trodden(world, at, NO_ACTOR);
        if (square->tile != (is_open ? TILE_GATE : TILE_OPEN_GATE))
            continue;
        square->tile = is_open ? TILE_OPEN_GATE : TILE_GATE;
        grid->version++;
        report(world, is_open ? EVENT_GATE_OPENED : EVENT_GATE_SHUT, world_lead(world), at);
    }
}
