#include "world/hook_shot.h"

#include "world/blows.h"
#include "world/chain_path.h"
#include "world/rulebook.h"
#include "world/rules.h"

static void go_on(World *world, ActorId id, Activity activity, Tick ticks)
{
    world->actors[id].activity = activity;
    world_wake_in(world, id, ticks);
}

static void stow(World *world, ActorId id)
{
    world->actors[id].chain = 0;
    go_on(world, id, ACTIVITY_FREE, HOOK_RECOVER_TICKS);
}

void hook_shot_begin(World *world, ActorId id)
{
    world->actors[id].chain = 0;
    world_emit(world, (Event){.type = EVENT_HOOK_FIRED, .actor = id, .at = world->actors[id].at});
    /* Due in this very tick: the first tile is covered as the key goes down. */
    go_on(world, id, ACTIVITY_FIRING, 0);
}

static ChainLink head_of(const World *world, const Actor *actor)
{
    return chain_link(&world->grid, actor->at, actor->facing, actor->chain);
}

/* The rulebook is asked afresh at each tile, since others move while the hook flies. */
static Outcome outcome_from_here(const World *world, ActorId id)
{
    const Actor *actor = &world->actors[id];
    const Intent onward = {INTENT_SHOT, actor->facing, max_int(0, actor->chain - 1)};
    const Outcome ahead = rulebook_try(world, id, onward);
    if (ahead.distance == actor->chain || actor->chain < 2)
        return ahead;
    /* An enemy may have stepped past the head since it last moved. */
    const Outcome behind =
        rulebook_try(world, id, (Intent){INTENT_SHOT, actor->facing, actor->chain - 2});
    const bool has_passed =
        behind.type == OUTCOME_HITS_ENEMY && behind.distance < actor->chain &&
        point_equal(world->actors[behind.actor].came_from, head_of(world, actor).at);
    return has_passed ? behind : ahead;
}

/* A companion who only keeps up costs her hero nothing. */
static void count_shot(World *world, ActorId id, const Outcome *shot)
{
    if (!outcome_counts(shot) ||
        (id == COMPANION && !world->grid.is_for_two && shot->type == OUTCOME_BITES))
        return;
    world->shots++;
    world->changed_at = world->tick;
    world_announce(world, EVENT_SHOT_COUNTED, id);
}

static void fly(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    const Outcome shot = outcome_from_here(world, id);
    if (shot.distance > ++actor->chain) {
        const Point head = head_of(world, actor).at;
        if (tile_kinds[grid_tile(&world->grid, head)].hook == HOOK_TURNS)
            world_emit(world, (Event){.type = EVENT_MIRRORED, .actor = id, .at = head});
        go_on(world, id, ACTIVITY_FIRING, HOOK_FLIGHT_TICKS);
        return;
    }
    actor->chain = shot.distance;
    count_shot(world, id, &shot);
    blows_hook_stops(world, id, &shot);
    if (shot.type == OUTCOME_SWAPS)
        stow(world, id);
    else if (shot.type == OUTCOME_DRAGS)
        go_on(world, id, ACTIVITY_DRAGGING, HOOK_BITE_TICKS);
    else
        go_on(world, id, shot.type == OUTCOME_BITES ? ACTIVITY_BITING : ACTIVITY_RETRACTING,
              HOOK_BITE_TICKS);
}

static void drag(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (--actor->chain > 1) {
        go_on(world, id, ACTIVITY_DRAGGING, HOOK_DRAG_TICKS);
        return;
    }
    const Point front = point_next(actor->at, actor->facing);
    const Square square = grid_square(&world->grid, front);
    if (square.tile == TILE_SUNK_CRATE || square.under == TILE_PLATE)
        world_emit(world, (Event){.type = square.under ? EVENT_PLATE : EVENT_CRATE_SUNK,
                                  .actor = id,
                                  .at = front});
    stow(world, id);
}

static void retract(World *world, ActorId id)
{
    if (--world->actors[id].chain > 0)
        go_on(world, id, ACTIVITY_RETRACTING, HOOK_RETRACT_TICKS);
    else
        stow(world, id);
}

void hook_shot_pull(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (actor->chain == 1) {
        stow(world, id);
        return;
    }
    const ChainLink next = chain_link(&world->grid, actor->at, actor->facing, 1);
    world_move(world, id, next.at);
    actor->facing = next.heading;
    if (--actor->chain > 1) {
        go_on(world, id, ACTIVITY_PULLED, HOOK_PULL_TICKS);
        return;
    }
    stow(world, id);
    world_emit(world, (Event){.type = EVENT_LANDED, .actor = id, .at = actor->at});
}

void hook_shot_advance(World *world, ActorId id)
{
    if (world->actors[id].activity == ACTIVITY_FIRING)
        fly(world, id);
    else if (world->actors[id].activity == ACTIVITY_DRAGGING)
        drag(world, id);
    else
        retract(world, id);
}
