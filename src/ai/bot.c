#include "ai/bot.h"

#include "ai/boss_fight.h"
#include "ai/bot_goal.h"
#include "ai/evasion.h"
#include "ai/tactics.h"
#include "world/collision.h"
#include "world/rulebook.h"
#include "world/rules.h"

const char *const skill_names[SKILL_COUNT] = {"novice", "adept", "master"};

const SkillTraits skill_traits[SKILL_COUNT] = {
    [SKILL_NOVICE] = {5, 44, 3, 60, false},
    [SKILL_ADEPT] = {2, 20, 5, 100, true},
    [SKILL_MASTER] = {0, 4, HOOK_RANGE, 100, true},
};

enum {
    ESCORT_RADIUS = 4,
    ESCORT_PATIENCE_TICKS = 4 * TICKS_PER_SECOND,
    LOOK_AGAIN_TICKS = 4,
    WAYPOINT_MOVES = 32,
};

Bot bot_new(Skill skill, uint64_t seed)
{
    Bot bot = {.skill = skill, .rng = rng_stream(seed, STREAM_BOT)};
    bot.exit_preference = rng_below(&bot.rng, INT32_MAX);
    return bot;
}

/* With no way past them it keeps to the plain way, through them if need be. */
static Command evade(const Turn *turn, Point waypoint, Command plain)
{
    Bot *bot = turn->bot;
    const Actor *self = turn->tactics.self;
    /* It keeps to one, or a detour would make another look nearer. */
    if (bot->waypoint_since <= turn->world->changed_at || point_equal(bot->waypoint, self->at)) {
        bot->waypoint = waypoint;
        bot->waypoint_since = turn->world->tick;
    }
    Command command;
    if (evasion_command(turn->ai, &turn->tactics, bot->waypoint, &command))
        return command;
    bot->waypoint_since = 0;
    const Direction onward = plain.type == COMMAND_FIRE ? self->facing : plain.direction;
    const ActorId enemy = world_find_at(turn->world, point_next(self->at, onward), LAYER_ENEMY);
    const bool is_barred =
        plain.type != COMMAND_NONE && enemy != NO_ACTOR && turn->world->actors[enemy].armoured;
    return is_barred ? command_step(onward) : plain;
}

/* A sentinel in the line of a shot follows a hero who steps out of it. */
static Command clear_line(const Turn *turn)
{
    const World *world = turn->world;
    const Actor *self = turn->tactics.self;
    const Outcome shot = rulebook_shot(world, turn->tactics.id, self->at, self->facing);
    if (shot.type != OUTCOME_HITS_ENEMY || !world->actors[shot.actor].stalks)
        return command_fire();
    const Direction aside = direction_turned(self->facing, 1 + 2 * rng_below(&turn->bot->rng, 2));
    if (grid_tile(&world->grid, point_next(self->at, aside)) != TILE_FLOOR)
        return command_none();
    turn->bot->idle_until = world->actors[shot.actor].wake + 1;
    return command_step(aside);
}

/* Along the last search's path, as far as the first change to the room. */
static Command follow_warily(const Turn *turn)
{
    Search *search = turn->tactics.search;
    Move path[WAYPOINT_MOVES];
    const int length =
        min_int(search_path(search, search_last(search), path, WAYPOINT_MOVES), WAYPOINT_MOVES);
    int last = 0;
    while (last < length - 1 && path[last].from.mechanisms == path[last].to.mechanisms)
        last++;
    const Command plain = tactics_follow(&turn->tactics);
    const Command command = turn->is_stalked && path[0].type != MOVE_TRIGGER
                                ? evade(turn, path[last].to.at, plain)
                                : plain;
    return command.type == COMMAND_FIRE && plain.type == COMMAND_FIRE ? clear_line(turn) : command;
}

static Command travel(const Turn *turn)
{
    Bot *bot = turn->bot;
    const World *world = turn->world;
    const Point at = world->actors[turn->tactics.id].at;
    if (!bot->has_goal ||
        !(bot_goal_is_exit(turn, bot->goal) || bot_goal_worth(turn, bot->goal) > 0))
        bot->has_goal = bot_goal_choose(turn);

    Search *search = turn->tactics.search;
    const SearchRules rules = {.cost = bot_goal_travel_cost,
                               .is_goal = bot_goal_is_attained,
                               .context = turn,
                               .passes_exits = bot_goal_is_exit(turn, at)};
    bot->has_goal = bot->has_goal && search_run(search, &world->grid,
                                                room_state_of(world, turn->tactics.id), &rules);
    if (!bot->has_goal || point_equal(at, bot->goal))
        return command_none();
    if (search_visited_count(search) == 1)
        return command_step(direction_between(at, bot->goal));
    return follow_warily(turn);
}

