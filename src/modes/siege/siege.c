#include "modes/siege/siege.h"

#include "modes/siege/bot.h"
#include "modes/siege/cart.h"
#include "modes/siege/defences.h"
#include "modes/siege/layout.h"
#include "modes/siege/mind.h"
#include "modes/siege/parts.h"
#include "modes/siege/stunts.h"
#include "modes/vehicle.h"
#include "world/rules.h"

enum { VAULT_BONUS = 1000, HALF_BONUS_TICKS = 60 * TICKS_PER_SECOND };

int siege_friction(Theme theme)
{
    static const int frictions[THEME_COUNT] = {
        [THEME_DESERT] = 170, [THEME_DIRT] = 145, [THEME_SNOW] = 35, [THEME_STONE] = 170};
    return frictions[theme] ? frictions[theme] : 100;
}

Chassis siege_chassis(Theme theme)
{
    const int friction = siege_friction(theme);
    return (Chassis){
        .turn = 2,
        .reverse = 1,
        .forward = 3,
        .top_speed = TILES_PER_SECOND(10) * 400 / (300 + friction),
        .pickup = 6 + 18 * friction / 100,
        .grip = FIXED_ONE * friction / 800,
    };
}

static void choose_first_room(ModeState *state, int level)
{
    state->siege.vault = level;
}

static void choose_next_room(Run *run)
{
    run->state.siege.vault++;
}

void siege_vault_id(char id[MAP_ID_SIZE], int vault)
{
    text_format(id, MAP_ID_SIZE, "siege-%d", vault);
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    const int vault = run->state.siege.vault;
    if (vault < 1 || vault > SIEGE_VAULTS)
        return FAIL(problem, "there is no vault %d", vault);
    layout_make_vault(&run->map, vault, run->setup.seed, bestiary);
    siege_vault_id(run->map.id, vault);
    return true;
}

ActorId siege_nearest_target(const AiContext *ai, const World *world)
{
    const Point cart = world->actors[FIRST_PLAYER].at;
    const ActorId plain = ai_nearest(ai, world, KIND_CRYSTAL, cart);
    const ActorId sealed = ai_nearest(ai, world, KIND_SEALED, cart);
    if (plain == NO_ACTOR)
        return sealed == NO_ACTOR ? ai_nearest(ai, world, KIND_MIND, cart) : sealed;
    return sealed != NO_ACTOR && point_distance_squared(world->actors[sealed].at, cart) <
                                     point_distance_squared(world->actors[plain].at, cart)
               ? sealed
               : plain;
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run_build_world(run, ai);
    run_seat(run, ai, FIRST_PLAYER, run->map.starts[0]);
    vehicle_launch(world, FIRST_PLAYER, run->map.starts[0], 0);
    run->state.siege =
        (SiegeState){.vault = run->state.siege.vault, .best_combo = run->state.siege.best_combo};
    FOR_EACH_CREATURE (id, world) {
        Actor *actor = &world->actors[id];
        run->state.siege.crystals_left += siege_is_crystal(ai, actor);
        if (parts_include(ai, actor))
            *actor = momentum_afloat(*actor, 0);
        /* So that wheels and paths go round it. */
        if (ai_is(ai, actor, KIND_PYLON)) {
            world->grid.squares[grid_index(&world->grid, actor->at)].tile = TILE_POST;
            actor->armoured = true;
        }
    }
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    if (vehicle_is_due_back(&run->world, FIRST_PLAYER))
        vehicle_launch(&run->world, FIRST_PLAYER, run->map.starts[0], 0);
    defences_tick(run, ai);
    mind_tick(run, ai);
    cart_tick(run, ai, commands[FIRST_PLAYER]);
    parts_tick(run, ai);
    run->state.siege.has_mind = ai_count(ai, &run->world, KIND_MIND) > 0;
}

static void judge(Run *run)
{
    const int vault = run->state.siege.vault;
    const char *next = vault > 0 && vault < SIEGE_VAULTS ? ROOM_TO_BE_MADE : MAP_END;
    Actor *hero = &run->world.actors[FIRST_PLAYER];
    if (!run_has_hero(run)) {
        run->status = RUN_LOST;
    } else if (run->state.siege.crystals_left == 0 && !run->state.siege.has_mind &&
               hero->lives > 0) {
        hero->lives = min_int(hero->lives + defences_habits(run)->lives_a_vault, MAX_LIVES);
        run_finish_room(run, FIRST_PLAYER,
                        VAULT_BONUS * HALF_BONUS_TICKS / (HALF_BONUS_TICKS + run->world.tick),
                        next);
    }
}

static const char *milestone(const Run *run)
{
    return run->map.id;
}

