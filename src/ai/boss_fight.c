#include "ai/boss_fight.h"

#include "world/blows.h"
#include "world/patch.h"
#include "world/rulebook.h"
#include "world/rules.h"

enum { DANGER_TICKS = 80, LURE_STEPS = 2, MINION_RANGE = 4, SWAP_TILES = 3 };

typedef struct {
    const Tactics *tactics;
    ActorId id;
    const Actor *boss;
    Patch island; /* his */
} Fight;

ActorId boss_fight_foe(const World *world)
{
    if (world->bosses > 0)
        FOR_EACH_CREATURE (id, world)
            if (world->actors[id].weakness)
                return id;
    return NO_ACTOR;
}

static bool is_wanted(const Fight *fight, Point at, Direction direction)
{
    const World *world = fight->tactics->world;
    const Outcome shot = rulebook_shot(world, fight->tactics->id, at, direction);
    if (!fight->boss->armoured)
        return shot.actor == fight->id && blows_can_hurt(world, at, direction, &shot);
    if (fight->boss->weakness == WEAKNESS_STONE)
        return shot.type == OUTCOME_SWAPS && shot.distance >= SWAP_TILES;
    return fight->boss->weakness == WEAKNESS_SINKING && shot.type == OUTCOME_TRIGGERS &&
           !shot.falls && !patch_holds(&fight->island, at);
}

static bool find_aim(const Fight *fight, Point at, Direction *aim)
{
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        *aim = direction_turned(fight->tactics->self->facing, turn);
        if (is_wanted(fight, at, *aim))
            return true;
    }
    return false;
}

/* Before a post, where he is likelier to line up toward it than across. */
static bool is_lure(const Fight *fight, Point at)
{
    const Grid *grid = &fight->tactics->world->grid;
    const Point him = fight->boss->at;
    const Direction onward = direction_between(him, at);
    const int aside = min_int(abs(him.x - at.x), abs(him.y - at.y));
    if (point_steps(him, at) < LURE_STEPS || aside > 1 || !patch_holds(&fight->island, at))
        return false;
    while (grid_is_firm(grid, at))
        at = point_next(at, onward);
    return grid_footing(grid, at) == FOOTING_BLOCKED;
}

static bool is_station(const void *context, Point at)
{
    const Fight *fight = context;
    Direction aim;
    if (danger_at(&fight->tactics->danger, at) != NO_ACTOR)
        return false;
    return fight->boss->armoured && fight->boss->weakness == WEAKNESS_CRASH
               ? is_lure(fight, at)
               : find_aim(fight, at, &aim);
}

/* Failing a better place, one where he will come to the hero. */
static bool is_within_reach(const void *context, Point at)
{
    const Fight *fight = context;
    if (fight->boss->weakness != WEAKNESS_CRASH)
        return false;
    FOR_EACH_DIRECTION (direction)
        if (grid_tile(&fight->tactics->world->grid, point_next(at, direction)) == TILE_POST)
            return patch_holds(&fight->island, at) &&
                   point_steps(at, fight->boss->at) >= LURE_STEPS;
    return false;
}

static int64_t cost_of(const void *context, const Move *move)
{
    const Tactics *tactics = ((const Fight *)context)->tactics;
    const World *world = tactics->world;
    const bool is_barred = move->type == MOVE_PULL &&
                           rulebook_shot(world, tactics->id, move->from.at, move->direction).type ==
                               OUTCOME_HITS_ENEMY;
    if (move->type == MOVE_TRIGGER || is_barred ||
        world_find_at(world, move->to.at, LAYER_ENEMY) != NO_ACTOR)
        return SEARCH_FORBIDDEN;
    return tactics_move_cost(tactics, move) +
           (danger_at(&tactics->danger, move->to.at) != NO_ACTOR ? DANGER_TICKS : 0);
}

static bool is_time_to_fire(const Fight *fight)
{
    const Actor *boss = fight->boss;
    if (!boss->armoured)
        return true;
    if (boss->weakness == WEAKNESS_STONE)
        return boss->reach > 0 && point_equal(boss->mark, fight->tactics->self->at);
    return grid_tile(&fight->tactics->world->grid, boss->at) == TILE_BRIDGE;
}

Command boss_fight_command(const Tactics *tactics, ActorId foe)
{
    const World *world = tactics->world;
    Fight fight = {.tactics = tactics, .id = foe, .boss = &world->actors[foe]};
    patch_of_island(&fight.island, &world->grid, fight.boss->at);
    Direction aim;
    const bool has_aim = find_aim(&fight, tactics->self->at, &aim);
    const ActorId threat = danger_at(&tactics->danger, tactics->self->at);
    const bool is_bait = fight.boss->weakness == WEAKNESS_STONE && threat == foe;
    if (has_aim && is_time_to_fire(&fight) && (threat == NO_ACTOR || is_bait))
        return command_fire_toward(tactics->self->facing, aim);

    Command command = tactics_dodge(tactics);
    if (command.type == COMMAND_NONE)
        command = tactics_attack(tactics, MINION_RANGE);
    if (command.type != COMMAND_NONE || fight.boss->state == STATE_AIM ||
        fight.boss->state == STATE_CHARGE)
        return command;
    if (has_aim)
        return tactics->self->facing == aim ? command_none() : (Command){COMMAND_TURN, aim};
    SearchRules rules = {cost_of, is_station, &fight, .passes_exits = true};
    for (int goal = 0; goal < 2; goal++, rules.is_goal = is_within_reach)
        if (search_run(tactics->search, &world->grid, room_state_of(world, tactics->id), &rules))
            return tactics_follow(tactics);
    return command_none();
}
