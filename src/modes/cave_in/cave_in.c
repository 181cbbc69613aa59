#include "modes/cave_in/cave_in.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/bot.h"
#include "modes/cave_in/climber.h"
#include "modes/cave_in/powers.h"
#include "modes/cave_in/storeys.h"
#include "modes/cave_in/waves.h"
#include "modes/cave_in/way_finder.h"
#include "world/collision.h"
#include "world/momentum.h"

enum {
    DEFAULT_WIDTH = 25,
    RING_SPACING = 6,
    ROW_SCORE = 10,
    SHAFT_BONUS = 500,
    LAST_SHAFT = 999,
    PAR_TICKS =
        45 * TICKS_PER_SECOND /* in which it is paid in full; quicker earns up to twice that */
};

static void choose_first_room(ModeState *state, int level)
{
    state->cave_in.shaft = max_int(1, level);
}

static void choose_next_room(Run *run)
{
    run->state.cave_in.shaft = min_int(run->state.cave_in.shaft + 1, LAST_SHAFT);
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    static const char *const names[] = {"Deep Rock", "The Roots", "Daybreak",
                                        "Open Sky",  "Dusk",      "The Stars"};
    (void)bestiary, (void)problem;
    Map *map = &run->map;
    const int shaft = run->state.cave_in.shaft;
    storeys_make_map(run);
    text_format(map->id, sizeof map->id, "cave-in-%d", shaft);
    text_format(map->name, sizeof map->name, "Shaft %d: %s", shaft,
                names[min_int(shaft, COUNT_OF(names)) - 1]);
    return true;
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run_build_world(run, ai);
    Actor *hero = run_seat(run, ai, FIRST_PLAYER, run->map.starts[0]);
    *hero = momentum_afloat(*hero, 0);

    CaveInState *state = &run->state.cave_in;
    *state = (CaveInState){.shaft = state->shaft, .fallen = state->fallen, .broken = state->broken};
    /* A player's own map has no storeys, but if it is the old height it has the old rings. */
    for (int x = 2; x + 3 < world->grid.width && world->grid.height == OPEN_SHAFT_HEIGHT;
         x += RING_SPACING) {
        const int column = x + rng_below(&world->rng, 3);
        world_spawn(world,
                    run_new_actor(ai, KIND_RING, (Point){column, x / RING_SPACING % 2 ? 6 : 11}));
    }
    if (run->room_is_made)
        storeys_furnish(run, ai);
    waves_begin(run);
}

/* For each new height; and where all there is to do is to last, a point a second. */
static void pay(Run *run)
{
    Actor *hero = &run->world.actors[FIRST_PLAYER];
    const int height = run->world.grid.height - 2 - hero->at.y;
    hero->score +=
        !cave_in_has_storeys(run) && run->world.tick % TICKS_PER_SECOND == TICKS_PER_SECOND - 1;
    if (!cave_in_part(hero)->airborne && height > run->state.cave_in.highest) {
        hero->score += ROW_SCORE * (height - run->state.cave_in.highest);
        run->state.cave_in.highest = height;
    }
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    if (!run->world.actors[FIRST_PLAYER].present)
        return;
    climber_tick(run, ai, commands[FIRST_PLAYER]);
    storeys_tick(run, ai);
    waves_tick(run, ai);
    blocks_tick(run, ai);
    powers_tick(run, ai);
    pay(run);
    collision_retire(&run->world, FIRST_PLAYER);
}

static void judge(Run *run)
{
    if (!run_has_hero(run)) {
        run->status = RUN_LOST;
    } else if (run->world.actors[FIRST_PLAYER].at.y <= SHAFT_TOP_ROW) {
        const CaveInState *state = &run->state.cave_in;
        const int64_t quickness = cave_in_has_storeys(run)
                                      ? 2000 * (int64_t)PAR_TICKS / (PAR_TICKS + run->world.tick)
                                      : 1000;
        run_finish_room(run, FIRST_PLAYER, (int)(SHAFT_BONUS * quickness * state->shaft / 1000),
                        ROOM_TO_BE_MADE);
    }
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    (void)ai;
    return cave_in_has_storeys(run) ? way_finder_command(bot, run) : cave_in_bot_command(run, seat);
}

