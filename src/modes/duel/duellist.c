#include "modes/duel/duellist.h"

#include "ai/tactics.h"
#include "modes/duel/closing.h"
#include "modes/duel/pick_ups.h"
#include "modes/duel/sparring.h"

typedef struct {
    Tick reaction, spread; /* the least, and how much more it may take */
    Tick pause;            /* between moves of its own, at most */
    int parry_percent, feint_percent;
    bool minds_its_back; /* keeps out of places that it could be flung or shoved from */
} Habits;

/* An adept takes 250 ms at the least to answer anything, and a novice 400. */
static const Habits habits[SKILL_COUNT] = {
    [SKILL_NOVICE] = {24, 18, 30, 30, 0, false},
    [SKILL_ADEPT] = {15, 18, 16, 60, 20, true},
    [SKILL_MASTER] = {8, 20, 8, 70, 30, true},
};

enum {
    SAFE_TICKS = CRACKING_TICKS + TICKS_PER_SECOND / 2,
    CRACKED_COST = 60,
    EXPOSED_COST = 24,
    WHIM_COST = 4,
    PICK_UP_STATES = 50,
    MOST_STATES = 600,
    FEINT_TICKS = 14, /* of whirling, to be believed */
    LURE_TICKS = 30,  /* that it then waits for an answer */
    WANDER_PERCENT = 8,
};

typedef enum { DICE_REACTION, DICE_PARRY, DICE_FEINT, DICE_SIDE } Dice;

typedef struct {
    Bot *bot;
    const AiContext *ai;
    const Run *run;
    const World *world;
    const Habits *habits;
    Tactics tactics;
    bool needs_kill; /* of the shot that it is looking for */
} Bout;

/* The same each time that it thinks about what happened at that tick. */
static int roll(const Bout *bout, Tick about, Dice dice, int sides)
{
    return rng_noise((Point){about, (int)dice}, bout->bot->exit_preference % INT16_MAX) * sides /
           256;
}

static bool has_noticed(const Bout *bout, Tick since)
{
    return bout->world->tick >=
           since + bout->habits->reaction + roll(bout, since, DICE_REACTION, bout->habits->spread);
}

static bool is_safe(const Bout *bout, Point at)
{
    return grid_is_firm(&bout->world->grid, at) && closing_ticks_left(bout->run, at) > SAFE_TICKS &&
           grid_tile(&bout->world->grid, at) != TILE_VENT &&
           grid_item(&bout->world->grid, at) != ITEM_BOMB;
}

/* One who is whirling a hook at the hero, and has been seen to. */
static const Actor *attacker(const Bout *bout)
{
    FOR_EACH_HERO (id, bout->world) {
        const Actor *rival = &bout->world->actors[id];
        if (id != bout->tactics.id && rival->throws_at &&
            has_noticed(bout, rival->throws_at - WHIRL_TICKS) &&
            rulebook_shot(bout->world, id, rival->at, rival->facing).actor == bout->tactics.id)
            return rival;
    }
    return NULL;
}

static Command defend(const Bout *bout, const Actor *rival)
{
    const Actor *self = bout->tactics.self;
    const bool faces = self->facing == direction_opposite(rival->facing);
    if (faces && roll(bout, rival->throws_at, DICE_PARRY, 100) < bout->habits->parry_percent)
        return command_fire();
    for (int i = 0; i < 2; i++) {
        const Direction side = direction_turned(
            rival->facing, 1 + 2 * ((i + roll(bout, rival->throws_at, DICE_SIDE, 2)) % 2));
        const Outcome step =
            rulebook_try(bout->world, bout->tactics.id, (Intent){INTENT_STEP, side, 0});
        if (step.type == OUTCOME_MOVES && is_safe(bout, step.after.at))
            return command_step(side);
    }
    return faces ? command_fire() : command_step(direction_opposite(rival->facing));
}

/* It checks a throw that would be parried, and some that were never meant. */
static Command go_on_whirling(const Bout *bout)
{
    const Actor *self = bout->tactics.self;
    const Actor *rival = attacker(bout);
    const Outcome shot = rulebook_shot(bout->world, bout->tactics.id, self->at, self->facing);
    const bool faces_me =
        shot.type == OUTCOME_HITS_HERO &&
        bout->world->actors[shot.actor].facing == direction_opposite(self->facing) &&
        bout->world->tick >= bout->world->actors[shot.actor].stunned_until;
    const bool is_feint =
        faces_me && !bout->world->actors[shot.actor].throws_at &&
        bout->world->tick >= self->throws_at - WHIRL_TICKS + FEINT_TICKS &&
        roll(bout, self->throws_at, DICE_FEINT, 100) < bout->habits->feint_percent;
    if (!is_feint && !(rival && rival->throws_at > self->throws_at))
        return command_none();
    bout->bot->idle_until = bout->world->tick + LURE_TICKS;
    return command_step(direction_opposite(self->facing));
}

