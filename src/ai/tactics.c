#include "ai/tactics.h"

#include "world/blows.h"
#include "world/collision.h"
#include "world/rulebook.h"
#include "world/rules.h"
#include "world/vent.h"

enum {
    CLEARING_TICKS = 14,
    BESIDE_ENEMY_TICKS = 30,
    VENT_TICKS = 12,
    DANGER_TICKS = 60,
    COIN_WORTH = 56,
    FRUIT_WORTH = 420,
    WATCH_RADIUS = 26,
    MOVES_AHEAD = 16,
    DODGE_TICKS = 50, /* the longest move worth making to get clear */
    VENT_MARGIN_TICKS = 14,
};

void tactics_begin(Tactics *tactics, const AiContext *ai, const World *world, ActorId id,
                   Tick pause)
{
    tactics->world = world;
    tactics->search = ai->search;
    tactics->id = id;
    tactics->self = &world->actors[id];
    tactics->pause = pause;
    danger_survey(&tactics->danger, world, tactics->self->at, WATCH_RADIUS);
}

static bool has_enemy(const Tactics *tactics, Point at)
{
    const ActorId id = world_find_at(tactics->world, at, LAYER_ENEMY);
    return id != NO_ACTOR && !collision_spares(&tactics->world->actors[id], tactics->id);
}

static bool is_safe(const void *context, Point at)
{
    const Tactics *tactics = context;
    return danger_at(&tactics->danger, at) == NO_ACTOR &&
           grid_tile(&tactics->world->grid, at) != TILE_VENT;
}

/* Turning is free only against something; elsewhere it is a step, which must be a safe one. */
static bool can_turn(const Tactics *tactics, Direction direction)
{
    const Grid *grid = &tactics->world->grid;
    const Point ahead = point_next(tactics->self->at, direction);
    if (!grid_is_firm(grid, ahead) || collision_threatens(tactics->world, tactics->id, ahead))
        return true;
    const Tile tile = grid_tile(grid, ahead);
    return tile != TILE_EXIT && tile != TILE_ICE && is_safe(tactics, ahead);
}

Command tactics_attack(const Tactics *tactics, int range)
{
    const Actor *self = tactics->self;
    /* There a step may undo a plan. */
    const bool is_puzzle = tactics->world->grid.is_puzzle;
    Command best = command_none();
    for (int turn = 0;
         turn < DIRECTION_COUNT && grid_tile(&tactics->world->grid, self->at) != TILE_VENT;
         turn++) {
        const Direction direction = direction_turned(self->facing, turn);
        const Outcome shot = rulebook_shot(tactics->world, tactics->id, self->at, direction);
        if (shot.type != OUTCOME_HITS_ENEMY || shot.distance > range ||
            (turn > 0 && !is_puzzle && !can_turn(tactics, direction)))
            continue;
        /* One that crosses the line at speed is gone before the hook arrives, and then the hook
         * may bite beyond it and pull her anywhere. */
        const Actor *enemy = &tactics->world->actors[shot.actor];
        const Tick flight = (shot.distance - 1) * HOOK_FLIGHT_TICKS;
        const Outcome beyond = rulebook_bare_shot(&tactics->world->grid, self->at, direction);
        const bool may_miss = enemy->wake <= tactics->world->tick + flight;
        if (!blows_can_hurt(tactics->world, self->at, direction, &shot) ||
            (may_miss && (beyond.type == OUTCOME_BITES || outcome_counts(&beyond))))
            continue;
        best = turn == 0 ? command_fire()
                         : (Command){is_puzzle ? COMMAND_TURN : COMMAND_STEP, direction};
        range = shot.distance - 1;
    }
    return best;
}

static bool is_refuge(const void *context, Point at)
{
    return is_safe(context, at) && !has_enemy(context, at);
}

static int64_t dodge_cost(const void *context, const Move *move)
{
    const Tactics *tactics = context;
    const World *world = tactics->world;
    if (move->type == MOVE_TRIGGER || move_duration(move) > DODGE_TICKS ||
        collision_threatens(world, tactics->id, move->to.at) ||
        collision_threatens(world, tactics->id, move_along(move, 1)) ||
        (move->type == MOVE_PULL &&
         rulebook_shot(world, tactics->id, move->from.at, move->direction).type ==
             OUTCOME_HITS_ENEMY))
        return SEARCH_FORBIDDEN;
    /* Onward if that is as good, or a line of fire would never be crossed. */
    return tactics_move_cost(tactics, move) + (move->direction != tactics->self->facing);
}

Command tactics_dodge(const Tactics *tactics)
{
    const World *world = tactics->world;
    const Point at = tactics->self->at;
    const ActorId threat = danger_at(&tactics->danger, at);
    const bool about_to_burn =
        grid_tile(&world->grid, at) == TILE_VENT && vent_ticks_to_fire(world->tick) < STEP_TICKS;
    if (threat == NO_ACTOR && !about_to_burn && !has_enemy(tactics, at))
        return command_none();
    /* A blow stops one that has not yet begun its charge. */
    const Command attack = tactics_attack(tactics, HOOK_RANGE);
    if (threat != NO_ACTOR && world->actors[threat].state == STATE_AIM &&
        !world->actors[threat].armoured && attack.type != COMMAND_NONE)
        return attack;

    const SearchRules rules = {dodge_cost, is_refuge, tactics, .passes_exits = true};
    Move move;
    if (search_run(tactics->search, &world->grid, room_state_of(world, tactics->id), &rules) &&
        search_path(tactics->search, search_last(tactics->search), &move, 1) > 0)
        return move_command(world, tactics->id, &move);
    return attack;
}