/* Whether a shot straight ahead would fetch a prize or hold up the rival. */
static bool has_free_shot(const Turn *turn)
{
    const World *world = turn->world;
    const Actor *self = &world->actors[turn->tactics.id];
    const Outcome shot = rulebook_shot(world, turn->tactics.id, self->at, self->facing);
    if (shot.type == OUTCOME_HITS_HERO) {
        const Actor *rival = &world->actors[shot.actor];
        return skill_traits[turn->bot->skill].hooks_rival && shot.distance <= 3 &&
               (!rival->stunned_until || world->tick > rival->stunned_until + HERO_RESPITE_TICKS);
    }
    /* Fruit is left lying for one who is escorted. */
    if (turn->goals->escort != NO_ACTOR && grid_item(&world->grid, shot.target) == ITEM_FRUIT)
        return false;
    return shot.type == OUTCOME_FETCHES && shot.distance > 1 &&
           bot_goal_worth(turn, shot.target) > 0;
}

/* It waits only while she is on her way, and not where waiting is dangerous or holds her up. */
static bool escort_lags(const Turn *turn)
{
    if (turn->goals->escort == NO_ACTOR)
        return false;
    const Actor *escort = &turn->world->actors[turn->goals->escort];
    const Tile underfoot = grid_tile(&turn->world->grid, turn->tactics.self->at);
    const bool on_her_way =
        escort->state == STATE_SEEK && turn->world->tick - escort->moved_at < ESCORT_PATIENCE_TICKS;
    return on_her_way && underfoot != TILE_VENT && underfoot != TILE_BRIDGE &&
           !point_within(escort->at, turn->world->actors[turn->tactics.id].at, ESCORT_RADIUS);
}

static bool has_boss_in_line(const void *context, Point at)
{
    const Turn *turn = context;
    FOR_EACH_DIRECTION (direction) {
        const Outcome shot = rulebook_shot(turn->world, turn->tactics.id, at, direction);
        if (shot.type == OUTCOME_HITS_ENEMY && turn->world->actors[shot.actor].is_boss &&
            !turn->world->actors[shot.actor].armoured)
            return !point_equal(at, turn->tactics.self->at) ||
                   tactics_attack(&turn->tactics, HOOK_RANGE).type != COMMAND_NONE;
    }
    return false;
}

static bool has_needed_fruit(const void *context, Point at)
{
    const Turn *turn = context;
    return grid_item(&turn->world->grid, at) == ITEM_FRUIT &&
           turn->tactics.self->lives < STARTING_LIVES;
}

/* Goes for a boss that is open to the hook; one that is not will come by itself. */
static Command hunt(const Turn *turn)
{
    const World *world = turn->world;
    SearchRules rules = {bot_goal_travel_cost, has_boss_in_line, turn, .passes_exits = true};
    for (int goal = 0; goal < 2; goal++, rules.is_goal = has_needed_fruit)
        if (search_run(turn->tactics.search, &world->grid, room_state_of(world, turn->tactics.id),
                       &rules))
            return tactics_follow(&turn->tactics);
    return command_none();
}

static int64_t walking_cost(const void *context, const Move *move)
{
    (void)context;
    return move->type == MOVE_STEP ? 1 : SEARCH_FORBIDDEN;
}

/* A boss who is out of reach is found by making for the exit he guards. */
static bool must_fight(const Turn *turn)
{
    const World *world = turn->world;
    if (world->bosses == 0 || !turn->goals->seeks_boss)
        return world->bosses > 0;
    const SearchRules rules = {.cost = walking_cost, .is_goal = bot_goal_is_exit, .context = turn};
    return search_run(turn->tactics.search, &world->grid, room_state_of(world, turn->tactics.id),
                      &rules);
}

static bool leads_into_harm(const Turn *turn, Command command)
{
    const Actor *self = turn->tactics.self;
    const bool steps = command.type == COMMAND_STEP;
    if ((!steps && command.type != COMMAND_FIRE) ||
        grid_tile(&turn->world->grid, self->at) == TILE_VENT)
        return false;
    const Intent intent = {steps ? INTENT_STEP : INTENT_SHOT,
                           steps ? command.direction : self->facing, 0};
    const Point to = rulebook_try(turn->world, turn->tactics.id, intent).after.at;
    return !point_equal(to, self->at) && tactics_is_risky(&turn->tactics, to);
}

/* Where the solver gives up, it does what can be done without moving a piece. */
static Command solve(const Turn *turn)
{
    Leg *leg = &turn->bot->leg;
    Command command =
        leg_command(leg, turn->planner, turn->world, turn->tactics.id, !turn->goals->leads);
    if (leg->status == PAR_NONE && turn->goals->leads)
        return (Command){.type = COMMAND_REWIND};
    if (leg->status == PAR_GAVE_UP)
        return travel(turn);
    const Point waypoint = leg_waypoint(leg, turn->world);
    const Command planned = command;
    if (turn->is_stalked && leg->status == PAR_FOUND &&
        !point_equal(waypoint, turn->tactics.self->at))
        command = evade(turn, waypoint, planned);
    if (command.type == COMMAND_FIRE && planned.type == COMMAND_FIRE)
        command = clear_line(turn);
    if (leads_into_harm(turn, command))
        command = command_none();
    if (command.type != planned.type || command.direction != planned.direction)
        leg->asked_at = 0;
    return command;
}

