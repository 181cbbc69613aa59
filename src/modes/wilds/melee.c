#include "modes/wilds/melee.h"

#include "modes/wilds/goods.h"
#include "modes/wilds/strife.h"
#include "world/blows.h"
#include "world/collision.h"
#include "world/rules.h"
#include "world/walk.h"

enum { MOST_TILES = 12, SLAM_HARM = 2, DRUM_STUN_TICKS = TICKS_PER_SECOND, UNSHIELDED_TICKS = 75 };

typedef struct {
    EventType event;
    Tick wind_up, per_tile, recovery;
    int harm, knockback;
    Tick stun;
    bool is_with_feet; /* no spine hurts, and no shield stands up to it */
    bool leaps;        /* along its tiles, as far as the first foe */
    int count;
    Point tiles[MOST_TILES]; /* struck one after another: x is ahead, y to the right */
} Attack;

// clang-format off
static const Attack attacks[ATTACK_COUNT] = {
    [ATTACK_PUNCH] = {EVENT_PUNCH, 0, 0, 9, .harm = 1, .knockback = 1, .count = 1, {{1, 0}}},
    [ATTACK_KICK] = {EVENT_KICK, 4, 2, 14, .harm = 1, .knockback = 3, .is_with_feet = true,
        .count = 4, {{1, -1}, {1, 0}, {2, 0}, {1, 1}}},
    [ATTACK_SPIN] = {EVENT_SWEEP, 0, 2, 6, .harm = 2, .knockback = 2,
        .count = 8, {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}},
    [ATTACK_SWIPE] = {EVENT_PUNCH, 0, 1, 8, .harm = 1, .count = 3, {{1, 0}, {1, -1}, {1, 1}}},
    [ATTACK_POUNCE] = {EVENT_KICK, 3, 2, 14, .harm = 2, .knockback = 2, .is_with_feet = true,
        .leaps = true, .count = 3, {{1, 0}, {2, 0}, {3, 0}}},
    [ATTACK_HISS] = {EVENT_SWEEP, 0, 1, 6, .knockback = 3, .stun = 100, .is_with_feet = true,
        .count = 12, {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1},
                      {2, 0}, {0, 2}, {-2, 0}, {0, -2}}},
};
// clang-format on

/* ATTACK_COUNT if the command is none. */
static AttackType attack_for(const Run *run, ActorId id, CommandType type)
{
    static const CommandType commands[] = {COMMAND_PUNCH, COMMAND_KICK, COMMAND_SPIN};
    const bool can_spin = run->world.tick >= wilds_part(&run->world.actors[id])->spin_ready_at &&
                          !goods_holds(&run->state.wilds, RELIC_SILK);
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (commands[i] == type && (type != COMMAND_SPIN || can_spin))
            return (AttackType)(i + (wilds_is_cat(run, id) ? ATTACK_SWIPE : ATTACK_PUNCH));
    return ATTACK_COUNT;
}

void melee_begin(Run *run, ActorId id, CommandType type)
{
    World *world = &run->world;
    Actor *hero = &world->actors[id];
    const AttackType which = attack_for(run, id, type);
    if (which == ATTACK_COUNT || !walk_accepts(world, id, type))
        return;
    const Attack *attack = &attacks[which];
    hero->activity = ACTIVITY_ATTACKING;
    wilds_part(hero)->attack = which;
    wilds_part(hero)->tiles_struck = 0;
    world_wake_in(world, id, attack->wind_up);
    if (type == COMMAND_SPIN) {
        wilds_part(hero)->spin_ready_at = world->tick + SPIN_RECHARGE_TICKS;
        hero->safe_until =
            max_int(hero->safe_until, world->tick + attack->count * attack->per_tile);
        world_emit(world, (Event){.type = EVENT_SPIN, .actor = id, .at = hero->at});
    }
}

/* False if a wall is in the way of it. */
static bool tile_of(const Grid *grid, Point from, Direction facing, Point reach, Point *at)
{
    *at = point_toward(point_toward(from, facing, reach.x), direction_turned(facing, 1), reach.y);
    return point_steps(from, *at) < 2 || (reach.x && reach.y) ||
           grid_footing(grid, point_next(from, direction_between(from, *at))) != FOOTING_BLOCKED;
}

static bool pricks(const Run *run, const Attack *attack, const Actor *foe)
{
    return actor_is(foe, TRAIT_SPINY) && !attack->is_with_feet &&
           !goods_holds(&run->state.wilds, RELIC_GLOVES);
}

static bool is_parried(const Run *run, const Actor *foe, Point from)
{
    return blows_is_shielded(&run->world, foe, from) &&
           !goods_holds(&run->state.wilds, RELIC_GLOVES);
}

