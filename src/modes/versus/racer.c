#include "modes/versus/racer.h"

#include "modes/versus/stakes.h"
#include "modes/versus/tricks.h"

typedef struct {
    Tick reaction;     /* a chance must have been there this long */
    Tick step_pause;   /* after each step in a straight line */
    Tick think_pause;  /* after turning or firing */
    int chest_percent; /* of its worth with what it denies the rival */
    bool watches_rival, schemes;
} Habits;

static const Habits habits[SKILL_COUNT] = {
    [SKILL_NOVICE] = {27, 4, 26, 50, false, false},
    [SKILL_ADEPT] = {15, 1, 14, 70, true, true},
    [SKILL_MASTER] = {4, 0, 4, 70, true, true},
};

enum {
    SETTING_OFF_TICKS = 30, /* keeps the nearest coin from always winning */
    LEAST_POT = 50,
    POT_WHIM = 70,
    TICKS_A_POINT = 4, /* that a rival makes while the hero is away at the exit */
    LOOK_AGAIN_TICKS = 4,
};

typedef struct {
    Bot *bot;
    const Run *run;
    const Habits *habits;
    Tactics tactics;
    Prizes own, rivals; /* those of the best placed rival */
    Prize prize;
} Race;

/* It stops to aim at a chance that it has noticed, and is too late if that has gone. */
static bool play_trick(const Race *race, Command *command)
{
    const Tick now = race->run->world.tick;
    Tick *reacts_at = &race->bot->reflexes.reacts_at;
    Trick best = TRICK_NONE;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = direction_turned(race->tactics.self->facing, turn);
        const Trick trick = tricks_weigh(&race->tactics, direction, race->habits->schemes);
        if (trick > best && (turn == 0 || race->habits->watches_rival)) {
            best = trick;
            *command = command_fire_toward(race->tactics.self->facing, direction);
        }
    }
    if (best == TRICK_NONE)
        *reacts_at = 0;
    else if (!*reacts_at)
        *reacts_at = now + race->habits->reaction + rng_below(&race->bot->rng, 6);
    if (now < *reacts_at && best == TRICK_SINKS && command->type == COMMAND_FIRE)
        *command = command_none();
    return best != TRICK_NONE && (now >= *reacts_at || best == TRICK_SINKS);
}

/* Then a crate is worth dragging anywhere. */
static bool is_shut_in(const Race *race)
{
    const Grid *grid = &race->run->world.grid;
    return prizes_ticks_to_tile(&race->own, grid, TILE_CHEST) == PRIZE_OUT_OF_REACH ||
           prizes_ticks_to_tile(&race->own, grid, TILE_EXIT) == PRIZE_OUT_OF_REACH;
}

static int worth_of(const Race *race, const Prize *prize)
{
    const World *world = &race->run->world;
    const Tile tile = grid_tile(&world->grid, prize->at);
    const Tick to_restock = RESTOCK_TICKS - world->tick % RESTOCK_TICKS;
    const int points = tile == TILE_CHEST || tile == TILE_OPEN_CHEST || tile == TILE_CRATE
                           ? 2 * CONTESTED_CHEST_SCORE * race->habits->chest_percent / 100
                           : COIN_SCORE;
    if (tile == TILE_CRATE && !is_shut_in(race))
        return 0;
    const int ticks = tile == TILE_OPEN_CHEST ? max_int(prize->ticks, to_restock) : prize->ticks;
    const bool is_lost = race->habits->watches_rival &&
                         prizes_ticks_to(&race->rivals, prize->at) + SETTING_OFF_TICKS < ticks &&
                         tile != TILE_OPEN_CHEST;
    const bool is_chosen = race->bot->has_goal && point_equal(race->bot->goal, prize->at);
    const int taste = 80 + rng_noise(prize->at, race->bot->exit_preference % INT16_MAX) % 40;
    return 1 +
           points * taste * (is_chosen ? 45 : 30) / (ticks + SETTING_OFF_TICKS) / (is_lost ? 4 : 1);
}

/* In the last room it leaves only to win, while there is time to do better. */
static bool should_leave(const Race *race, const Prize *exit)
{
    const Run *run = race->run;
    const int pot = stakes_pot(run);
    const int multiple = stakes_multiple(run);
    const int cost = exit->ticks / TICKS_A_POINT * multiple;
    const int lead = race->tactics.self->score - stakes_score_to_beat(run, race->tactics.id);
    if (run->world.tick + exit->ticks < run->world.exits_open_at)
        return false;
    if (multiple > 1 && race->habits->watches_rival)
        return lead + pot > cost;
    if (race->bot->has_goal && point_equal(race->bot->goal, exit->at))
        return true;
    return pot >= cost + (LEAST_POT + race->bot->exit_preference % POT_WHIM) * multiple;
}

