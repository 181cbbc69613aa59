#include "store/recording.h"

#include <stdlib.h>
#include <string.h>

#include "content/json.h"

/* An event, with what it left on its tile and of the mechanisms. */
typedef struct {
    Event event;
    Item item;
    Works works;
} Happening;

static const char *const event_names[EVENT_TYPE_COUNT] = {
    [EVENT_ROOM_ENTERED] = "room-entered",
    [EVENT_BRINK] = "brink",
    [EVENT_HOOK_FIRED] = "hook-fired",
    [EVENT_HOOK_BIT] = "hook-bit",
    [EVENT_HOOK_SLIPPED] = "hook-slipped",
    [EVENT_LANDED] = "landed",
    [EVENT_COIN] = "coin",
    [EVENT_FRUIT] = "fruit",
    [EVENT_CHEST] = "chest",
    [EVENT_BOMB_DESTROYED] = "bomb-destroyed",
    [EVENT_BOMB_TOUCHED] = "bomb-touched",
    [EVENT_BURNED] = "burned",
    [EVENT_STRUCK] = "struck",
    [EVENT_FELL] = "fell",
    [EVENT_ENEMY_HIT] = "enemy-hit",
    [EVENT_ENEMY_BEATEN] = "enemy-beaten",
    [EVENT_RIVAL_STUNNED] = "rival-stunned",
    [EVENT_KEY] = "key",
    [EVENT_SWITCH] = "switch",
    [EVENT_SCORCHED] = "scorched",
    [EVENT_SOAKED] = "soaked",
    [EVENT_ENEMY_SUNK] = "enemy-sunk",
    [EVENT_CRASH] = "crash",
    [EVENT_BLINK] = "blink",
    [EVENT_THROW] = "throw",
    [EVENT_BURST] = "burst",
    [EVENT_ENRAGED] = "enraged",
    [EVENT_EXITS_OPENED] = "exits-opened",
    [EVENT_HINT] = "hint",
    [EVENT_STATE_CHANGED] = "state-changed",
    [EVENT_EXIT_TAKEN] = "exit-taken",
};

static const char *const item_names[ITEM_COUNT] = {"none", "coin", "fruit", "bomb"};

static const Field happening_fields[] = {
    CHOICE_FIELD("event", Happening, event.type, event_names),
    INT_FIELD("other", Happening, event.other, 0, MAX_ACTORS - 1),
    INT_FIELD("x", Happening, event.at.x, -1, GRID_MAX_SIDE),
    INT_FIELD("y", Happening, event.at.y, -1, GRID_MAX_SIDE),
    INT_FIELD("score", Happening, event.score, -FIELD_LARGE, FIELD_LARGE),
    INT_FIELD("lives", Happening, event.lives, -1000, 1000),
    CHOICE_FIELD("item", Happening, item, item_names),
    BYTE_FIELD("works", Happening, works, WORKS_STATES - 1),
    {0},
};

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
    cJSON_AddItemToObject(room, "start", snapshot_write(game));
    cJSON_AddItemToArray(recorder->rooms, room);
    recorder->size += 2 * (size_t)grid_area(&world->grid) + 400 * (size_t)world->actor_count;
    recorder->seen_count = world->actor_count;
    recorder->last_tick = world->tick;
    memcpy(recorder->seen, world->actors, (size_t)world->actor_count * sizeof(Actor));
}

void recorder_tick(Recorder *recorder, const Game *game)
{
    const World *world = &game->run.world;
    Bytes *out = &recorder->changes;
    if (is_full(recorder))
        return;
    recorder->last_tick = world->tick;
    for (ActorId id = 0; id < world->actor_count; id++) {
        Actor *seen = &recorder->seen[id];
        const Actor *actor = &world->actors[id];
        const bool is_new = id >= recorder->seen_count || !seen->present;
        Actor scratch;
        if (is_new ? actor->present
                   : fields_carry_changes(snapshot_shown_fields, seen, actor, &scratch)) {
            bytes_format(out, "%d %d", world->tick, id);
            fields_write_changes(out, snapshot_shown_fields, is_new ? NULL : seen, actor,
                                 game->mind.bestiary);
            bytes_append_text(out, "\n");
        }
        *seen = *actor;
    }
    recorder->seen_count = world->actor_count;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++) {
        if (event->type == EVENT_BRINK || event->type == EVENT_STATE_CHANGED ||
            event->type == EVENT_HINT)
            continue;
        const Happening happening = {*event, grid_item(&world->grid, event->at), world->grid.works};
        bytes_format(out, "%d %d", world->tick, event->actor);
        fields_write_changes(out, happening_fields, &(Happening){0}, &happening, NULL);
        bytes_append_text(out, "\n");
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
    return snapshot_read(game, json_member(room, "start"), problem);
}

static bool play_happening(Game *game, ActorId id, const char *words, Problem *problem)
{
    World *world = &game->run.world;
    Happening happening = {.event.actor = id};
    if (!fields_read_changes(words, happening_fields, &happening, NULL, problem))
        return false;
    const Event *event = &happening.event;
    if (id >= world->actor_count || event->other >= world->actor_count ||
        (!actor_in_party(id) && (event->score || event->lives)) || event->type == EVENT_HINT)
        return FAIL(problem, "it tells of someone who is not there");
    if (grid_contains(&world->grid, event->at)) {
        Square *square = grid_edit(&world->grid, event->at);
        square->item = (uint8_t)happening.item;
        if (event->type == EVENT_CHEST && square->tile == TILE_CHEST)
            square->tile = TILE_OPEN_CHEST;
    }
    if (happening.works != world->grid.works)
        grid_set_works(&world->grid, happening.works);
    world_emit(world, *event);
    return true;
}

static bool play_actor(Game *game, ActorId id, const char *words, Problem *problem)
{
    const World *world = &game->run.world;
    const Actor before = id < world->actor_count ? world->actors[id] : (Actor){0};
    Actor actor = before;
    if (!fields_read_changes(words, snapshot_shown_fields, &actor, game->mind.bestiary, problem))
        return false;
    if (!point_equal(actor.at, before.at)) {
        actor.came_from = before.present ? before.at : actor.at;
        actor.moved_at = world->tick - 1;
        actor.footing = actor.at;
    }
    return snapshot_place_actor(game, id, actor, problem);
}

bool playback_tick(Playback *playback, Game *game, Problem *problem)
{
    World *world = &game->run.world;
    world->events.count = 0;
    world->tick++;
    game->run.ticks++;
    for (char *words; *playback->next && strtol(playback->next, &words, 10) <= world->tick;) {
        const long id = strtol(words, &words, 10);
        if (id < 0 || id >= MAX_ACTORS || *words != ' ' || !strchr(words, '\n'))
            return FAIL(problem, "a line of it makes no sense");
        playback->next = strchr(words, '\n') + 1;
        const bool is_event = strncmp(words, " event=", strlen(" event=")) == 0;
        if (!(is_event ? play_happening : play_actor)(game, (ActorId)id, words, problem))
            return false;
    }
    return true;
}