static void knock_back(Run *run, ActorId id, ActorId target, const Attack *attack)
{
    World *world = &run->world;
    const Actor *hero = &world->actors[id];
    const Actor *foe = &world->actors[target];
    const bool has_shoe = goods_holds(&run->state.wilds, RELIC_SHOE);
    /* A punch is enough to move only what flies. */
    if (attack->knockback <= 1 && !foe->flies && !has_shoe)
        return;
    const Direction away =
        attack->event == EVENT_SWEEP ? direction_between(hero->at, foe->at) : hero->facing;
    if (strife_shove(run, id, target, away, attack->knockback << has_shoe) && has_shoe)
        blows_strike(world, id, target, SLAM_HARM);
}

static void strike(Run *run, ActorId id, ActorId target, const Attack *attack)
{
    World *world = &run->world;
    const Actor *hero = &world->actors[id];
    const Actor *foe = &world->actors[target];
    Event event = {.type = EVENT_PRICKED, .actor = id, .other = target, .at = hero->at};
    if (pricks(run, attack, foe) && world->tick >= hero->safe_until)
        collision_hurt(world, event);
    if (is_parried(run, foe, hero->at)) {
        event = (Event){.type = EVENT_HOOK_SLIPPED, .actor = id, .other = target, .at = foe->at};
        world_emit(world, event);
        if (!attack->is_with_feet || foe->is_boss)
            return;
        blows_stun(world, target, UNSHIELDED_TICKS);
    } else if (!blows_strike(world, id, target,
                             attack->harm ? attack->harm + wilds_part(hero)->might : 0)) {
        return;
    }
    const Tick stun =
        max_int(attack->stun, goods_holds(&run->state.wilds, RELIC_DRUM) ? DRUM_STUN_TICKS : 0);
    if (stun && !actor_is(foe, TRAIT_HEAVY))
        blows_stun(world, target, stun);
    knock_back(run, id, target, attack);
}

static bool can_leap_to(const World *world, Point at)
{
    return grid_is_firm(&world->grid, at) && grid_tile(&world->grid, at) != TILE_EXIT &&
           grid_item(&world->grid, at) != ITEM_BOMB;
}

/* Returns whether the attack goes on. */
static bool strike_next_tile(Run *run, ActorId id, const Attack *attack)
{
    World *world = &run->world;
    const Actor *hero = &world->actors[id];
    Point at;
    if (!tile_of(&world->grid, hero->at, hero->facing,
                 attack->tiles[attack->leaps ? 0 : wilds_part(hero)->tiles_struck], &at))
        return true;
    world_emit(world, (Event){.type = attack->event, .actor = id, .at = at});
    const ActorId target = world_find_at(world, at, LAYER_ENEMY);
    if (target != NO_ACTOR && strife_is_foe(&world->actors[target]))
        strike(run, id, target, attack);
    if (!attack->leaps)
        return true;
    if (target != NO_ACTOR || !can_leap_to(world, at))
        return false;
    world_move(world, id, at);
    return true;
}

void melee_advance(Run *run, ActorId id)
{
    World *world = &run->world;
    Actor *hero = &world->actors[id];
    if (!hero->present || hero->activity != ACTIVITY_ATTACKING || hero->wake != world->tick)
        return;
    const Attack *attack = &attacks[wilds_part(hero)->attack];
    const bool goes_on =
        wilds_part(hero)->tiles_struck < attack->count && strike_next_tile(run, id, attack);
    const bool is_done = ++wilds_part(hero)->tiles_struck >= attack->count || !goes_on;
    hero->activity = is_done ? ACTIVITY_FREE : hero->activity;
    world_wake_in(world, id, is_done ? attack->recovery : attack->per_tile);
}

int melee_foresee(const Run *run, ActorId id, CommandType type, Point from, Direction facing)
{
    const World *world = &run->world;
    const AttackType which = attack_for(run, id, type);
    const Attack *attack = &attacks[which % ATTACK_COUNT];
    int struck = 0;
    for (int i = 0; which != ATTACK_COUNT && i < attack->count; i++) {
        Point at;
        const ActorId target = tile_of(&world->grid, from, facing, attack->tiles[i], &at)
                                   ? world_find_at(world, at, LAYER_ENEMY)
                                   : NO_ACTOR;
        const Actor *foe = target == NO_ACTOR ? NULL : &world->actors[target];
        if (foe && pricks(run, attack, foe) && type != COMMAND_SPIN)
            return -1;
        struck += foe && !foe->armoured &&
                  (!is_parried(run, foe, from) || (attack->is_with_feet && !foe->is_boss));
        if (attack->leaps && (foe || !can_leap_to(world, at)))
            break;
    }
    return struck;
}
