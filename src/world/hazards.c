#include "world/hazards.h"

#include "world/rules.h"
#include "world/vent.h"

static bool can_be_trapped(const Actor *actor)
{
    return actor->layer == LAYER_ENEMY && !actor->flies && !actor->is_boss && actor->lives > 0 &&
           !actor->body.floats;
}

static void reward_lure(World *world, ActorId id)
{
    const Actor *enemy = &world->actors[id];
    world_award(world, (Event){.type = EVENT_ENEMY_TRAPPED,
                               .actor = world_nearest_hero(world, enemy->at),
                               .other = id,
                               .at = enemy->at,
                               .score = enemy->summoned ? 0 : LURE_SCORE});
}

void hazards_meet(World *world, ActorId id)
{
    Actor *enemy = &world->actors[id];
    Square square = grid_square(&world->grid, enemy->at);
    const bool burns =
        square.tile == TILE_VENT && vent_burns(world->tick) && !actor_is(enemy, TRAIT_FIREPROOF);
    if (!can_be_trapped(enemy) || !(burns || square.item == ITEM_BOMB))
        return;
    if (square.item == ITEM_BOMB) {
        square.item = ITEM_NONE;
        world_queue_square(world, enemy->at, square);
    }
    enemy->lives = 0;
    world_queue_removal(world, id);
    reward_lure(world, id);
}

void hazards_light_vents(World *world)
{
    if (vent_burns(world->tick) && !vent_burns(world->tick - 1))
        FOR_EACH_CREATURE (id, world)
            hazards_meet(world, id);
}

/* He goes under, and climbs out a blow the worse. */
static void duck_boss(World *world, ActorId id)
{
    Actor *boss = &world->actors[id];
    const ActorId hero = world_nearest_hero(world, boss->at);
    boss->struck = true;
    boss->reach = 0;
    boss->lives = max_int(boss->lives - 1, 0);
    boss->stunned_until = world->tick + DUCKED_TICKS;
    world_wake_in(world, id, DUCKED_TICKS);
    world_award(world, (Event){.type = boss->lives ? EVENT_ENEMY_HIT : EVENT_ENEMY_BEATEN,
                               .actor = hero,
                               .other = id,
                               .at = boss->at,
                               .score = HIT_SCORE});
}

void hazards_sink(World *world)
{
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        const bool is_ducked = actor->weakness == WEAKNESS_SINKING;
        if (actor->flies || grid_is_firm(&world->grid, actor->at) || (is_ducked && actor->struck))
            continue;
        world_announce(world, EVENT_ENEMY_SUNK, id);
        if (is_ducked)
            duck_boss(world, id);
        else if (can_be_trapped(actor))
            reward_lure(world, id);
        if (!is_ducked || actor->lives == 0)
            world_remove(world, id);
    }
}

Tick hazards_next_tick(const World *world)
{
    FOR_EACH_CREATURE (id, world)
        if (grid_tile(&world->grid, world->actors[id].at) == TILE_VENT &&
            can_be_trapped(&world->actors[id]))
            return world->tick + vent_ticks_to_fire(world->tick);
    return TICK_NEVER;
}
