#include "net/message.h"

#include <string.h>

#include "content/json.h"
#include "game/game_fields.h"
#include "match/preferences.h"
#include "store/event_text.h"
#include "store/fields.h"
#include "store/game_json.h"

static const char *const type_names[MESSAGE_TYPE_COUNT] = {
    "greeting", "hello", "bye",  "ping",   "pong",   "roster", "state",
    "command",  "clock", "sure", "status", "choose", "mend"};
static const char *const purpose_names[PURPOSE_COUNT] = {"play", "challenge", "watch"};
static const char *const reason_names[BYE_REASON_COUNT] = {
    "left",     "version",  "wrong-code", "full",     "busy",
    "declined", "too-soon", "unanswered", "replaced", "broke-rules"};
static const char *const hold_names[HOLD_COUNT] = {"none", "countdown", "reading", "paused"};
static const char *const seat_state_names[SEAT_STATE_COUNT] = {"closed", "open", "taken", "dropped",
                                                               "left"};
static const char *const change_names[CHANGE_COUNT] = {"none",    "detail", "choice",
                                                       "restart", "room",   "game"};

#define TEXT(name, member) PLAIN_FIELD(name, Message, member, FIELD_TEXT)
#define VERSIONS COUNT_FIELD("protocol", Message, protocol), TEXT("version", version)
#define EPOCH COUNT_FIELD("epoch", Message, epoch)
#define TICK COUNT_FIELD("tick", Message, tick)
#define SEAT(name, least) INT_FIELD(name, Message, seat, least, MAX_PLAYERS - 1)

enum { MOST_FIELDS = 7 };

static const Field fields[MESSAGE_TYPE_COUNT][MOST_FIELDS + 1] = {
    [MESSAGE_GREETING] = {VERSIONS, TEXT("salt", salt.text), TEXT("challenge", challenge.text)},
    [MESSAGE_HELLO] = {VERSIONS, TEXT("proof", proof.text), TEXT("ticket", ticket.text),
                       TEXT("name", name), CHOICE_FIELD("purpose", Message, purpose, purpose_names),
                       CHOICE_FIELD("mode", Message, mode, mode_names)},
    [MESSAGE_BYE] = {CHOICE_FIELD("reason", Message, reason, reason_names)},
    [MESSAGE_ROSTER] = {SEAT("you", NO_ACTOR),
                        CHOICE_FIELD("mode", Message, roster.mode, mode_names),
                        INT_FIELD("speed", Message, roster.speed, SLOWEST_SPEED, FULL_SPEED),
                        COUNT_FIELD("watchers", Message, roster.watchers),
                        BOOL_FIELD("has_game", Message, roster.has_game)},
    [MESSAGE_STATE] = {EPOCH, CHOICE_FIELD("change", Message, change, change_names)},
    [MESSAGE_COMMAND] = {EPOCH, TICK, SEAT("seat", 0),
                         CHOICE_FIELD("do", Message, command.type, command_names),
                         CHOICE_FIELD("toward", Message, command.direction, direction_names)},
    [MESSAGE_CLOCK] = {EPOCH, TICK},
    [MESSAGE_SURE] = {TICK, COUNT_FIELD("sure", Message, sure), SEAT("late", 0),
                      PLAIN_FIELD("hash", Message, hash, FIELD_U64)},
    [MESSAGE_STATUS] = {EPOCH, CHOICE_FIELD("hold", Message, hold, hold_names),
                        BOOL_FIELD("ready", Message, is_ready)},
    [MESSAGE_CHOOSE] = {EPOCH, INT_FIELD("choice", Message, choice, 0, UINT8_MAX)},
};

static const Field seat_fields[] = {
    CHOICE_FIELD("state", Seat, state, seat_state_names),
    PLAIN_FIELD("name", Seat, name, FIELD_TEXT),
    CHOICE_FIELD("hold", Seat, hold, hold_names),
    BOOL_FIELD("ready", Seat, is_ready),
    INT_FIELD("round_trip", Seat, round_trip, 0, 99999),
    {0},
};

