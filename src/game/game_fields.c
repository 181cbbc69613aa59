#include "game/game_fields.h"

#include "level/par.h"
#include "world/rules.h"

static const char *const status_names[] = {"playing", "room-over", "won", "lost"};
static const char *const activity_names[] = {"free",       "firing",   "biting",  "pulled",
                                             "retracting", "sinking",  "sliding", "attacking",
                                             "wrecked",    "dragging", "yanked"};
static const char *const controller_names[] = {"nobody", "person", "computer"};
const char *const command_names[COMMAND_COUNT] = {
    "none", "step", "turn",  "plunge",    "fire",   "hint",       "fire-up",    "punch",
    "kick", "spin", "drift", "end-drift", "rewind", "order-wait", "order-come", "order-hook"};
static const char *const hint_names[] = {"shot",     "walk", "trapped", "too-far",
                                         "thinking", "clue", "place"};
static const char *const hint_step_names[] = {"first", "second", "again"};
static const char *const order_names[] = {"follow", "watch", "stay",     "wait",
                                          "come",   "hook",  "own-move", "weigh"};
static const char *const par_names[] = {"thinking", "found", "none", "gave-up"};
static const char *const move_names[] = {"step", "slide", "pull", "trigger", "drag", "swap"};

// NOLINTBEGIN(bugprone-macro-parentheses): `leg` names a member.
#define LEG_FIELDS(Type, leg)                                                                     \
    COUNT_FIELD("leg_asked_at", Type, leg.asked_at), COUNT_FIELD("leg_slices", Type, leg.slices), \
        CHOICE_FIELD("leg_status", Type, leg.status, par_names),                                  \
        INT_FIELD("leg_x", Type, leg.at.x, 0, GRID_MAX_SIDE - 1),                                 \
        INT_FIELD("leg_y", Type, leg.at.y, 0, GRID_MAX_SIDE - 1),                                 \
        INT_FIELD("leg_length", Type, leg.trail.length, 0, TRAIL_MOST),                           \
        COUNT_FIELD("leg_trail", Type, leg.trail.directions),                                     \
        BOOL_FIELD("leg_shoots", Type, leg.shoots),                                               \
        CHOICE_FIELD("leg_aim", Type, leg.aim, direction_names)
// NOLINTEND(bugprone-macro-parentheses)

