#include "store/recording.h"

#include <stdlib.h>
#include <string.h>

#include "content/json.h"
#include "store/event_text.h"
#include "store/square_text.h"

/* Who a line is about, where it is no actor. */
enum { ABOUT_SQUARE = -1, ABOUT_RUN = -2 };

static const Field room_fields[] = {BYTE_FIELD("works", Gauges, mechanisms, MECHANISM_STATES - 1),
                                    COUNT_FIELD("shots", Gauges, shots),
                                    INT_FIELD("stage", Gauges, stage, 0, STAGE_COUNT - 1),
                                    COUNT_FIELD("shifts_at", Gauges, shifts_at),
                                    {0}};

static const char *const outcome_names[] = {[RUN_PLAYING] = "playing",
                                            [RUN_ROOM_OVER] = "room-over",
                                            [RUN_WON] = "won",
                                            [RUN_LOST] = "lost"};

const Field outcome_fields[] = {
    CHOICE_FIELD("status", Run, status, outcome_names),
    PLAIN_FIELD("next_room", Run, next_room, FIELD_TEXT),
    PLAIN_FIELD("fate", Run, fate, FIELD_TEXT),
    COUNT_FIELD("rewinds", Run, rewinds),
    COUNT_FIELD("hints_paid", Run, players[FIRST_PLAYER].hints_paid),
    COUNT_FIELD("hint_debt", Run, players[FIRST_PLAYER].hint_debt),
    {0},
};

static Gauges gauges_of(const Run *run)
{
    return (Gauges){run->world.grid.mechanisms, run->world.shots, run->world.stage,
                    run->world.shifts_at, run->state};
}

static void close_room(Recorder *recorder)
{
    cJSON *room = cJSON_GetArrayItem(recorder->rooms, cJSON_GetArraySize(recorder->rooms) - 1);
    if (room && !json_member(room, "changes")) {
        cJSON_AddStringToObject(room, "changes",
                                recorder->changes.length ? recorder->changes.data : "");
        cJSON_AddNumberToObject(room, "end", recorder->last_tick);
    }
    recorder->size += recorder->changes.length;
    bytes_free(&recorder->changes);
}

static bool is_full(const Recorder *recorder)
{
    return recorder->size + recorder->changes.length >= RECORDING_MAX_BYTES;
}

void recorder_begin_room(Recorder *recorder, const Game *game)
{
    const World *world = &game->run.world;
    close_room(recorder);
    if (is_full(recorder))
        return;
    if (!recorder->rooms)
        recorder->rooms = cJSON_CreateArray();
    cJSON *room = cJSON_CreateObject();
    cJSON_AddItemToObject(room, "start", game_to_json(game));
    cJSON_AddItemToArray(recorder->rooms, room);
    recorder->size += 2 * (size_t)grid_area(&world->grid) + 800 * (size_t)world->actor_count;
    recorder->seen_count = world->actor_count;
    recorder->last_tick = world->tick;
    recorder->seen_gauges = gauges_of(&game->run);
    grid_copy(&recorder->seen_grid, &world->grid);
    memcpy(recorder->seen, world->actors, (size_t)world->actor_count * sizeof(Actor));
}

static void record_actors(Recorder *recorder, const Game *game)
{
    const World *world = &game->run.world;
    for (ActorId id = 0; id < world->actor_count; id++) {
        Actor *seen = &recorder->seen[id];
        const Actor *actor = &world->actors[id];
        const bool is_new = id >= recorder->seen_count || !seen->present;
        const Field *part_fields = mode_part_fields(game_mode(game));
        if (is_new ? actor->present
                   : fields_differ(actor_shown_fields, seen, actor) ||
                         fields_differ(part_fields, &seen->part, &actor->part)) {
            bytes_format(&recorder->changes, "%d %d", world->tick, id);
            fields_write_changes(&recorder->changes, actor_shown_fields, is_new ? NULL : seen,
                                 actor, game->ai.bestiary);
            fields_write_changes(&recorder->changes, part_fields, is_new ? NULL : &seen->part,
                                 &actor->part, NULL);
            bytes_append_text(&recorder->changes, "\n");
        }
        *seen = *actor;
    }
    recorder->seen_count = world->actor_count;
}

static void record_gauges(Recorder *recorder, const Game *game)
{
    const Gauges gauges = gauges_of(&game->run);
    const Field *state_fields = mode_state_fields(game_mode(game));
    const Gauges *seen = &recorder->seen_gauges;
    if (!fields_differ(room_fields, seen, &gauges) &&
        !fields_differ(state_fields, &seen->state, &gauges.state))
        return;
    bytes_format(&recorder->changes, "%d %d", game->run.world.tick, ABOUT_RUN);
    fields_write_changes(&recorder->changes, room_fields, seen, &gauges, NULL);
    fields_write_changes(&recorder->changes, state_fields, &seen->state, &gauges.state, NULL);
    bytes_append_text(&recorder->changes, "\n");
    recorder->seen_gauges = gauges;
}

