#include "level/moves.h"

#include "world/collision.h"
#include "world/hook.h"
#include "world/rules.h"

Point moves_step_end(const Grid *grid, Point from, Direction direction)
{
    Point at = point_next(from, direction);
    if (!grid_is_firm(grid, at))
        return from;
    while (grid_slides_on(grid, at, direction))
        at = point_next(at, direction);
    return at;
}

/* Turning takes a step where there is room for one, which keeps the target in line; so shots are
 * counted from where there is none. The exception is a bridge the lever would sink: there the
 * shot is lined up by stepping back and coming again. */
static bool can_trigger_from(const Grid *grid, Point from, Direction direction, const Catch *catch)
{
    const Point ahead = point_next(from, direction);
    if (grid_tile(grid, catch->at) != TILE_LEVER)
        return !grid_is_firm(grid, ahead);
    if (grid_tile(grid, from) == TILE_BRIDGE)
        return false;
    const bool has_run_up = grid_tile(grid, from) == TILE_FLOOR &&
                            grid_tile(grid, point_toward(from, direction, -1)) == TILE_FLOOR;
    return !grid_is_firm(grid, ahead) || (grid_tile(grid, ahead) == TILE_BRIDGE && has_run_up);
}

int moves_from(const Grid *grid, Point from, Move moves[MAX_MOVES])
{
    const Spot here = {from, grid->mechanisms};
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        const Point end = moves_step_end(grid, from, direction);
        const bool on_ice = grid_tile(grid, point_next(from, direction)) == TILE_ICE ||
                            grid_tile(grid, from) == TILE_ICE;
        if (!point_equal(end, from))
            moves[count++] = (Move){on_ice ? MOVE_SLIDE : MOVE_STEP,
                                    direction,
                                    here,
                                    {end, grid_mechanisms_after(grid, end)}};
        const Catch catch = hook_aim_bare(grid, from, direction);
        if (catch.type == CATCH_ANCHOR && catch.distance > 2 && grid_is_firm(grid, catch.landing) &&
            !point_equal(catch.landing, end))
            moves[count++] = (Move){MOVE_PULL, direction, here, {catch.landing, grid->mechanisms}};
        if (catch.type == CATCH_TRIGGER && can_trigger_from(grid, from, direction, &catch))
            moves[count++] = (Move){
                MOVE_TRIGGER, direction, here, {from, grid_mechanisms_after(grid, catch.at)}};
    }
    return count;
}

Tick move_duration(const Move *move)
{
    if (move->type == MOVE_STEP || move->type == MOVE_SLIDE)
        return STEP_TICKS + (move_tiles(move) - 1) * SLIDE_TICKS;
    const int tiles = move->type == MOVE_PULL ? move_tiles(move) : HOOK_RANGE;
    return tiles * (HOOK_FLIGHT_TICKS + HOOK_PULL_TICKS) + HOOK_BITE_TICKS + HOOK_RECOVER_TICKS;
}

bool move_meets_vent(const Grid *grid, const Move *move)
{
    return grid_tile(grid, move->to.at) == TILE_VENT ||
           grid_tile(grid, moves_step_end(grid, move->from.at, move->direction)) == TILE_VENT;
}

Command move_command(const World *world, ActorId id, const Move *move)
{
    const Actor *actor = &world->actors[id];
    const Point ahead = point_next(actor->at, move->direction);
    const bool in_place = move->type != MOVE_TRIGGER || point_equal(actor->at, move->from.at);
    const bool needs_hook = (in_place && (move->type == MOVE_PULL || move->type == MOVE_TRIGGER)) ||
                            collision_threatens(world, id, ahead);
    if (needs_hook && actor->facing == move->direction)
        return command_fire();
    if (move->type != MOVE_TRIGGER || !in_place || !grid_is_firm(&world->grid, ahead))
        return command_step(move->direction);

    const Direction back = direction_opposite(move->direction);
    const bool blocked =
        actor->facing == back && collision_threatens(world, id, point_next(actor->at, back));
    return blocked ? command_fire() : command_step(back);
}
