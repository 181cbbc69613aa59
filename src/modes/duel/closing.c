#include "modes/duel/closing.h"

#include "modes/contest/rivalry.h"

/* Plates and gates are spared, since the room keeps a list of them; and so is the outer wall. */
static bool crumbles(const Grid *grid, Point at)
{
    const Tile tile = (Tile)square_bare(grid_square(grid, at)).tile;
    return at.x > 0 && at.y > 0 && at.x < grid->width - 1 && at.y < grid->height - 1 &&
           tile != TILE_VOID && tile != TILE_LAVA && tile != TILE_SLICK_WALL &&
           tile != TILE_PLATE && tile != TILE_GATE && tile != TILE_OPEN_GATE;
}

/* In half tiles, on an octagon, which is near enough a circle. */
static int from_middle(const Grid *grid, Point at)
{
    const int x = abs(2 * at.x - grid->width + 1);
    const int y = abs(2 * at.y - grid->height + 1);
    return max_int(x, y) + min_int(x, y) / 2;
}

void closing_begin(Run *run)
{
    const Grid *grid = &run->world.grid;
    int *far_edge = &run->state.duel.far_edge;
    *far_edge = 0;
    for (int i = 0; i < grid_area(grid); i++)
        if (grid_is_firm(grid, grid_point(grid, i)))
            *far_edge = max_int(*far_edge, from_middle(grid, grid_point(grid, i)));
}

/* On a whole second. */
static Tick falls_at(const Run *run, Point at)
{
    const int far_edge = max_int(run->state.duel.far_edge, 1);
    const int inward = max_int(far_edge - from_middle(&run->world.grid, at), 0);
    const Tick when = CLOSING_BEGINS + (CLOSING_ENDS - CLOSING_BEGINS) * inward / far_edge;
    return when - when % TICKS_PER_SECOND;
}

Tick closing_ticks_left(const Run *run, Point at)
{
    return crumbles(&run->world.grid, at) ? max_int(falls_at(run, at) - run->world.tick, 0)
                                          : TICK_NEVER;
}

void closing_crumble(World *world, Point at)
{
    if (!crumbles(&world->grid, at))
        return;
    *grid_edit(&world->grid, at) = (Square){.tile = TILE_LAVA};
    world->grid.version++;
    /* A player's map may be far too large to tell of every tile. */
    if (world->events.count < MAX_ACTORS / 16)
        world_emit(world, (Event){.type = EVENT_CRUMBLED, .actor = world_lead(world), .at = at});
}

void closing_tick(Run *run)
{
    World *world = &run->world;
    if (world->tick < CLOSING_BEGINS || world->tick % TICKS_PER_SECOND != 0)
        return;
    for (int i = 0; i < grid_area(&world->grid); i++)
        if (closing_ticks_left(run, grid_point(&world->grid, i)) == 0)
            closing_crumble(world, grid_point(&world->grid, i));
}