static void record_squares(Recorder *recorder, const World *world)
{
    const Grid *grid = &world->grid;
    Square *seen = recorder->seen_grid.squares;
    if (memcmp(seen, grid->squares, (size_t)grid_area(grid) * sizeof(Square)) == 0)
        return;
    for (int i = 0; i < grid_area(grid); i++) {
        const Square square = grid->squares[i];
        if (memcmp(&square, &seen[i], sizeof square) != 0)
            bytes_format(&recorder->changes, "%d %d %d %c%c\n", world->tick, ABOUT_SQUARE, i,
                         square_tile_symbol(square), square_item_symbol(square));
        seen[i] = square;
    }
}

void recorder_tick(Recorder *recorder, const Game *game)
{
    const World *world = &game->run.world;
    if (is_full(recorder))
        return;
    recorder->last_tick = world->tick;
    record_actors(recorder, game);
    record_gauges(recorder, game);
    record_squares(recorder, world);
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++) {
        if (!event_is_worth_telling(event))
            continue;
        bytes_format(&recorder->changes, "%d %d", world->tick, event->actor);
        event_write(&recorder->changes, game, event);
        bytes_append_text(&recorder->changes, "\n");
    }
}

cJSON *recorder_finish(Recorder *recorder)
{
    close_room(recorder);
    cJSON *rooms = recorder->rooms;
    recorder->rooms = NULL;
    recorder->size = 0;
    return rooms;
}

bool playback_begin(Playback *playback, Game *game, const cJSON *room, Problem *problem)
{
    *playback = (Playback){json_string(room, "changes", ""),
                           clamp_int(json_int(room, "end", 0), 0, FIELD_LARGE)};
    return game_from_json(game, json_member(room, "start"), problem);
}

static bool play_gauges(Game *game, const char *words, Problem *problem)
{
    Gauges gauges = gauges_of(&game->run);
    const Field *state_fields = mode_state_fields(game_mode(game));
    if (!fields_read_changes(words, room_fields, &gauges, NULL, problem))
        return false;
    if (gauges.mechanisms != game->run.world.grid.mechanisms)
        grid_set_mechanisms(&game->run.world.grid, gauges.mechanisms);
    game->run.world.shots = gauges.shots;
    game->run.world.stage = gauges.stage;
    game->run.world.shifts_at = gauges.shifts_at;
    return fields_read_changes(words, state_fields, &game->run.state, NULL, problem);
}

static bool play_square(Run *run, const char *words, Problem *problem)
{
    Grid *grid = &run->world.grid;
    char *symbols;
    const long index = strtol(words, &symbols, 10);
    if (index < 0 || index >= grid_area(grid) || strcspn(symbols, "\n") != 3)
        return FAIL(problem, "it tells of a tile that is not there");
    square_from_symbols(&grid->squares[index],
                        square_as_mapped(&run->map.grid, grid->mechanisms, (int)index), symbols[1],
                        symbols[2]);
    grid->version += grid->is_puzzle || grid_is_arena(grid);
    return true;
}

static bool play_actor(Game *game, ActorId id, const char *words, Problem *problem)
{
    const World *world = &game->run.world;
    const Actor before = id < world->actor_count ? world->actors[id] : (Actor){0};
    Actor actor = before;
    if (!fields_read_changes(words, actor_shown_fields, &actor, game->ai.bestiary, problem) ||
        !fields_read_changes(words, mode_part_fields(game_mode(game)), &actor.part, NULL, problem))
        return false;
    if (!point_equal(actor.at, before.at)) {
        actor.came_from = before.present ? before.at : actor.at;
        actor.moved_at = world->tick - 1;
        actor.last_firm = actor.at;
    }
    actor.body.at = vector_of(actor.at);
    return game_place_read_actor(game, id, actor, problem);
}

static bool play_line(Game *game, long about, const char *words, Problem *problem)
{
    if (about == ABOUT_RUN)
        return play_gauges(game, words, problem);
    if (about == ABOUT_SQUARE)
        return play_square(&game->run, words, problem);
    const bool is_event = strncmp(words, EVENT_WORD, strlen(EVENT_WORD)) == 0;
    return (is_event ? event_read : play_actor)(game, (ActorId)about, words, problem);
}

bool playback_tick(Playback *playback, Game *game, Problem *problem)
{
    World *world = &game->run.world;
    world->events.count = 0;
    world->tick++;
    game->run.ticks++;
    game->run.peace_ticks += game->run.map.is_peaceful;
    for (char *words; *playback->next && strtol(playback->next, &words, 10) <= world->tick;) {
        const long id = strtol(words, &words, 10);
        if (id < ABOUT_RUN || id >= MAX_ACTORS || *words != ' ' || !strchr(words, '\n'))
            return FAIL(problem, "a line of it makes no sense");
        playback->next = strchr(words, '\n') + 1;
        if (!play_line(game, id, words, problem))
            return false;
    }
    return true;
}
