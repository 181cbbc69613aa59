#include "store/game_json.h"

#include <string.h>

#include "content/json.h"
#include "level/map_reader.h"
#include "level/map_writer.h"
#include "world/rules.h"

static const char *const status_names[] = {"playing", "room-over", "won", "lost"};
static const char *const direction_names[DIRECTION_COUNT] = {"right", "down", "left", "up"};
static const char *const activity_names[] = {"free",       "firing",  "biting",  "pulled",
                                             "retracting", "sinking", "sliding", "punching",
                                             "kicking",    "spinning"};
static const char *const hint_names[] = {"shot", "walk", "trapped"};
static const char *const move_names[] = {"step", "slide", "pull", "trigger"};

#define COUNT_FIELD(name, Type, member) INT_FIELD(name, Type, member, 0, FIELD_LARGE)

static const Field run_fields[] = {
    CHOICE_FIELD("mode", Run, setup.mode, mode_names),
    PLAIN_FIELD("seed", Run, setup.seed, FIELD_U64),
    CHOICE_FIELD("difficulty", Run, setup.difficulty, difficulty_names),
    INT_FIELD("players", Run, setup.players, 1, HERO_COUNT),
    BOOL_FIELD("autoplay", Run, setup.autoplay),
    CHOICE_FIELD("rival", Run, setup.rival_skill, skill_names),
    COUNT_FIELD("room_limit", Run, setup.room_limit),
    INT_FIELD("width", Run, setup.width, 0, WIDEST_ROOM),
    BOOL_FIELD("as_cat", Run, setup.as_cat),
    CHOICE_FIELD("status", Run, status, status_names),
    COUNT_FIELD("rooms_entered", Run, rooms_entered),
    COUNT_FIELD("ticks", Run, ticks),

    PLAIN_FIELD("next_room", Run, next_room, FIELD_TEXT),
    COUNT_FIELD("lidia_bonus", Run, exit_bonus[LIDIA]),
    COUNT_FIELD("shura_bonus", Run, exit_bonus[SHURA]),
    PLAIN_FIELD("room", Run, map.id, FIELD_TEXT),
    COUNT_FIELD("room_ticks", Run, world.tick),
    PLAIN_FIELD("random", Run, world.rng.state, FIELD_U64),
    BOOL_FIELD("rivalry", Run, world.hooks_stun_heroes),
    BOOL_FIELD("rounds_corners", Run, world.rounds_corners),
    BYTE_FIELD("works", Run, world.next_mechanisms, MECHANISM_STATES - 1),
    {0},
};

static const Field carried_fields[] = {
    BOOL_FIELD("joined", CarriedStats, joined),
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
    BYTE_FIELD("works", Hint, move.to.mechanisms, MECHANISM_STATES - 1),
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
    CHOICE_FIELD("state", Actor, state, state_names),
    INT_FIELD("phase", Actor, phase, 0, PHASE_COUNT - 1),
    BOOL_FIELD("armoured", Actor, armoured),
    COUNT_FIELD("recharged_at", Actor, recharged_at),
    INT_FIELD("hull", Actor, hull, 0, 1000),
    INT_FIELD("fuel", Actor, fuel, 0, 1000000),
    INT_FIELD("rank", Actor, rank, 0, 99),
    INT_FIELD("wards", Actor, wards, 0, 99),
    BOOL_FIELD("floats", Actor, body.floats),
    INT_FIELD("dx", Actor, body.offset.x, -1, 1),
    INT_FIELD("dy", Actor, body.offset.y, -1, 1),
    INT_FIELD("heading", Actor, body.heading, 0, HEADINGS - 1),
    INT_FIELD("throttle", Actor, body.throttle, -9, 9),
    BOOL_FIELD("drifts", Actor, body.drifts),
    INT_FIELD("tether_x", Actor, body.tether.x, 0, GRID_MAX_SIDE - 1),
    INT_FIELD("tether_y", Actor, body.tether.y, 0, GRID_MAX_SIDE - 1),
    {0},
};

