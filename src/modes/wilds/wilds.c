#include "modes/wilds/wilds.h"

#include "modes/dungeon.h"
#include "modes/wilds/caves.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/relics.h"

/* Where its own rooms' exits say they lead. */
#define ONWARD "onward"

enum { ALL_CAVES = (1 << CAVES) - 1, CAT_LEASH = 7 };

static bool is_lair(const WildsState *wilds)
{
    return wilds->depth > 0 && wilds->depth % FLOORS_PER_CAVE == 0;
}

static int cave_bit(const WildsState *wilds)
{
    return 1 << max_int(wilds->cave - 1, 0);
}

static void choose_next_room(Run *run)
{
    WildsState *wilds = &run->state.wilds;
    if (wilds->depth == 0) {
        wilds->cave = clamp_int(run->exit_taken - 'A' + 1, 1, CAVES);
        wilds->depth = 1 + wilds_caves_cleared(wilds) * FLOORS_PER_CAVE;
    } else {
        wilds->depth = is_lair(wilds) ? 0 : min_int(wilds->depth + 1, DEEPEST);
    }
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    const WildsState *wilds = &run->state.wilds;
    Map *map = &run->map;
    const bool is_last = is_lair(wilds) && (wilds->cleared | cave_bit(wilds)) == ALL_CAVES;
    const SurfaceRequest surface = {run->setup.seed, wilds->cleared, wilds->cave, ONWARD};
    if (wilds->depth > 0)
        caves_make_floor(map, run->setup.seed, wilds->depth, max_int(wilds->cave - 1, 0),
                         is_last ? MAP_END : ONWARD, bestiary);
    else if (!overworld_make(map, &surface, bestiary, problem))
        return false;
    /* Only a label, which `--simulate` prints. */
    text_format(map->id, sizeof map->id, wilds->cave ? "wilds-%d-%d-%d" : "wilds-%d",
                wilds->depth + 1, wilds->cleared, wilds->cave);
    return true;
}

static ActorId find_cat(const World *world, const AiContext *ai)
{
    return ai_nearest(ai, world, KIND_CAT, world->actors[world_lead(world)].at);
}

/* The hero with the most lives, if they came in with more than one. */
static Actor *find_donor(Run *run)
{
    Actor *donor = NULL;
    FOR_EACH_HERO (id, &run->world) {
        Actor *hero = &run->world.actors[id];
        if (run->on_entry[id].lives > 0 && hero->lives > (donor ? donor->lives : 1))
            donor = hero;
    }
    return donor;
}

/* There is one set of lives: a hero who fell comes back only on one that another can spare. */
static void share_lives(Run *run)
{
    FOR_EACH_HERO (id, &run->world) {
        if (run->on_entry[id].lives > 0)
            continue;
        Actor *donor = find_donor(run);
        run->world.actors[id].lives = donor != NULL;
        if (donor)
            donor->lives--;
        else
            world_remove(&run->world, id);
    }
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    share_lives(run);
    if (run->setup.as_cat)
        world->actors[FIRST_PLAYER].kind = ai->kinds[KIND_SNOWDROP];
    relics_equip(run);
    world->rounds_corners = run->map.theme == THEME_GRASS;

    /* There is only one of her. */
    const ActorId stray = find_cat(world, ai);
    if (stray != NO_ACTOR && (run->state.wilds.has_cat || run->setup.as_cat))
        world_remove(world, stray);
    if (run->state.wilds.has_cat)
        world_wake_in(world,
                      world_spawn(world, run_new_actor(ai, KIND_CAT,
                                                       run->map.starts[run->map.start_count - 1])),
                      1);
}

/* She is won by coming close, and after that turns up wherever the hook has taken her people. */
static void move_cat(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const ActorId id = world->tick % BEAT_TICKS == 0 ? find_cat(world, ai) : NO_ACTOR;
    if (id == NO_ACTOR)
        return;
    const Actor *cat = &world->actors[id];
    ActorId nearest = world_nearest_hero(world, cat->at);
    if (!point_within(world->actors[nearest].at, cat->at, 2))
        nearest = world_lead(world);
    const Actor *hero = &world->actors[nearest];
    if (!run->state.wilds.has_cat && point_within(hero->at, cat->at, 2)) {
        run->state.wilds.has_cat = true;
        world_award(world, (Event){.type = EVENT_BEFRIENDED,
                                   .actor = nearest,
                                   .other = id,
                                   .at = cat->at,
                                   .score = 50});
    } else if (run->state.wilds.has_cat && !point_within(hero->last_solid, cat->at, CAT_LEASH)) {
        world_emit(world, (Event){.type = EVENT_BLINK, .actor = id, .at = cat->at});
        world_move(world, id, hero->last_solid);
    }
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    /* A person has chosen between ticks. */
    relics_take_any(run);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        melee_begin(&run->world, seat, commands[seat].type);
        melee_advance(&run->world, seat);
    }
    dungeon_tick(run, ai, commands);
    relics_react(run);
    move_cat(run, ai);
}