static bool choose_prize(Race *race)
{
    const Grid *grid = &race->run->world.grid;
    int most = 0;
    for (const Prize *prize = race->own.all; prize < race->own.all + race->own.count; prize++) {
        int worth = worth_of(race, prize);
        if (grid_tile(grid, prize->at) == TILE_EXIT)
            worth = should_leave(race, prize) ? INT32_MAX - prize->ticks : 0;
        if (worth > most) {
            most = worth;
            race->prize = *prize;
        }
    }
    race->bot->has_goal = most > 0;
    race->bot->goal = race->prize.at;
    return most > 0;
}

static int64_t cost_of(const void *context, const Move *move)
{
    const Race *race = context;
    return prizes_move_cost(&race->tactics, &race->run->world.grid, move);
}

/* A chest is had from beside it. */
static bool is_there(const void *context, Point at)
{
    const Race *race = context;
    const Grid *grid = &race->run->world.grid;
    if (race->prize.needs_piece)
        return point_equal(at, race->prize.station);
    return grid_is_firm(grid, race->prize.at)
               ? point_equal(at, race->prize.at)
               : point_steps(at, race->prize.at) == 1 && grid_tile(grid, at) != TILE_EXIT;
}

static Command go_for_prize(Race *race)
{
    const World *world = &race->run->world;
    const Point at = race->tactics.self->at;
    prizes_find(&race->own, &race->tactics, &world->grid, at);
    ActorId rival = NO_ACTOR;
    FOR_EACH_HERO (id, world)
        if (id != race->tactics.id &&
            (rival == NO_ACTOR || world->actors[id].score > world->actors[rival].score))
            rival = id;
    if (rival != NO_ACTOR && race->habits->watches_rival)
        prizes_find(&race->rivals, &race->tactics, &world->grid, world->actors[rival].last_firm);
    if (!choose_prize(race))
        return command_none();
    if (is_there(race, at) && race->prize.needs_piece)
        return command_fire_toward(race->tactics.self->facing, race->prize.aim);
    if (is_there(race, at))
        return grid_tile(&world->grid, race->prize.at) == TILE_CHEST
                   ? command_step(direction_between(at, race->prize.at))
                   : command_none();
    search_run(race->tactics.search, &world->grid, room_state_of(world, race->tactics.id),
               &(SearchRules){.cost = cost_of, .is_goal = is_there, .context = race});
    return tactics_follow(&race->tactics);
}

static Command decide(Race *race)
{
    Command command = tactics_dodge(&race->tactics);
    if (command.type == COMMAND_NONE)
        command = tactics_attack(&race->tactics, 3);
    if (command.type != COMMAND_NONE || play_trick(race, &command))
        return command;
    const Actor *self = race->tactics.self;
    const World *world = &race->run->world;
    const Outcome shot = rulebook_shot(world, race->tactics.id, self->at, self->facing);
    if (shot.type == OUTCOME_FETCHES &&
        !grid_is_firm(&world->grid, point_next(self->at, self->facing)))
        return command_fire();
    return go_for_prize(race);
}

Command racer_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    if (world->tick < bot->idle_until)
        return command_none();
    Race race = {.bot = bot, .run = run, .habits = &habits[bot->skill]};
    tactics_begin(&race.tactics, ai, world, seat, race.habits->step_pause);
    const Command command = decide(&race);
    const Actor *self = race.tactics.self;
    Tick pause = race.habits->think_pause;
    if (command.type == COMMAND_NONE)
        pause = bot->reflexes.reacts_at ? 1 : LOOK_AGAIN_TICKS;
    else if (command.type == COMMAND_STEP && command.direction == self->facing)
        pause = race.habits->step_pause ? STEP_TICKS + race.habits->step_pause : 0;
    else if (command.type == COMMAND_TURN || grid_tile(&world->grid, self->at) == TILE_VENT)
        pause = min_int(pause, STEP_TICKS);
    else
        pause += rng_below(&bot->rng, pause / 2 + STEP_TICKS);
    bot->idle_until = world->tick + pause;
    return command;
}
