#include "modes/siege/siege.h"

#include "content/embedded.h"
#include "level/map_reader.h"
#include "modes/siege/bot.h"
#include "modes/siege/cart.h"
#include "modes/siege/defences.h"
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
    char prefix[32];
    text_format(prefix, sizeof prefix, "maps/siege/%d-", vault);
    const EmbeddedFile *file = embedded_find(prefix);
    if (!file)
        return FAIL(problem, "there is no vault %d", vault);
    if (!map_read(&run->map, file->path, file->bytes, file->length, bestiary, problem))
        return false;
    siege_vault_id(run->map.id, vault);
    return true;
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run_build_world(run, ai);
    run_seat(run, ai, FIRST_PLAYER, run->map.starts[0]);
    vehicle_launch(world, FIRST_PLAYER, run->map.starts[0], 0);
    FOR_EACH_CREATURE (id, world)
        if (ai_is(ai, &world->actors[id], KIND_PART) || ai_is(ai, &world->actors[id], KIND_NEST))
            world->actors[id] = momentum_afloat(world->actors[id], 0);
    run->state.siege = (SiegeState){.vault = run->state.siege.vault,
                                    .crystals_left = ai_count(ai, world, KIND_CRYSTAL)};
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    if (vehicle_is_due_back(&run->world, FIRST_PLAYER))
        vehicle_launch(&run->world, FIRST_PLAYER, run->map.starts[0], 0);
    defences_tick(run, ai);
    cart_tick(run, ai, commands[FIRST_PLAYER]);
}

static void judge(Run *run)
{
    const int vault = run->state.siege.vault;
    const char *next = vault > 0 && vault < SIEGE_VAULTS ? ROOM_TO_BE_MADE : MAP_END;
    Actor *hero = &run->world.actors[FIRST_PLAYER];
    if (!run_has_hero(run)) {
        run->status = RUN_LOST;
    } else if (run->state.siege.crystals_left == 0 && hero->lives > 0) {
        hero->lives = min_int(hero->lives + 1, MAX_LIVES);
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
    {0},
};

static const Field part_fields[] = {
    VEHICLE_FIELDS,
    COUNT_FIELD("route", SiegePart, planned_steps),
    BOOL_FIELD("aimed_true", SiegePart, aimed_true),
    BOOL_FIELD("has_struck", SiegePart, has_struck),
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
};

const Mode siege_mode = {
    .title = "Siege",
    .default_players = 1,
    .min_players = 1,
    .max_players = 1,
    .levels = SIEGE_VAULTS,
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
              [KIND_WORM] = "worm"},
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