static void judge(Run *run)
{
    dungeon_judge(run);
    WildsState *wilds = &run->state.wilds;
    if (is_lair(wilds) && (run->status == RUN_ROOM_OVER || run->status == RUN_WON))
        wilds->cleared |= cave_bit(wilds);
    if (run->room_is_made && run->status == RUN_ROOM_OVER)
        text_format(run->next_room, sizeof run->next_room, "%s", ROOM_TO_BE_MADE);
}

static const char *milestone(const Run *run)
{
    return run->state.wilds.has_cat ? CAT_MILESTONE : NULL;
}

static bool offers(const Run *run, int choice)
{
    return choice >= 0 && choice < RELIC_COUNT && relics_on_offer(run, (Relic)choice);
}

static void choose(Run *run, int choice)
{
    relics_take(run, (Relic)choice);
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[seat];
    FOR_EACH_DIRECTION (direction) {
        const ActorId id = world_find_at(world, point_next(hero->at, direction), LAYER_ENEMY);
        if (id == NO_ACTOR || world->actors[id].armoured)
            continue;
        if (direction == hero->facing)
            return (Command){.type = COMMAND_PUNCH};
        if (world->tick >= wilds_part(hero)->spin_ready_at)
            return (Command){.type = COMMAND_SPIN};
    }
    return bot_command(bot, ai, world, seat, &(BotGoals){.escort = NO_ACTOR, .seeks_boss = true});
}

static const Field state_fields[] = {
    INT_FIELD("depth", WildsState, depth, 0, DEEPEST),
    INT_FIELD("cave", WildsState, cave, 0, CAVES),
    INT_FIELD("cleared", WildsState, cleared, 0, ALL_CAVES),
    COUNT_FIELD("relics", WildsState, relics),
    COUNT_FIELD("offer", WildsState, offer),
    COUNT_FIELD("fang", WildsState, fang_victories),
    BOOL_FIELD("has_cat", WildsState, has_cat),
    {0},
};

static const char *const attack_names[ATTACK_COUNT] = {"punch", "kick", "spin"};

static const Field part_fields[] = {
    CHOICE_FIELD("attack", WildsPart, attack, attack_names),
    COUNT_FIELD("tiles_struck", WildsPart, tiles_struck),
    INT_FIELD("might", WildsPart, might, 0, 99),
    COUNT_FIELD("spin_ready_at", WildsPart, spin_ready_at),
    {0},
};

static const EventKind events[EVENT_TYPE_COUNT] = {
    [EVENT_KICK] = {.name = "kick", .sound = "kick", .animation = "sweep"},
    [EVENT_SWEEP] = {.name = "sweep", .animation = "whirl"},
    [EVENT_SPIN] = {.name = "spin", .sound = "spin"},
    [EVENT_RELIC] = {.name = "relic",
                     .sound = "power",
                     .occasion = "relic",
                     .animation = "treasure"},
    [EVENT_FANG_FED] = {.name = "fang-fed",
                        .cause = "relic",
                        .sound = "power",
                        .animation = "treasure"},
    [EVENT_BEFRIENDED] = {.name = "befriended",
                          .sound = "meow",
                          .occasion = "cat",
                          .animation = "treasure"},
};

const Mode wilds_mode = {
    .title = "The Wilds",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .levels = 1,
    .handling = HANDLING_WALK,
    .buttons = {COMMAND_PUNCH, COMMAND_KICK, COMMAND_SPIN},
    .kinds = {[KIND_CAT] = "cat", [KIND_SNOWDROP] = "snowdrop"},
    .is_final = true,
    .state_fields = state_fields,
    .part_fields = part_fields,
    .choose_next_room = choose_next_room,
    .events = events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .offers = offers,
    .choose = choose,
    .milestone = milestone,
    .autoplay = autoplay,
};