const Field run_fields[] = {
    CHOICE_FIELD("mode", Run, setup.mode, mode_names),
    PLAIN_FIELD("seed", Run, setup.seed, FIELD_U64),
    CHOICE_FIELD("difficulty", Run, setup.difficulty, difficulty_names),
    INT_FIELD("players", Run, setup.players, 1, MAX_PLAYERS),
    INT_FIELD("computers", Run, setup.computers, 0, MAX_PLAYERS - 1),
    BOOL_FIELD("autoplay", Run, setup.autoplay),
    CHOICE_FIELD("skill", Run, setup.skill, skill_names),
    CHOICE_FIELD("rival", Run, setup.rival_skill, skill_names),
    COUNT_FIELD("room_limit", Run, setup.room_limit),
    INT_FIELD("width", Run, setup.width, 0, WIDEST_ROOM),
    BOOL_FIELD("daily", Run, setup.is_daily),
    INT_FIELD("helped", Run, setup.helped, 0, MAX_PLAYERS),
    BOOL_FIELD("as_cat", Run, setup.as_cat),
    CHOICE_FIELD("status", Run, status, status_names),
    COUNT_FIELD("rooms_entered", Run, rooms_entered),
    COUNT_FIELD("ticks", Run, ticks),
    COUNT_FIELD("peace_ticks", Run, peace_ticks),
    COUNT_FIELD("rewinds", Run, rewinds),
    LEG_FIELDS(Run, companion_leg),
    CHOICE_FIELD("order", Run, orders.type, order_names),
    INT_FIELD("order_x", Run, orders.spot.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("order_y", Run, orders.spot.y, 0, GRID_MAX_SIDE - 1),
    COUNT_FIELD("ordered_at", Run, orders.given_at),
    BOOL_FIELD("has_helped", Run, orders.has_helped),

    BOOL_FIELD("room_is_made", Run, room_is_made),
    BYTE_FIELD("exit_taken", Run, exit_taken, 'Z'),
    PLAIN_FIELD("fate", Run, fate, FIELD_TEXT),
    PLAIN_FIELD("next_room", Run, next_room, FIELD_TEXT),

    PLAIN_FIELD("room", Run, map.id, FIELD_TEXT),
    INT_FIELD("room_number", Run, map.number, NO_ROOM, MOST_CAMPAIGN_ROOMS),
    COUNT_FIELD("room_ticks", Run, world.tick),
    PLAIN_FIELD("random", Run, world.rng.state, FIELD_U64),
    BOOL_FIELD("rivalry", Run, world.hooks_stun_heroes),
    BOOL_FIELD("yanks", Run, world.is_contested),
    BOOL_FIELD("rounds_corners", Run, world.rounds_corners),
    BOOL_FIELD("wild", Run, world.is_wild),
    COUNT_FIELD("shots", Run, world.shots),
    COUNT_FIELD("changed_at", Run, world.changed_at),
    COUNT_FIELD("exits_open_at", Run, world.exits_open_at),
    INT_FIELD("stage", Run, world.stage, 0, STAGE_COUNT - 1),
    COUNT_FIELD("shifts_at", Run, world.shifts_at),
    BYTE_FIELD("works", Run, world.next_mechanisms, MECHANISM_STATES - 1),
    {0},
};

static const Field player_fields[] = {
    CHOICE_FIELD("controller", Player, controller, controller_names),
    BOOL_FIELD("is_guest", Player, is_guest),
    CHOICE_FIELD("command", Player, command.type, command_names),
    CHOICE_FIELD("direction", Player, command.direction, direction_names),
    COUNT_FIELD("exit_bonus", Player, exit_bonus),
    COUNT_FIELD("hint_debt", Player, hint_debt),
    COUNT_FIELD("hints_paid", Player, hints_paid),
    {0},
};

const Field moment_fields[] = {
    COUNT_FIELD("tick", Moment, tick),
    COUNT_FIELD("shots", Moment, shots),
    BYTE_FIELD("works", Moment, mechanisms, MECHANISM_STATES - 1),
    {0},
};

static const Field carried_fields[] = {

    INT_FIELD("lives", CarriedStats, lives, 0, MAX_LIVES),
    INT_FIELD("score", CarriedStats, score, 0, FIELD_LARGE / 100),
    {0},
};

static const Field bot_fields[] = {
    CHOICE_FIELD("skill", Bot, skill, skill_names),
    PLAIN_FIELD("random", Bot, rng.state, FIELD_U64),
    INT_FIELD("whim", Bot, exit_preference, 0, INT32_MAX),
    COUNT_FIELD("idle_until", Bot, idle_until),
    BOOL_FIELD("has_goal", Bot, has_goal),
    INT_FIELD("goal_x", Bot, goal.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("goal_y", Bot, goal.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("waypoint_x", Bot, waypoint.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("waypoint_y", Bot, waypoint.y, 0, GRID_MAX_SIDE - 1),
    COUNT_FIELD("waypoint_since", Bot, waypoint_since),
    LEG_FIELDS(Bot, leg),
    COUNT_FIELD("closing_at", Bot, closing_at),
    COUNT_FIELD("settled_at", Bot, settled_at),
    COUNT_FIELD("heedless_until", Bot, heedless_until),
    CHOICE_FIELD("doing", Bot, reflexes.doing.type, command_names),
    CHOICE_FIELD("doing_toward", Bot, reflexes.doing.direction, direction_names),
    COUNT_FIELD("reacts_at", Bot, reflexes.reacts_at),
    {0},
};

static const Field hint_fields[] = {
    CHOICE_FIELD("type", Hint, type, hint_names),
    COUNT_FIELD("until", Hint, until),
    CHOICE_FIELD("move", Hint, move.type, move_names),
    CHOICE_FIELD("direction", Hint, move.direction, direction_names),
    INT_FIELD("from_x", Hint, move.from.at.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("from_y", Hint, move.from.at.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("to_x", Hint, move.to.at.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("to_y", Hint, move.to.at.y, 0, GRID_MAX_SIDE - 1),
    BYTE_FIELD("from_works", Hint, move.from.mechanisms, MECHANISM_STATES - 1),
    BYTE_FIELD("works", Hint, move.to.mechanisms, MECHANISM_STATES - 1),
    INT_FIELD("member", Hint, move.member, 0, PAR_MEMBERS - 1),
    INT_FIELD("target_x", Hint, move.target.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("target_y", Hint, move.target.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("trail_x", Hint, from.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("trail_y", Hint, from.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("exit_x", Hint, spot.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("exit_y", Hint, spot.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("trail_length", Hint, trail.length, 0, TRAIL_MOST),
    COUNT_FIELD("trail", Hint, trail.directions),
    CHOICE_FIELD("step", Hint, step, hint_step_names),
    COUNT_FIELD("slices", Hint, slices),
    COUNT_FIELD("given_at", Hint, given_at),
    {0},
};

const Field actor_shown_fields[] = {
    PLAIN_FIELD("kind", Actor, kind, FIELD_KIND),
    BOOL_FIELD("present", Actor, present),
    INT_FIELD("x", Actor, at.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("y", Actor, at.y, 0, GRID_MAX_SIDE - 1),
    CHOICE_FIELD("facing", Actor, facing, direction_names),
    CHOICE_FIELD("activity", Actor, activity, activity_names),
    INT_FIELD("chain", Actor, chain, 0, HOOK_RANGE),
    INT_FIELD("lives", Actor, lives, 0, 1000),
    INT_FIELD("score", Actor, score, 0, FIELD_LARGE / 100),
    COUNT_FIELD("safe_until", Actor, safe_until),
    COUNT_FIELD("stunned_until", Actor, stunned_until),
    COUNT_FIELD("throws_at", Actor, throws_at),
    CHOICE_FIELD("state", Actor, state, state_names),
    INT_FIELD("phase", Actor, phase, 0, PHASE_COUNT - 1),
    BOOL_FIELD("armoured", Actor, armoured),
    INT_FIELD("mark_x", Actor, mark.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("mark_y", Actor, mark.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("blow_reach", Actor, reach, 0, GRID_MAX_SIDE),
    BOOL_FIELD("talks", Actor, talks),
    BOOL_FIELD("braced", Actor, is_braced),
    INT_FIELD("wards", Actor, wards, 0, 99),
    BOOL_FIELD("floats", Actor, body.floats),
    INT_FIELD("dx", Actor, body.offset.x, -1, 1),
    INT_FIELD("dy", Actor, body.offset.y, -1, 1),
    INT_FIELD("heading", Actor, body.heading, 0, HEADINGS - 1),
    INT_FIELD("throttle", Actor, body.throttle, -9, 9),
    BOOL_FIELD("drifts", Actor, body.drifts),
    {0},
};

const Field actor_inner_fields[] = {
    INT_FIELD("from_x", Actor, came_from.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("from_y", Actor, came_from.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("footing_x", Actor, last_firm.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("footing_y", Actor, last_firm.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("refuge_x", Actor, last_solid.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("refuge_y", Actor, last_solid.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("course_x", Actor, course.x, -1, 1),
    INT_FIELD("course_y", Actor, course.y, -1, 1),
    INT_FIELD("moved_at", Actor, moved_at, -FIELD_LARGE, FIELD_LARGE),
    COUNT_FIELD("wake", Actor, wake),
    COUNT_FIELD("beats", Actor, thoughts),
    INT_FIELD("given_name", Actor, given_name, 0, MAX_GIVEN_NAMES),
    BOOL_FIELD("summoned", Actor, summoned),
    BOOL_FIELD("struck", Actor, struck),
    BOOL_FIELD("swift", Actor, swift),
    BOOL_FIELD("barbed", Actor, is_barbed),
    INT_FIELD("hook_might", Actor, hook_might, 0, 99),
    INT_FIELD("haste", Actor, haste, -50, 500),
    BOOL_FIELD("fireproof", Actor, is_fireproof),
    COUNT_FIELD("talked_at", Actor, talked_at),
    INT_FIELD("fine_x", Actor, body.at.x, 0, GRID_MAX_SIDE *FIXED_ONE),
    INT_FIELD("fine_y", Actor, body.at.y, 0, GRID_MAX_SIDE *FIXED_ONE),
    INT_FIELD("speed_x", Actor, body.velocity.x, -FIXED_ONE, FIXED_ONE),
    INT_FIELD("speed_y", Actor, body.velocity.y, -FIXED_ONE, FIXED_ONE),
    {0},
};

const GameArray game_arrays[GAME_ARRAYS] = {
    {"on_entry", carried_fields, offsetof(Game, run.on_entry), sizeof(CarriedStats), PARTY_SIZE},
    {"seats", player_fields, offsetof(Game, run.players), sizeof(Player), MAX_PLAYERS},
    {"hints", hint_fields, offsetof(Game, run.players[0].hint), sizeof(Player), MAX_PLAYERS},
    {"pilots", bot_fields, offsetof(Game, bots), sizeof(Bot), MAX_PLAYERS},
};
