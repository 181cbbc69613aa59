#include "store/game_json.h"

#include <string.h>

#include "content/json.h"
#include "level/map_reader.h"
#include "level/map_writer.h"
#include "store/history_json.h"
#include "store/square_text.h"
#include "world/chain_path.h"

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
    for (int list = 0; list < GAME_ARRAYS; list++) {
        cJSON *array = cJSON_AddArrayToObject(json, game_arrays[list].name);
        for (size_t i = 0; i < (size_t)game_arrays[list].count; i++)
            fields_write(add_object(array), game_arrays[list].table,
                         (const char *)game + game_arrays[list].offset +
                             i * game_arrays[list].stride,
                         bestiary);
    }
    Bytes text = {0};
    map_write(&text, &game->run.map, bestiary);
    cJSON_AddStringToObject(json, "map", text.data);
    bytes_free(&text);
    add_squares(json, "tiles", &world->grid, square_tile_symbol);
    add_squares(json, "items", &world->grid, square_item_symbol);

    fields_write(cJSON_AddObjectToObject(json, "tally"), mode_state_fields(game_mode(game)),
                 &game->run.state, NULL);

    cJSON *actors = cJSON_AddArrayToObject(json, "actors");
    for (ActorId id = 0; id < world->actor_count; id++) {
        if (!world_keeps_actor(world, id))
            continue;
        cJSON *object = add_object(actors);
        cJSON_AddNumberToObject(object, "id", id);
        fields_write(object, actor_shown_fields, &world->actors[id], bestiary);
        fields_write(object, actor_inner_fields, &world->actors[id], bestiary);
        fields_write(object, mode_part_fields(game_mode(game)), &world->actors[id].part, NULL);
    }
    if (game->run.history.count > 0)
        cJSON_AddItemToObject(json, "history", history_to_json(game));
    return json;
}

static bool stays_in_room(const Grid *grid, const Actor *actor)
{
    const bool is_pulled = actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED;
    const int tiles_to_go = is_pulled ? actor->chain - 1 : actor->activity == ACTIVITY_SLIDING;
    return tiles_to_go >= 0 &&
           grid_contains(grid, chain_link(grid, actor->at, actor->facing, tiles_to_go).at) &&
           grid_contains(grid, actor->at) && grid_contains(grid, actor->last_firm) &&
           grid_contains(grid, actor->last_solid);
}

bool game_vet_read_actor(const Game *game, ActorId id, Actor *actor, Problem *problem)
{
    const Bestiary *bestiary = game->ai.bestiary;
    const Kind *kind = &bestiary->kinds[actor->kind];
    if (id < 0 || id >= MAX_ACTORS || (id < MAX_PLAYERS) != (kind->layer == LAYER_HERO) ||
        (id == COMPANION && kind->layer != LAYER_FRIEND) ||
        !stays_in_room(&game->run.world.grid, actor))
        return FAIL(problem, "actor %d is out of place", id);
    /* What a kind is comes from today's data, which may have dropped a state or a name. */
    actor->layer = kind->layer;
    actor->flies = kind->flies;
    actor->stalks = kind->first_state == STATE_STALK;
    actor->is_boss = kind->is_boss;
    actor->weakness = kind->weakness;
    actor->traits = kind->traits;
    actor->phase = min_int(actor->phase, kind->phases - 1);
    actor->given_name = min_int(actor->given_name, bestiary->given_name_count);
    if (!kind->states[actor->phase][actor->state].reaction)
        actor->state = kind->first_state;
    return true;
}

bool game_place_read_actor(Game *game, ActorId id, Actor actor, Problem *problem)
{
    World *world = &game->run.world;
    if (!game_vet_read_actor(game, id, &actor, problem))
        return false;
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
        square_from_symbols(&grid->squares[i],
                            square_as_mapped(&run->map.grid, grid->mechanisms, i), tiles[i],
                            items[i]);
    const Mode *mode = game_mode(game);
    if (mode->choose_first_room)
        mode->choose_first_room(&run->state, 0);
    const bool can_go_on =
        *run->next_room ? !strchr(run->next_room, '/') : mode->choose_next_room || mode->is_contest;
    if (run->status == RUN_ROOM_OVER && !can_go_on)
        return FAIL(problem, "it left by no exit");

    return fields_read(json_member(json, "tally"), mode_state_fields(game_mode(game)), &run->state,
                       NULL, problem);
}

static bool party_fits(const Run *run)
{
    const Mode *mode = mode_get(run->setup.mode);
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++) {
        const Actor *actor = &run->world.actors[seat];
        const bool has_place = seat == COMPANION || seat < mode->max_players;
        if (run_takes_part(run, seat) ? !actor->entered || !has_place : actor->present)
            return false;
    }
    return run_count_players(run, CONTROLLER_PERSON) > 0;
}

bool game_from_json(Game *game, const cJSON *json, Problem *problem)
{
    const Bestiary *bestiary = game->ai.bestiary;
    memset(&game->run, 0, offsetof(Run, map));
    game->run.setup = mode_setup(MODE_SOLO, 0);
    if (!read_room(game, json, problem))
        return false;
    for (int list = 0; list < GAME_ARRAYS; list++)
        for (int i = 0; i < game_arrays[list].count; i++)
            if (!fields_read(cJSON_GetArrayItem(json_member(json, game_arrays[list].name), i),
                             game_arrays[list].table,
                             (char *)game + game_arrays[list].offset +
                                 (size_t)i * game_arrays[list].stride,
                             bestiary, problem))
                return false;

    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, "actors")) {
        Actor actor = {0};
        if (!fields_read(entry, actor_shown_fields, &actor, bestiary, problem) ||
            !fields_read(entry, actor_inner_fields, &actor, bestiary, problem) ||
            !fields_read(entry, mode_part_fields(game_mode(game)), &actor.part, NULL, problem) ||
            !game_place_read_actor(game, json_int(entry, "id", NO_ACTOR), actor, problem))
            return false;
    }
    ai_reset(&game->ai, game->run.setup.difficulty, game_mode(game)->kinds);
    return history_from_json(game, json_member(json, "history"), problem) &&
           (party_fits(&game->run) || FAIL(problem, "its party does not fit its mode"));
}