static bool is_good_shot(const Bout *bout, Point from, Direction direction)
{
    const Outcome shot = rulebook_shot(bout->world, bout->tactics.id, from, direction);
    if (shot.type != OUTCOME_HITS_HERO ||
        bout->world->tick + WHIRL_TICKS < bout->world->actors[shot.actor].safe_until)
        return false;
    const Grid *grid = &bout->world->grid;
    return !bout->needs_kill ||
           (!rulebook_bare_shot(grid, from, direction).falls &&
            rivalry_yank_is_fatal(grid, shot.target, direction_opposite(direction),
                                  sparring_fling_tiles(shot.distance)));
}

static bool is_good_shove(const Bout *bout, Point from, Direction direction)
{
    const Point ahead = point_next(from, direction);
    return sparring_rival_at(bout->world, bout->tactics.id, ahead) != NO_ACTOR &&
           rivalry_yank_is_fatal(&bout->world->grid, ahead, direction, SHOVE_TILES);
}

/* Turning is a step, unless something is in the way of it. */
static Command attack_from(const Bout *bout, Point from, Direction facing)
{
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = direction_turned(facing, turn);
        if (is_good_shove(bout, from, direction))
            return command_step(direction);
        if (turn == 0 && is_good_shot(bout, from, direction))
            return command_fire();
        const bool is_barred = sparring_rival_at(bout->world, bout->tactics.id,
                                                 point_next(from, direction)) != NO_ACTOR;
        const Point to =
            is_barred ? from : rulebook_bare_step(&bout->world->grid, from, direction).after.at;
        if (turn > 0 && (point_equal(to, from) || is_safe(bout, to)) &&
            is_good_shot(bout, to, direction))
            return command_step(direction);
    }
    return command_none();
}

/* It cannot use where a rival has only just got to, unless they were in its line already. */
static bool has_taken_in_rivals(const Bout *bout)
{
    const Point at = bout->tactics.self->at;
    FOR_EACH_HERO (id, bout->world) {
        const Actor *rival = &bout->world->actors[id];
        const bool has_come_in_line = (rival->at.x == at.x && rival->came_from.x != at.x) ||
                                      (rival->at.y == at.y && rival->came_from.y != at.y);
        if (id != bout->tactics.id && has_come_in_line && !has_noticed(bout, rival->moved_at))
            return false;
    }
    return true;
}

static bool is_exposed(const Bout *bout, Point at)
{
    FOR_EACH_HERO (id, bout->world) {
        const Actor *rival = &bout->world->actors[id];
        const int distance = point_steps(rival->at, at);
        if (id == bout->tactics.id || distance > HOOK_RANGE ||
            !point_equal(at, point_toward(rival->at, rival->facing, distance)))
            continue;
        if (rivalry_yank_is_fatal(&bout->world->grid, at, direction_opposite(rival->facing),
                                  sparring_fling_tiles(distance)) ||
            (distance == 1 &&
             rivalry_yank_is_fatal(&bout->world->grid, at, rival->facing, SHOVE_TILES)))
            return true;
    }
    return false;
}

static int64_t cost_of(const void *context, const Move *move)
{
    const Bout *bout = context;
    const World *world = bout->world;
    const Point to = move->to.at;
    if (sparring_rival_at(world, bout->tactics.id, to) != NO_ACTOR ||
        closing_ticks_left(bout->run, to) < 2 * STEP_TICKS ||
        (move_is_shot(move) &&
         rulebook_shot(world, bout->tactics.id, move->from.at, move->direction).type ==
             OUTCOME_HITS_HERO))
        return SEARCH_FORBIDDEN;
    /* Of equal ways the search prefers right and down, which would favour one side. */
    const int whim = rng_noise(to, bout->bot->exit_preference % INT16_MAX) % WHIM_COST;
    return tactics_move_cost(&bout->tactics, move) + whim +
           (closing_ticks_left(bout->run, to) < CRACKING_TICKS ? CRACKED_COST : 0) +
           (bout->habits->minds_its_back && is_exposed(bout, to) ? EXPOSED_COST : 0);
}

static bool is_refuge(const void *context, Point at)
{
    return is_safe(context, at);
}