static void write_game(cJSON *json, const Message *message)
{
    cJSON_AddItemToObject(json, "game", game_to_json(message->game));
    cJSON *list = cJSON_AddArrayToObject(json, "events");
    const EventQueue *queue = &message->game->run.world.events;
    for (int i = 0; i < queue->count && message->change >= CHANGE_CHOICE; i++) {
        if (!event_is_worth_telling(&queue->events[i]))
            continue;
        Bytes words = {0};
        event_write(&words, message->game, &queue->events[i]);
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddNumberToObject(entry, "actor", queue->events[i].actor);
        cJSON_AddStringToObject(entry, "words", words.data);
        cJSON_AddItemToArray(list, entry);
        bytes_free(&words);
    }
}

void message_write(Bytes *out, const Message *message)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "type", type_names[message->type]);
    fields_write(json, fields[message->type], message, NULL);
    cJSON *seats = message->type == MESSAGE_ROSTER ? cJSON_AddArrayToObject(json, "seats") : NULL;
    for (ActorId seat = 0; seats && seat < MAX_PLAYERS; seat++) {
        cJSON *entry = cJSON_CreateObject();
        fields_write(entry, seat_fields, &message->roster.seats[seat], NULL);
        cJSON_AddItemToArray(seats, entry);
    }
    if (message->type == MESSAGE_STATE)
        write_game(json, message);
    char *line = cJSON_PrintUnformatted(json);
    bytes_append_text(out, line);
    bytes_append_text(out, "\n");
    cJSON_free(line);
    cJSON_Delete(json);
}

/* Unlike a file, a message is never from an older release, so nothing may be missing. */
static bool read_whole(const cJSON *json, const Field *table, void *record, Problem *problem)
{
    for (const Field *field = table; field->name; field++)
        if (!json_member(json, field->name))
            return FAIL(problem, "it has no \"%s\"", field->name);
    return fields_read(json, table, record, NULL, problem);
}

static bool read_members(Message *message, const cJSON *json, Problem *problem)
{
    /* These two are all that every version must understand of an opening. */
    static const Field versions[] = {VERSIONS, {0}};
    const bool is_opening = message->type == MESSAGE_GREETING || message->type == MESSAGE_HELLO;
    if (is_opening && !read_whole(json, versions, message, problem))
        return false;
    if (is_opening && !message_is_of_this_version(message))
        return true;
    for (ActorId seat = 0; message->type == MESSAGE_ROSTER && seat < MAX_PLAYERS; seat++)
        if (!read_whole(cJSON_GetArrayItem(json_member(json, "seats"), seat), seat_fields,
                        &message->roster.seats[seat], problem))
            return false;
    return read_whole(json, fields[message->type], message, problem);
}

bool message_read(Message *message, const char *line, size_t length, Problem *problem)
{
    *message = (Message){.json = cJSON_ParseWithLength(line, length)};
    const int type =
        name_index(type_names, MESSAGE_TYPE_COUNT, json_string(message->json, "type", ""));
    if (type < 0)
        return FAIL(problem, "it is no message of this game");
    message->type = (MessageType)type;
    return read_members(message, message->json, problem);
}

bool message_read_game(const Message *message, Game *game, Problem *problem)
{
    if (!game_from_json(game, json_member(message->json, "game"), problem))
        return false;
    game->run.world.events.count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(message->json, "events"))
        if (!event_read(game, json_int(entry, "actor", NO_ACTOR), json_string(entry, "words", ""),
                        problem))
            return false;
    return true;
}

void message_free(Message *message)
{
    cJSON_Delete(message->json);
    message->json = NULL;
}

Message message_opening(MessageType type)
{
    return (Message){.type = type, .protocol = PROTOCOL_VERSION, .version = PACKAGE_VERSION};
}

bool message_is_of_this_version(const Message *opening)
{
    return opening->protocol == PROTOCOL_VERSION && strcmp(opening->version, PACKAGE_VERSION) == 0;
}