/* Several at one puzzle would undo each other's work, unless it is a race. */
static bool has_part_in_puzzle(const Turn *turn)
{
    const ActorId id = turn->tactics.id;
    return turn->goals->racing || id == world_lead(turn->world) ||
           planner_members(turn->world, id).count > 1;
}

/* A piece comes to the solver's tile or the next, and not while someone else is there. */
static Command make_way(const Turn *turn)
{
    const World *world = turn->world;
    if (!world->grid.is_puzzle || has_part_in_puzzle(turn))
        return command_none();
    const Point at = turn->tactics.self->at;
    const Actor *solver = &world->actors[world_lead(world)];
    const Direction direction = (Direction)rng_below(&turn->bot->rng, DIRECTION_COUNT);
    const bool is_in_the_way =
        point_equal(at, solver->at) || point_equal(at, point_next(solver->at, solver->facing));
    return is_in_the_way && grid_tile(&world->grid, point_next(at, direction)) == TILE_FLOOR
               ? command_step(direction)
               : command_none();
}

static Command decide(const Turn *turn)
{
    Command command = make_way(turn);
    if (command.type != COMMAND_NONE)
        return command;
    const ActorId foe = boss_fight_foe(turn->world);
    if (foe != NO_ACTOR)
        return boss_fight_command(&turn->tactics, foe);
    command = tactics_dodge(&turn->tactics);
    if (command.type == COMMAND_NONE && evasion_nearest(turn->world, turn->tactics.self->at) > 1)
        command = tactics_attack(&turn->tactics, skill_traits[turn->bot->skill].attack_range);
    if (command.type != COMMAND_NONE)
        return command;
    if (must_fight(turn))
        return hunt(turn);
    if (turn->world->grid.is_puzzle)
        return has_part_in_puzzle(turn) ? solve(turn) : command_none();
    if (grid_tile(&turn->world->grid, turn->tactics.self->at) != TILE_VENT && !turn->is_stalked &&
        has_free_shot(turn))
        return command_fire();
    return !turn->is_stalked && escort_lags(turn) ? command_none() : travel(turn);
}

static bool has_enemy_near(const World *world, Point at)
{
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].layer == LAYER_ENEMY &&
            point_within(world->actors[id].at, at, HOOK_RANGE))
            return true;
    return false;
}

Command bot_command(Bot *bot, AiContext *ai, const World *world, ActorId id, const BotGoals *goals)
{
    if (world->tick < bot->idle_until)
        return command_none();
    const SkillTraits *traits = &skill_traits[bot->skill];
    Turn turn = {
        .bot = bot, .world = world, .goals = goals, .ai = ai, .planner = &ai->planners[id]};
    tactics_begin(&turn.tactics, ai, world, id, traits->step_pause);
    turn.is_stalked = evasion_nearest(world, world->actors[id].at) != UNREACHABLE;
    if (turn.is_stalked)
        danger_forget_stalkers(&turn.tactics.danger, world);
    const Command command = decide(&turn);
    if (command.type == COMMAND_NONE) {
        const bool is_thinking = world->grid.is_puzzle && bot->leg.status == PAR_THINKING;
        bot->idle_until = world->tick + (is_thinking ? 1 : LOOK_AGAIN_TICKS);
        return command;
    }
    const bool straight_on =
        command.type == COMMAND_STEP && command.direction == world->actors[id].facing;
    if (straight_on) {
        bot->idle_until = world->tick + STEP_TICKS + traits->step_pause;
    } else {
        /* Nobody stops to think on a vent, or with an enemy near. */
        const bool pressed =
            turn.tactics.danger.count > 0 || has_enemy_near(world, world->actors[id].at) ||
            grid_tile(&world->grid, point_next(world->actors[id].at, command.direction)) ==
                TILE_VENT ||
            grid_tile(&world->grid, world->actors[id].at) == TILE_VENT;
        const Tick pause = pressed ? min_int(traits->think_pause, STEP_TICKS) : traits->think_pause;
        bot->idle_until =
            max_int(bot->idle_until, world->tick + pause + rng_below(&bot->rng, pause / 2 + 1));
    }
    return command;
}

bool bot_may_tap(Bot *bot, const World *world)
{
    enum { KEY_TICKS = 6 };
    if (world->tick < bot->idle_until)
        return false;
    bot->idle_until = world->tick + KEY_TICKS + rng_below(&bot->rng, 3);
    return true;
}