/* Whether the vents at the start of the path can be crossed before they next burn. */
static bool can_outrun_vents(const Tactics *tactics, const Move *path, int length)
{
    const Grid *grid = &tactics->world->grid;
    if (grid_tile(grid, tactics->self->at) == TILE_VENT || !move_meets_vent(grid, &path[0]))
        return true;
    Tick needed = VENT_MARGIN_TICKS;
    for (int i = 0; i < length && (i == 0 || grid_tile(grid, path[i].from.at) == TILE_VENT); i++)
        needed += move_duration(&path[i]) + tactics->pause;
    /* Too long a dash is still best begun as the fire dies. */
    return vent_ticks_to_fire(tactics->world->tick) >=
           min_int(needed, VENT_PERIOD - VENT_FIRE_TICKS - VENT_MARGIN_TICKS);
}

/* Nobody is dropped in the lava, and a blow already on its way is not undone. */
static bool lever_must_wait(const Tactics *tactics)
{
    const World *world = tactics->world;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *member = &world->actors[id];
        const Point landing =
            point_toward(member->at, member->facing,
                         member->activity == ACTIVITY_FREE ? 1 : max_int(member->chain - 1, 0));
        const bool on_the_move = world->tick < member->wake || member->activity != ACTIVITY_FREE;
        if (id != tactics->id && member->present &&
            (member->activity == ACTIVITY_FIRING ||
             grid_tile(&world->grid, member->at) == TILE_BRIDGE ||
             (on_the_move && grid_tile(&world->grid, landing) == TILE_BRIDGE)))
            return true;
    }
    return false;
}

bool tactics_is_risky(const Tactics *tactics, Point at)
{
    const World *world = tactics->world;
    FOR_EACH_DIRECTION (direction) {
        const ActorId id = world_find_at(world, point_next(at, direction), LAYER_ENEMY);
        const Actor *enemy = id == NO_ACTOR ? NULL : &world->actors[id];
        if (enemy && !enemy->is_boss &&
            (enemy->state == STATE_PATROL || enemy->state == STATE_ALERT ||
             enemy->state == STATE_SEEK) &&
            enemy->wake <= world->tick + 2 * STEP_TICKS &&
            !point_equal(enemy->at, tactics->self->at))
            return true;
    }
    return danger_at(&tactics->danger, at) != NO_ACTOR;
}

static bool runs_into_harm(const Tactics *tactics, const Move *move)
{
    const Point step_end =
        rulebook_bare_step(&tactics->world->grid, move->from.at, move->direction).after.at;
    const int on_foot = point_steps(move->from.at, step_end);
    const bool walks = move->type != MOVE_PULL || tactics->self->facing != move->direction;
    for (int tiles = 1; walks && tiles <= on_foot; tiles++)
        if (danger_at(&tactics->danger, move_along(move, tiles)) != NO_ACTOR ||
            (tiles > 1 && has_enemy(tactics, move_along(move, tiles))))
            return true;
    return tactics_is_risky(tactics, move->to.at);
}

Command tactics_follow(const Tactics *tactics)
{
    Move path[MOVES_AHEAD];
    const int length = min_int(
        search_path(tactics->search, search_last(tactics->search), path, MOVES_AHEAD), MOVES_AHEAD);
    if (length == 0)
        return command_none();
    const bool on_vent = grid_tile(&tactics->world->grid, tactics->self->at) == TILE_VENT;
    if (!can_outrun_vents(tactics, path, length) ||
        (!on_vent && runs_into_harm(tactics, &path[0])) ||
        (tactics_moves_bridges(&path[0]) && lever_must_wait(tactics)))
        return command_none();
    return move_command(tactics->world, tactics->id, &path[0]);
}

int64_t tactics_move_cost(const Tactics *tactics, const Move *move)
{
    int64_t cost = move_duration(move);
    if (collision_threatens(tactics->world, tactics->id, move->to.at))
        cost += CLEARING_TICKS;
    if (grid_tile(&tactics->world->grid, move->to.at) == TILE_VENT)
        cost += VENT_TICKS;
    const ActorId threat = danger_at(&tactics->danger, move->to.at);
    if (threat != NO_ACTOR && tactics->world->actors[threat].state == STATE_STALK)
        cost += DANGER_TICKS;
    FOR_EACH_DIRECTION (direction)
        cost += has_enemy(tactics, point_next(move->to.at, direction)) ? BESIDE_ENEMY_TICKS : 0;
    return cost;
}

int tactics_item_worth(const Tactics *tactics, Point at)
{
    const Item item = grid_item(&tactics->world->grid, at);
    if (item == ITEM_FRUIT && tactics->self->lives < MAX_LIVES &&
        !collision_leaves_fruit(tactics->world, tactics->id))
        return FRUIT_WORTH;
    return item == ITEM_COIN ? COIN_WORTH : 0;
}
