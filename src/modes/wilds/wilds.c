#include "modes/wilds/wilds.h"

#include "modes/dungeon.h"
#include "modes/wilds/caves.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/relics.h"

/* A room's id says all that is needed to make it: "wilds-LEVEL-CLEARED-CAVE". The level is one more
 * than the depth, the cleared caves are a bit each, and the cave, from 1, is the one the party is
 * in or has just left. */
#define ROOM_ID "wilds-%d-%d-%d"
enum { ID_LEVEL, ID_CLEARED, ID_CAVE };

enum { ALL_CAVES = (1 << CAVES) - 1, CAT_LEASH = 7 };

int wilds_depth(const Run *run)
{
    return max_int(0, map_id_number(run->map.id, ID_LEVEL) - 1);
}

static int caves_in(int cleared)
{
    return __builtin_popcount((unsigned)cleared & ALL_CAVES);
}

static bool make_room(Map *map, const char *id, const Setup *setup, const Bestiary *bestiary,
                      Problem *problem)
{
    const int depth = min_int(map_id_number(id, ID_LEVEL) - 1, DEEPEST);
    const int cleared = map_id_number(id, ID_CLEARED) & ALL_CAVES;
    const int cave = min_int(map_id_number(id, ID_CAVE), CAVES);
    if (depth > 0) {
        const int after = cleared | 1 << max_int(cave - 1, 0);
        char onward[32] = MAP_END;
        if (depth % FLOORS_PER_CAVE)
            text_format(onward, sizeof onward, ROOM_ID, depth + 2, cleared, cave);
        else if (after != ALL_CAVES)
            text_format(onward, sizeof onward, ROOM_ID, 1, after, cave);
        caves_make_floor(map, setup->seed, depth, max_int(cave - 1, 0), onward, bestiary);
    } else {
        SurfaceRequest request = {.seed = setup->seed, .cleared = cleared, .from = cave};
        for (int i = 0; i < CAVES; i++)
            text_format(request.leads_to[i], sizeof request.leads_to[i], ROOM_ID,
                        2 + caves_in(cleared) * FLOORS_PER_CAVE, cleared, i + 1);
        if (!overworld_make(map, &request, bestiary, problem))
            return false;
    }
    text_format(map->id, sizeof map->id, "%s", id);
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
    run->tally[WILDS_CAVES_CLEARED] = caves_in(map_id_number(run->map.id, ID_CLEARED));

    /* There is only one of her. */
    const ActorId stray = find_cat(world, ai);
    if (stray != NO_ACTOR && (run->tally[WILDS_HAS_CAT] || run->setup.as_cat))
        world_remove(world, stray);
    if (run->tally[WILDS_HAS_CAT])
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
    if (!run->tally[WILDS_HAS_CAT] && point_within(hero->at, cat->at, 2)) {
        run->tally[WILDS_HAS_CAT] = true;
        world_award(world, (Event){.type = EVENT_BEFRIENDED,
                                   .actor = nearest,
                                   .other = id,
                                   .at = cat->at,
                                   .score = 50});
    } else if (run->tally[WILDS_HAS_CAT] && !point_within(hero->last_solid, cat->at, CAT_LEASH)) {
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
    const bool has_left = run->status == RUN_ROOM_OVER || run->status == RUN_WON;
    run->tally[WILDS_CAVES_CLEARED] +=
        has_left && wilds_depth(run) > 0 && wilds_depth(run) % FLOORS_PER_CAVE == 0;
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
        if (world->tick >= hero->recharged_at)
            return (Command){.type = COMMAND_SPIN};
    }
    return bot_command(bot, ai, world, seat, &(BotGoals){.escort = NO_ACTOR, .seeks_boss = true});
}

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
    .tallies = {"relics", "offer", "fang", "has_cat", "caves_cleared"},
    .events = events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
};
