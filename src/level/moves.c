#include "level/moves.h"

#include "world/collision.h"
#include "world/rules.h"

static Tile tile_at(const Grid *grid, RoomState state, Point at)
{
    return (Tile)grid_square_in(grid, state.mechanisms, at).tile;
}

/* Turning takes a step where there is room for one, which keeps the target in line; so shots are
 * counted from where there is none. The exception is a bridge the lever would sink: there the
 * shot is lined up by stepping back and coming again. */
static bool can_line_up(const Grid *grid, RoomState from, Direction direction, const Outcome *step,
                        const Outcome *shot)
{
    if (step->type != OUTCOME_MOVES)
        return true;
    return grid_tile(grid, shot->target) == TILE_LEVER &&
           tile_at(grid, from, point_next(from.at, direction)) == TILE_BRIDGE &&
           tile_at(grid, from, from.at) == TILE_FLOOR &&
           tile_at(grid, from, point_toward(from.at, direction, -1)) == TILE_FLOOR;
}

static Move move_of(MoveType type, Direction direction, RoomState from, RoomState to)
{
    return (Move){.type = type, .direction = direction, .from = from, .to = to};
}

int moves_in(const Room *room, RoomState from, Move moves[MAX_MOVES])
{
    const Grid *grid = room->grid;
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        const Outcome step = rulebook_apply(room, from, (Intent){INTENT_STEP, direction, 0});
        if (step.type == OUTCOME_MOVES) {
            const bool on_ice = grid_tile(grid, point_next(from.at, direction)) == TILE_ICE ||
                                grid_tile(grid, from.at) == TILE_ICE;
            moves[count++] = move_of(on_ice ? MOVE_SLIDE : MOVE_STEP, direction, from, step.after);
        }
        const Outcome shot = rulebook_apply(room, from, (Intent){INTENT_SHOT, direction, 0});
        if (shot.falls)
            continue;
        if (shot.type == OUTCOME_BITES && shot.distance > 1 &&
            !point_equal(shot.after.at, step.after.at))
            moves[count++] = move_of(MOVE_PULL, direction, from, shot.after);
        if (shot.type == OUTCOME_TRIGGERS && can_line_up(grid, from, direction, &step, &shot))
            moves[count++] = move_of(MOVE_TRIGGER, direction, from, shot.after);
    }
    return count;
}

int moves_mishaps(const Grid *grid, RoomState from, Mishap mishaps[MAX_MOVES])
{
    const Room bare = {.grid = grid};
    const Room with_items = {.grid = grid, .keeps_items = true};
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        const Intent walk = {INTENT_STEP, direction, 0};
        const Outcome step = rulebook_apply(&bare, from, walk);
        if (step.distance > 1) {
            const RoomState stop = rulebook_apply(&with_items, from, walk).after;
            if (!room_state_equal(stop, step.after))
                mishaps[count++] = (Mishap){.to = stop};
        }
        const Outcome shot = rulebook_apply(&bare, from, (Intent){INTENT_SHOT, direction, 0});
        if (shot.type == OUTCOME_TRIGGERS &&
            (shot.falls || !can_line_up(grid, from, direction, &step, &shot)))
            mishaps[count++] = (Mishap){shot.after, shot.falls};
    }
    return count;
}

bool moves_may_have_mishaps(const Grid *grid)
{
    return grid->mechanisms_present || grid_count(grid, TILE_ICE) > 0;
}

Tick move_duration(const Move *move)
{
    if (!move_is_shot(move))
        return STEP_TICKS + (move_tiles(move) - 1) * SLIDE_TICKS;
    const int tiles = move->type == MOVE_PULL ? move_tiles(move) : HOOK_RANGE;
    return tiles * (HOOK_FLIGHT_TICKS + HOOK_PULL_TICKS) + HOOK_BITE_TICKS + HOOK_RECOVER_TICKS;
}

bool move_meets_vent(const Grid *grid, const Move *move)
{
    return grid_tile(grid, move->to.at) == TILE_VENT ||
           grid_tile(grid, rulebook_bare_step(grid, move->from.at, move->direction).after.at) ==
               TILE_VENT;
}

Command move_command(const World *world, ActorId id, const Move *move)
{
    const Actor *actor = &world->actors[id];
    const Point ahead = point_next(actor->at, move->direction);
    const bool in_place = move->type != MOVE_TRIGGER || point_equal(actor->at, move->from.at);
    const bool needs_hook =
        (in_place && move_is_shot(move)) || collision_threatens(world, id, ahead);
    if (needs_hook && actor->facing == move->direction)
        return command_fire();
    if (move->type != MOVE_TRIGGER || !in_place || !grid_is_firm(&world->grid, ahead))
        return command_step(move->direction);

    const Direction back = direction_opposite(move->direction);
    const bool blocked =
        actor->facing == back && collision_threatens(world, id, point_next(actor->at, back));
    return blocked ? command_fire() : command_step(back);
}
