#include "world/hook.h"

#include "world/rules.h"

static Catch meets_tile(const Grid *grid, Point from, Direction direction, int distance)
{
    static const CatchType by_response[] = {
        [HOOK_PASSES] = CATCH_NOTHING,
        [HOOK_HOLDS] = CATCH_ANCHOR,
        [HOOK_SLIPS] = CATCH_SLIP,
        [HOOK_TRIGGERS] = CATCH_TRIGGER,
    };
    const Point at = point_toward(from, direction, distance);
    return (Catch){
        .type = by_response[tile_kinds[grid_tile(grid, at)].hook],
        .distance = distance,
        .at = at,
        .landing = point_toward(from, direction, distance - 1),
        .actor = NO_ACTOR,
    };
}

static ActorId rival_at(const World *world, ActorId owner, Point at)
{
    if (!world->rivalry || owner >= HERO_COUNT)
        return NO_ACTOR;
    const ActorId rival = owner == LIDIA ? SHURA : LIDIA;
    const Actor *actor = &world->actors[rival];
    return actor_is_grounded(actor) && point_equal(actor->at, at) ? rival : NO_ACTOR;
}

Catch hook_meets(const World *world, ActorId owner, Point from, Direction direction, int distance)
{
    Catch catch = meets_tile(&world->grid, from, direction, distance);
    const ActorId enemy = world_find_at(world, catch.at, LAYER_ENEMY);
    const ActorId rival = rival_at(world, owner, catch.at);
    if (enemy != NO_ACTOR) {
        catch.type = CATCH_ENEMY;
        catch.actor = enemy;
    } else if (rival != NO_ACTOR) {
        catch.type = CATCH_RIVAL;
        catch.actor = rival;
    } else if (grid_item(&world->grid, catch.at) != ITEM_NONE) {
        catch.type = CATCH_ITEM;
    }
    return catch;
}

Catch hook_aim(const World *world, ActorId owner, Point from, Direction direction)
{
    Catch catch = {.type = CATCH_NOTHING};
    for (int distance = 1; distance <= HOOK_RANGE && catch.type == CATCH_NOTHING; distance++)
        catch = hook_meets(world, owner, from, direction, distance);
    return catch;
}

Catch hook_aim_bare(const Grid *grid, Point from, Direction direction)
{
    Catch catch = {.type = CATCH_NOTHING};
    for (int distance = 1; distance <= HOOK_RANGE && catch.type == CATCH_NOTHING; distance++)
        catch = meets_tile(grid, from, direction, distance);
    return catch;
}
