#include "world/tick.h"

#include "world/arena.h"
#include "world/collision.h"
#include "world/hazards.h"
#include "world/pieces.h"
#include "world/vent.h"

void world_begin_tick(World *world)
{
    world->events.count = 0;
}

void world_end_tick(World *world)
{
    const MechanismState mechanisms = world->grid.mechanisms;
    const int bosses = world->bosses;
    world_apply_changes(world);
    if ((mechanisms ^ world->grid.mechanisms) & MECHANISM_LEVER)
        hazards_sink(world);
    collision_after_changes(world, bosses);
    arena_settle(world);
    pieces_settle_gates(world);
    for (ActorId id = world_next_due(world, 0); id != NO_ACTOR; id = world_next_due(world, id + 1))
        schedule_cancel(&world->schedule, id, world->tick);
    world->tick++;
}

Tick world_next_busy_tick(const World *world)
{
    Tick next =
        min_int(schedule_next_tick(&world->schedule, world->tick), hazards_next_tick(world));
    if (world->shifts_at)
        next = min_int(next, max_int(world->shifts_at, world->tick));
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *actor = &world->actors[id];
        if (actor->present && actor->safe_until >= world->tick)
            next = min_int(next, actor->safe_until);
        if (actor->present && actor->stunned_until >= world->tick)
            next = min_int(next, actor->stunned_until);
        if (actor->present && grid_tile(&world->grid, actor->at) == TILE_VENT)
            next = min_int(next, world->tick + vent_ticks_to_fire(world->tick));
        if (actor_is_grounded(actor) && !grid_is_firm(&world->grid, actor->at))
            next = world->tick;
    }
    return next;
}
