#include "modes/wilds/melee.h"

#include "modes/wilds/wilds.h"
#include "world/collision.h"
#include "world/rules.h"
#include "world/walk.h"

enum { MOST_TILES = 8 };

typedef struct {
    CommandType command;

    EventType event;
    Tick wind_up, per_tile, recovery;
    int harm, knockback;
    int count;
    Point tiles[MOST_TILES]; /* struck one after another: x is ahead, y to the right */
} Attack;

static const Attack attacks[] = {
    [ATTACK_PUNCH] = {COMMAND_PUNCH, EVENT_PUNCH, 0, 0, 9, 1, 1, 1, {{1, 0}}},
    [ATTACK_KICK] =
        {COMMAND_KICK, EVENT_KICK, 4, 2, 14, 1, 3, 4, {{1, -1}, {1, 0}, {2, 0}, {1, 1}}},
    [ATTACK_SPIN] = {COMMAND_SPIN,
                     EVENT_SWEEP,
                     0,
                     2,
                     6,
                     2,
                     2,
                     8,
                     {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}},
};

void melee_begin(World *world, ActorId id, CommandType type)
{
    Actor *hero = &world->actors[id];
    for (const Attack *attack = attacks; attack < attacks + COUNT_OF(attacks); attack++) {
        if (attack->command != type || !walk_accepts(world, id, type) ||
            (type == COMMAND_SPIN && world->tick < wilds_part(hero)->spin_ready_at))
            continue;
        hero->activity = ACTIVITY_ATTACKING;
        wilds_part(hero)->attack = (AttackType)(attack - attacks);
        wilds_part(hero)->tiles_struck = 0;
        world_wake_in(world, id, attack->wind_up);
        if (type == COMMAND_SPIN) {
            wilds_part(hero)->spin_ready_at = world->tick + SPIN_RECHARGE_TICKS;
            hero->safe_until =
                max_int(hero->safe_until, world->tick + attack->count * attack->per_tile);
            world_emit(world, (Event){.type = EVENT_SPIN, .actor = id, .at = hero->at});
        }
    }
}

/* Bosses stand firm. One who walks and is sent over the brink goes under. */
static void knock_back(World *world, ActorId hero, ActorId id, Direction direction, int tiles)
{
    Actor *enemy = &world->actors[id];
    for (; tiles > 0 && enemy->lives > 0 && !enemy->is_boss; tiles--) {
        const Point to = point_next(enemy->at, direction);
        if (grid_footing(&world->grid, to) == FOOTING_BLOCKED ||
            world_first_at(world, to) != NO_ACTOR)
            return;
        world_move(world, id, to);
        if (!enemy->flies && !grid_is_firm(&world->grid, to)) {
            enemy->lives = 0;
            world_emit(world, (Event){.type = EVENT_ENEMY_SUNK, .actor = id, .at = to});
            world_award(world, (Event){.type = EVENT_ENEMY_BEATEN,
                                       .actor = hero,
                                       .other = id,
                                       .at = to,
                                       .score = enemy->summoned ? 0 : HIT_SCORE});
            world_queue_removal(world, id);
        }
    }
}

static void strike_next_tile(World *world, ActorId id, const Attack *attack)
{
    const Actor *hero = &world->actors[id];
    const Point reach = attack->tiles[wilds_part(hero)->tiles_struck];
    const Point at = point_toward(point_toward(hero->at, hero->facing, reach.x),
                                  direction_turned(hero->facing, 1), reach.y);
    if (reach.x > 1 &&
        grid_footing(&world->grid, point_next(hero->at, hero->facing)) == FOOTING_BLOCKED)
        return;
    world_emit(world, (Event){.type = attack->event, .actor = id, .at = at});
    const ActorId target = world_find_at(world, at, LAYER_ENEMY);
    if (target == NO_ACTOR || world->actors[target].lives == 0 ||
        !collision_strike(world, id, target, attack->harm + wilds_part(hero)->might))
        return;
    /* A punch is enough to move only what flies. */
    if (attack->knockback > 1 || world->actors[target].flies)
        knock_back(world, id, target,
                   attack->command == COMMAND_SPIN ? direction_between(hero->at, at) : hero->facing,
                   attack->knockback);
}

void melee_advance(World *world, ActorId id)
{
    Actor *hero = &world->actors[id];
    if (!hero->present || hero->activity != ACTIVITY_ATTACKING || hero->wake != world->tick)
        return;
    const Attack *attack = &attacks[wilds_part(hero)->attack];
    if (wilds_part(hero)->tiles_struck < attack->count)
        strike_next_tile(world, id, attack);
    const bool is_done = ++wilds_part(hero)->tiles_struck >= attack->count;
    hero->activity = is_done ? ACTIVITY_FREE : hero->activity;
    world_wake_in(world, id, is_done ? attack->recovery : attack->per_tile);
}