/* When nowhere is safe, it is enough that a tile will outlast this one. */
static bool lasts_longer(const void *context, Point at)
{
    const Bout *bout = context;
    return closing_ticks_left(bout->run, at) >
           closing_ticks_left(bout->run, bout->tactics.self->at);
}

static bool has_pick_up(const void *context, Point at)
{
    const Bout *bout = context;
    const ActorId id = world_find_at(bout->world, at, LAYER_THING);
    return id != NO_ACTOR && is_safe(bout, at) &&
           pick_ups_kind_of(bout->ai, &bout->world->actors[id]) != PICK_UP_KINDS;
}

static bool is_station(const void *context, Point at)
{
    const Bout *bout = context;
    FOR_EACH_DIRECTION (direction)
        if (is_safe(bout, at) && !point_equal(at, bout->tactics.self->at) &&
            attack_from(bout, at, direction).type == COMMAND_STEP)
            return true;
    return false;
}

static bool is_out_of_harms_way(const void *context, Point at)
{
    const Bout *bout = context;
    FOR_EACH_HERO (id, bout->world) {
        const Point rival = bout->world->actors[id].at;
        if (id != bout->tactics.id &&
            (rival.x == at.x || rival.y == at.y || point_steps(rival, at) < ELBOW_ROOM))
            return false;
    }
    return is_safe(bout, at);
}

/* Off balance, it plays for time, unless a rival is no better off. */
static bool should_keep_away(const Bout *bout)
{
    FOR_EACH_HERO (id, bout->world)
        if (rivalry_has_balance(bout->world, &bout->world->actors[id]) == (id == bout->tactics.id))
            return false;
    return bout->habits->minds_its_back;
}

static bool make_for(const Bout *bout, bool (*is_goal)(const void *context, Point at), int states,
                     Command *command)
{
    if (!search_run(
            bout->tactics.search, &bout->world->grid, room_state_of(bout->world, bout->tactics.id),
            &(SearchRules){cost_of, is_goal, bout, .passes_exits = true, .most_states = states}))
        return false;
    *command = tactics_follow(&bout->tactics);
    return true;
}

static Command act(Bout *bout)
{
    const Actor *self = bout->tactics.self;
    Command command = tactics_dodge(&bout->tactics);
    if (command.type != COMMAND_NONE)
        return command;
    const bool must_move = !is_safe(bout, self->at);
    if (must_move && (make_for(bout, is_refuge, MOST_STATES, &command) ||
                      make_for(bout, lasts_longer, MOST_STATES, &command)))
        return command;
    if (should_keep_away(bout) && make_for(bout, is_out_of_harms_way, PICK_UP_STATES, &command))
        return command;
    bout->needs_kill = true;
    command = attack_from(bout, self->at, self->facing);
    if (command.type != COMMAND_NONE)
        return has_taken_in_rivals(bout) ? command : command_none();
    /* Two who mirror each other would never meet. */
    if (rng_percent(&bout->bot->rng, WANDER_PERCENT)) {
        bout->bot->idle_until = bout->world->tick + rng_below(&bout->bot->rng, LURE_TICKS);
        return command;
    }
    if (make_for(bout, has_pick_up, PICK_UP_STATES, &command) ||
        make_for(bout, is_station, MOST_STATES, &command))
        return command;
    bout->needs_kill = false;
    command = attack_from(bout, self->at, self->facing);
    if (command.type != COMMAND_NONE)
        return has_taken_in_rivals(bout) ? command : command_none();
    if (!make_for(bout, is_station, MOST_STATES, &command))
        make_for(bout, lasts_longer, MOST_STATES, &command);
    return command;
}

Command duellist_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    Bout bout = {.bot = bot, .ai = ai, .run = run, .world = world, .habits = &habits[bot->skill]};
    tactics_begin(&bout.tactics, ai, world, seat, 0);
    const Actor *self = bout.tactics.self;
    if (self->throws_at)
        return go_on_whirling(&bout);
    const Actor *rival = attacker(&bout);
    if (rival)
        return defend(&bout, rival);
    if (world->tick < bot->idle_until)
        return command_none();
    const Command command = act(&bout);
    const bool goes_straight = command.type == COMMAND_STEP && command.direction == self->facing;
    const Tick pause =
        goes_straight || !is_safe(&bout, self->at) ? bout.habits->pause / 3 : bout.habits->pause;
    bot->idle_until = max_int(bot->idle_until,
                              world->tick + 2 + rng_between(&bot->rng, pause / 2, pause * 3 / 2));
    return command;
}
