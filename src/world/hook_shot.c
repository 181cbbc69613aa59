#include "world/hook_shot.h"

#include "world/collision.h"
#include "world/hook.h"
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

static void fly(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    /* An enemy may have stepped onto the head, and past it, since it last moved. */
    Catch catch = {.type = CATCH_NOTHING};
    if (actor->chain > 0)
        catch = hook_meets(world, id, actor->at, actor->facing, actor->chain);
    if (catch.type == CATCH_NOTHING && actor->chain > 1) {
        const Catch behind = hook_meets(world, id, actor->at, actor->facing, actor->chain - 1);
        if (behind.type == CATCH_ENEMY &&
            point_equal(world->actors[behind.actor].came_from, catch.at))
            catch = behind;
    }
    if (catch.type == CATCH_NOTHING)
        catch = hook_meets(world, id, actor->at, actor->facing, actor->chain + 1);
    actor->chain = catch.distance;

    if (catch.type == CATCH_NOTHING && actor->chain < HOOK_RANGE) {
        go_on(world, id, ACTIVITY_FIRING, HOOK_FLIGHT_TICKS);
        return;
    }
    collision_hook_catch(world, id, &catch);
    go_on(world, id, catch.type == CATCH_ANCHOR ? ACTIVITY_BITING : ACTIVITY_RETRACTING,
          HOOK_BITE_TICKS);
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
    world_move(world, id, point_next(actor->at, actor->facing));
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
    else
        retract(world, id);
}