static const Field inner_fields[] = {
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
    BOOL_FIELD("latch", Actor, latch),
    BOOL_FIELD("swift", Actor, swift),
    INT_FIELD("might", Actor, might, 0, 99),
    COUNT_FIELD("route", Actor, planned_steps),
    INT_FIELD("side", Actor, body.side, -1, 1),
    COUNT_FIELD("airborne", Actor, body.airborne),
    COUNT_FIELD("jump_wanted_until", Actor, body.jump_wanted_until),
    INT_FIELD("fine_x", Actor, body.at.x, 0, GRID_MAX_SIDE *FIXED_ONE),
    INT_FIELD("fine_y", Actor, body.at.y, 0, GRID_MAX_SIDE *FIXED_ONE),
    INT_FIELD("speed_x", Actor, body.velocity.x, -FIXED_ONE, FIXED_ONE),
    INT_FIELD("speed_y", Actor, body.velocity.y, -FIXED_ONE, FIXED_ONE),
    {0},
};

/* The short arrays of a game, each stored under its name. */
static const struct {
    const char *name;
    const Field *table;
    size_t offset, size;
    int count;
} lists[] = {
    {"on_entry", carried_fields, offsetof(Game, run.on_entry), sizeof(CarriedStats), PARTY_SIZE},
    {"hints", hint_fields, offsetof(Game, run.hints), sizeof(Hint), HERO_COUNT},
    {"pilots", bot_fields, offsetof(Game, bots), sizeof(Bot), HERO_COUNT},
};

enum { OPEN_CHEST = 'o', AS_MAPPED = '?', NOTHING = '.' };

TallyFields tally_fields(const Mode *mode)
{
    TallyFields fields = {0};
    for (size_t i = 0; i < MAX_TALLIES; i++)
        fields.table[i] = (Field){mode->tallies[i],
                                  i * sizeof(int32_t),
                                  sizeof(int32_t),
                                  FIELD_INT,
                                  0,
                                  FIELD_LARGE,
                                  NULL};
    return fields;
}

char square_tile_symbol(Square square)
{
    if (square.tile == TILE_OPEN_CHEST)
        return OPEN_CHEST;
    return (char)(square.letter ? AS_MAPPED : tile_kinds[square.tile].symbol);
}

char square_item_symbol(Square square)
{
    return (char)(square.item ? item_kinds[square.item].symbol : NOTHING);
}

void square_from_symbols(Square *square, char tile, char item)
{
    square->item = ITEM_NONE;
    for (Item kind = ITEM_COIN; kind < ITEM_COUNT; kind++)
        square->item = item == item_kinds[kind].symbol ? (uint8_t)kind : square->item;
    for (Tile kind = 0; kind < TILE_COUNT && !square->letter; kind++)
        if (tile == square_tile_symbol((Square){.tile = (uint8_t)kind}))
            square->tile = (uint8_t)kind;
}

static void add_squares(cJSON *json, const char *name, const Grid *grid, char (*symbol)(Square))
{
    char *text = allocate((size_t)grid_area(grid) + 1, 1);
    for (int i = 0; i < grid_area(grid); i++)
        text[i] = symbol(grid->squares[i]);
    cJSON_AddStringToObject(json, name, text);
    free(text);
}

static cJSON *add_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

cJSON *game_to_json(const Game *game)
{
    const Bestiary *bestiary = game->ai.bestiary;
    const World *world = &game->run.world;
    cJSON *json = cJSON_CreateObject();
    fields_write(json, run_fields, &game->run, bestiary);
    for (int list = 0; list < COUNT_OF(lists); list++) {
        cJSON *array = cJSON_AddArrayToObject(json, lists[list].name);
        for (size_t i = 0; i < (size_t)lists[list].count; i++)
            fields_write(add_object(array), lists[list].table,
                         (const char *)game + lists[list].offset + i * lists[list].size, bestiary);
    }
    Bytes text = {0};
    map_write(&text, &game->run.map, bestiary);
    cJSON_AddStringToObject(json, "map", text.data);
    bytes_free(&text);
    add_squares(json, "tiles", &world->grid, square_tile_symbol);
    add_squares(json, "items", &world->grid, square_item_symbol);
    const TallyFields tallies = tally_fields(game_mode(game));
    fields_write(cJSON_AddObjectToObject(json, "tally"), tallies.table, game->run.tally, NULL);

    cJSON *actors = cJSON_AddArrayToObject(json, "actors");
    for (ActorId id = 0; id < world->actor_count; id++) {
        if (!world->actors[id].present && !(actor_in_party(id) && world->actors[id].entered))
            continue;
        cJSON *object = add_object(actors);
        cJSON_AddNumberToObject(object, "id", id);
        fields_write(object, actor_shown_fields, &world->actors[id], bestiary);
        fields_write(object, inner_fields, &world->actors[id], bestiary);
    }
    return json;
}