static const Field state_fields[] = {
    INT_FIELD("shaft", CaveInState, shaft, 1, LAST_SHAFT),
    COUNT_FIELD("fallen", CaveInState, fallen),
    COUNT_FIELD("broken", CaveInState, broken),
    COUNT_FIELD("waves", CaveInState, waves),
    COUNT_FIELD("wave_due", CaveInState, wave_due),
    COUNT_FIELD("crumble_due", CaveInState, crumble_due),
    INT_FIELD("floor", CaveInState, floor, 0, GRID_MAX_SIDE - 1),
    COUNT_FIELD("patterns", CaveInState, patterns),
    COUNT_FIELD("chasers", CaveInState, chasers),
    COUNT_FIELD("chute_due", CaveInState, chute_due),
    INT_FIELD("cracked_x", CaveInState, cracked.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("cracked_y", CaveInState, cracked.y, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("cracks", CaveInState, cracks, 0, 9),
    COUNT_FIELD("highest", CaveInState, highest),
    COUNT_FIELD("strength_until", CaveInState, power_until[POWER_STRENGTH]),
    COUNT_FIELD("spring_until", CaveInState, power_until[POWER_SPRING]),
    COUNT_FIELD("haste_until", CaveInState, power_until[POWER_HASTE]),
    {0},
};

static const Field part_fields[] = {
    INT_FIELD("lean", CaveInPart, lean, -1, 1),
    COUNT_FIELD("airborne", CaveInPart, airborne),
    COUNT_FIELD("jump_wanted_until", CaveInPart, jump_wanted_until),
    COUNT_FIELD("punch_ready_at", CaveInPart, punch_ready_at),
    BOOL_FIELD("faced_left", CaveInPart, faced_left),
    BOOL_FIELD("is_flung", CaveInPart, is_flung),
    BOOL_FIELD("has_caught", CaveInPart, has_caught),
    BOOL_FIELD("has_fallen", CaveInPart, has_fallen),
    {0},
};

static const EventKind events[EVENT_TYPE_COUNT] = {
    [EVENT_JUMPED] = {.name = "jumped", .sound = "jump"},
    [EVENT_CRACKED] = {.name = "cracked", .sound = "slip", .animation = "glance"},
    [EVENT_CAUGHT] = {.name = "caught", .cause = "catch", .sound = "hit"},
    [EVENT_CLIMBED] = {.name = "climbed",
                       .cause = "storey",
                       .sound = "gate shuts",
                       .animation = "dust"},
    [EVENT_THUD] = {.name = "thud", .sound = "thud"},
    [EVENT_BLOCK_BROKEN] = {.name = "block-broken", .sound = "shatter", .animation = "crumble"},
    [EVENT_CRUMBLED] = {.name = "crumbled", .sound = "rumble", .occasion = "crumble"},
    [EVENT_POWER_UP] = {.name = "power-up",
                        .sound = "power",
                        .occasion = "power",
                        .animation = "treasure"},
};

const Mode cave_in_mode = {
    .title = "Cave-in",
    .default_players = 1,
    .min_players = 1,
    .max_players = 1,
    .default_width = DEFAULT_WIDTH,
    .levels = 9,
    .handling = HANDLING_LEAP,
    .buttons = {COMMAND_PUNCH, COMMAND_FIRE_UP},
    .kinds = {[POWER_STRENGTH] = "strength",
              [POWER_SPRING] = "spring",
              [POWER_HASTE] = "haste",
              [POWER_LIFE] = "heart",
              [KIND_DIRT] = "dirt",
              [KIND_STONE] = "stone",
              [KIND_RING] = "ring"},
    .is_final = true,
    .takes_room_limit = true,
    .retired_scores = "before storeys",
    .music = "cave-in",
    .greeting = "shaft",
    .state_fields = state_fields,
    .part_fields = part_fields,
    .choose_first_room = choose_first_room,
    .choose_next_room = choose_next_room,
    .events = events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
};
