#include "ai/tactics.h"

#include "world/collision.h"
#include "world/hook.h"
#include "world/rules.h"

enum { CLEARING_TICKS = 14, BESIDE_ENEMY_TICKS = 60, COIN_WORTH = 56, FRUIT_WORTH = 240 };

Command tactics_attack(const World *world, ActorId id, int range)
{
    const Actor *actor = &world->actors[id];
    Command best = command_none();
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = direction_turned(actor->facing, turn);
        const Catch catch = hook_aim(world, id, actor->at, direction);
        const bool would_leave =
            grid_tile(&world->grid, point_next(actor->at, direction)) == TILE_EXIT;
        if (catch.type != CATCH_ENEMY || catch.distance > range || (turn > 0 && would_leave))
            continue;
        best = turn == 0 ? command_fire() : command_step(direction);
        range = catch.distance - 1;
    }
    return best;
}

int64_t tactics_move_cost(const World *world, ActorId id, const Move *move)
{
    int64_t cost = move_duration(move);
    if (collision_threatens(world, id, move->to))
        cost += CLEARING_TICKS;
    FOR_EACH_DIRECTION (direction)
        if (world_find_at(world, point_next(move->to, direction), LAYER_ENEMY) != NO_ACTOR)
            cost += BESIDE_ENEMY_TICKS;
    return cost;
}

int tactics_item_worth(const World *world, ActorId id, Point at)
{
    const Item item = grid_item(&world->grid, at);
    if (item == ITEM_FRUIT && world->actors[id].lives < MAX_LIVES)
        return FRUIT_WORTH;
    return item == ITEM_COIN ? COIN_WORTH : 0;
}