static bool stays_in_room(const Grid *grid, const Actor *actor)
{
    const bool is_pulled = actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED;
    const int tiles_to_go = is_pulled ? actor->chain - 1 : actor->activity == ACTIVITY_SLIDING;
    return tiles_to_go >= 0 &&
           grid_contains(grid, point_toward(actor->at, actor->facing, tiles_to_go)) &&
           grid_contains(grid, actor->at) && grid_contains(grid, actor->last_firm) &&
           grid_contains(grid, actor->last_solid);
}

bool game_place_read_actor(Game *game, ActorId id, Actor actor, Problem *problem)
{
    World *world = &game->run.world;
    const Bestiary *bestiary = game->ai.bestiary;
    const Kind *kind = &bestiary->kinds[actor.kind];
    if (id < 0 || id >= MAX_ACTORS || (id < HERO_COUNT) != (kind->layer == LAYER_HERO) ||
        (id == AVALON && kind->layer != LAYER_FRIEND) || !stays_in_room(&world->grid, &actor))
        return FAIL(problem, "actor %d is out of place", id);
    /* What a kind is comes from today's data, which may have dropped a state or a name. */
    actor.layer = kind->layer;
    actor.flies = kind->flies;
    actor.is_boss = kind->is_boss;
    actor.given_name = min_int(actor.given_name, bestiary->given_name_count);
    if (!kind->states[actor.phase][actor.state].reaction)
        actor.state = kind->first_state;

    while (world->actor_count <= id)
        world->actors[world->actor_count++] = (Actor){0};
    world_remove(world, id);
    world_seat(world, id, actor);
    world->actors[id].wake = actor.wake;
    if (!actor.present)
        world_remove(world, id);
    else if (actor.wake >= world->tick)
        world_wake_in(world, id, actor.wake - world->tick);
    return true;
}

static bool read_room(Game *game, const cJSON *json, Problem *problem)
{
    Run *run = &game->run;
    Grid *grid = &run->world.grid;
    const char *text = json_string(json, "map", "");
    if (!map_read(&run->map, "its map", text, strlen(text), game->ai.bestiary, problem))
        return false;
    world_reset(&run->world, &run->map.grid, 0);
    if (!fields_read(json, run_fields, run, game->ai.bestiary, problem))
        return false;
    run->world.next_mechanisms &= grid->mechanisms_present;
    grid_set_mechanisms(grid, run->world.next_mechanisms);

    const char *tiles = json_string(json, "tiles", "");
    const char *items = json_string(json, "items", "");
    if (strlen(tiles) != (size_t)grid_area(grid) || strlen(items) != (size_t)grid_area(grid))
        return FAIL(problem, "its tiles do not fit its map");
    for (int i = 0; i < grid_area(grid); i++)
        square_from_symbols(&grid->squares[i], tiles[i], items[i]);
    if (run->status == RUN_ROOM_OVER && (!*run->next_room || strchr(run->next_room, '/')))
        return FAIL(problem, "it left by no exit");
    const TallyFields tallies = tally_fields(game_mode(game));
    return fields_read(json_member(json, "tally"), tallies.table, run->tally, NULL, problem);
}

bool game_from_json(Game *game, const cJSON *json, Problem *problem)
{
    const Bestiary *bestiary = game->ai.bestiary;
    memset(&game->run, 0, offsetof(Run, map));
    game->run.setup = mode_setup(MODE_SOLO, 0);
    if (!read_room(game, json, problem))
        return false;
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list].count; i++)
            if (!fields_read(cJSON_GetArrayItem(json_member(json, lists[list].name), i),
                             lists[list].table,
                             (char *)game + lists[list].offset + (size_t)i * lists[list].size,
                             bestiary, problem))
                return false;
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++)
        if (game->run.on_entry[seat].joined != game_mode(game)->has_seat(&game->run.setup, seat))
            return FAIL(problem, "its party does not fit its mode");
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, "actors")) {
        Actor actor = {0};
        if (!fields_read(entry, actor_shown_fields, &actor, bestiary, problem) ||
            !fields_read(entry, inner_fields, &actor, bestiary, problem) ||
            !game_place_read_actor(game, json_int(entry, "id", NO_ACTOR), actor, problem))
            return false;
    }
    ai_reset(&game->ai, game->run.setup.difficulty, game_mode(game)->kinds);
    return game->run.world.actors[LIDIA].entered || FAIL(problem, "Lidia is not in it");
}