static const Field state_fields[] = {
    INT_FIELD("vault", SiegeState, vault, 0, SIEGE_VAULTS),
    COUNT_FIELD("smashed", SiegeState, smashed),
    COUNT_FIELD("left", SiegeState, crystals_left),
    COUNT_FIELD("amalgam_due", SiegeState, amalgam_due),
    COUNT_FIELD("swooper_due", SiegeState, swooper_due),
    COUNT_FIELD("damped_until", SiegeState, damped_until),
    BOOL_FIELD("has_mind", SiegeState, has_mind),
    INT_FIELD("charge", SiegeState, charge, 0, FULL_CHARGE),
    COUNT_FIELD("charged_at", SiegeState, charged_at),
    COUNT_FIELD("blazes_until", SiegeState, blazes_until),
    INT_FIELD("swing", SiegeState, swing, -1, 1),
    INT_FIELD("pylon", SiegeState, pylon, 0, MAX_ACTORS - 1),
    INT_FIELD("radius", SiegeState, radius, 0, PYLON_REACH),
    INT_FIELD("swung", SiegeState, swung, 0, 100 * FIXED_ONE),
    INT_FIELD("combo", SiegeState, combo, 0, LONGEST_COMBO),
    INT_FIELD("best_combo", SiegeState, best_combo, 0, LONGEST_COMBO),
    COUNT_FIELD("combo_ends_at", SiegeState, combo_ends_at),
    {0},
};

static const Field part_fields[] = {
    VEHICLE_FIELDS,
    COUNT_FIELD("route", SiegePart, planned_steps),
    BOOL_FIELD("aimed_true", SiegePart, aimed_true),
    BOOL_FIELD("has_struck", SiegePart, has_struck),
    BOOL_FIELD("clockwise", SiegePart, sweeps_clockwise),
    COUNT_FIELD("goes_off_at", SiegePart, goes_off_at),
    INT_FIELD("aim_x", SiegePart, aim.x, -2 * AIM_LENGTH, 2 * AIM_LENGTH),
    INT_FIELD("aim_y", SiegePart, aim.y, -2 * AIM_LENGTH, 2 * AIM_LENGTH),
    {0},
};

static const EventKind events[EVENT_TYPE_COUNT] = {
    [EVENT_DENTED] = {.name = "dented", .sound = "dent", .animation = "wound"},
    [EVENT_SMASHED] = {.name = "smashed",
                       .sound = "crystal",
                       .occasion = "crystal",
                       .animation = "runes"},
    [EVENT_SHATTERED] = {.name = "shattered", .sound = "shatter", .animation = "runes"},
    [EVENT_ROUSED] = {.name = "roused", .sound = "monster", .occasion = "worm"},
    [EVENT_IGNITED] = {.name = "ignited", .sound = "power", .animation = "whirl"},
    [EVENT_CHARGED] = {.name = "charged", .sound = "plate"},
    [EVENT_GLANCED] = {.name = "glanced",
                       .sound = "slip",
                       .occasion = "sealed",
                       .animation = "glance"},
    [EVENT_DETONATED] = {.name = "detonated", .sound = "blast", .animation = "blast"},
    [EVENT_DAMPED] = {.name = "damped", .sound = "rewind", .animation = "puff"},
    [EVENT_MENDED] = {.name = "mended", .sound = "fruit", .animation = "glint"},
    [EVENT_MIND_WOKE] = {.name = "mind-woke", .sound = "rumble", .occasion = "mind"},
};

const Mode siege_mode = {
    .title = "Siege",
    .default_players = 1,
    .min_players = 1,
    .max_players = 1,
    .levels = SIEGE_VAULTS,
    .retired_scores = "before combos",
    .handling = HANDLING_DRIVE,
    .buttons = {COMMAND_DRIFT},
    .kinds = {[KIND_CRYSTAL] = "crystal",
              [KIND_PART] = "part",
              [KIND_NEST] = "nest",
              [KIND_ANT] = "ant",
              [KIND_AMALGAM] = "amalgam",
              [KIND_MOTE] = "mote",
              [KIND_SWOOPER] = "swooper",
              [KIND_GLOB] = "glob",
              [KIND_WORM] = "worm",
              [KIND_SEALED] = "sealed",
              [KIND_TRANSISTOR] = "transistor",
              [KIND_CAPACITOR] = "capacitor",
              [KIND_RESISTOR] = "resistor",
              [KIND_CHIP] = "chip",
              [KIND_PYLON] = "pylon",
              [KIND_MIND] = "mind"},
    .music = "siege",
    .greeting = "vault",
    .state_fields = state_fields,
    .part_fields = part_fields,
    .choose_first_room = choose_first_room,
    .choose_next_room = choose_next_room,
    .events = events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .milestone = milestone,
    .autoplay = siege_bot_command,
};
