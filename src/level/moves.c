#include "level/moves.h"

#include "world/collision.h"
#include "world/hook.h"
#include "world/rules.h"

int moves_from(const Grid *grid, Point from, Move moves[MAX_MOVES])
{
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        const Point next = point_next(from, direction);
        if (grid_is_firm(grid, next))
            moves[count++] = (Move){MOVE_STEP, direction, from, next};
        const Catch catch = hook_aim_bare(grid, from, direction);
        if (catch.type == CATCH_ANCHOR && catch.distance > 2 && grid_is_firm(grid, catch.landing))
            moves[count++] = (Move){MOVE_PULL, direction, from, catch.landing};
    }
    return count;
}

Tick move_duration(const Move *move)
{
    if (move->type == MOVE_STEP)
        return STEP_TICKS;
    const int tiles = point_steps(move->from, move->to);
    return tiles * (HOOK_FLIGHT_TICKS + HOOK_PULL_TICKS) + HOOK_BITE_TICKS + HOOK_RECOVER_TICKS;
}

Command move_command(const World *world, ActorId id, const Move *move)
{
    const Actor *actor = &world->actors[id];
    const bool needs_hook = move->type != MOVE_STEP ||
                            collision_threatens(world, id, point_next(actor->at, move->direction));
    if (needs_hook && actor->facing == move->direction)
        return command_fire();
    return command_step(move->direction);
}
