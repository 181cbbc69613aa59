#include "store/migration.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "content/json.h"

/* The numbers here are those of the formats, and must not follow the game's own. */

static cJSON *member_of(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* Format 1 had two seats before the companion's, and format 2 has four. */
static long new_id(long id)
{
    return id >= 2 && id < INT16_MAX ? id + 2 : id;
}

static void add_seats(cJSON *game)
{
    static const char *const bonuses[] = {"lidia_bonus", "shura_bonus"};
    cJSON *on_entry = member_of(game, "on_entry");
    cJSON *seats = cJSON_CreateArray();
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        const char *taker = i < json_int(game, "players", 1) ? "person" : "computer";
        cJSON *seat = cJSON_CreateObject();
        cJSON_AddStringToObject(seat, "controller",
                                json_flag(cJSON_GetArrayItem(on_entry, i), "joined") ? taker
                                                                                     : "nobody");
        cJSON_AddNumberToObject(seat, "exit_bonus", json_int(game, bonuses[i], 0));
        cJSON_AddItemToArray(seats, seat);
    }
    json_replace(game, "seats", seats);
    for (int i = 0; i < 2 && cJSON_IsArray(on_entry); i++)
        cJSON_InsertItemInArray(on_entry, 2, cJSON_Parse("{\"lives\":3}"));
}

static void migrate_game(cJSON *game)
{
    if (!cJSON_IsObject(game))
        return;
    add_seats(game);
    cJSON *actor;
    cJSON_ArrayForEach (actor, member_of(game, "actors"))
        json_replace(actor, "id", cJSON_CreateNumber((double)new_id(json_int(actor, "id", -1))));
}

/* " name=value ..." as an object of strings, so that lines and saves are migrated alike. */
static cJSON *read_words(char *words)
{
    cJSON *object = cJSON_CreateObject();
    char *rest;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *value = word + strcspn(word, "=");
        if (*value)
            *value++ = '\0';
        cJSON_AddStringToObject(object, word, value);
    }
    return object;
}

static void write_words(Bytes *out, const cJSON *object)
{
    const cJSON *word;
    cJSON_ArrayForEach (word, object) {
        if (cJSON_IsString(word))
            bytes_format(out, " %s=%s", word->string, word->valuestring);
        else
            bytes_format(out, " %s=%d", word->string, word->valueint);
    }
}

static int number_in(const cJSON *object, const char *key)
{
    const char *text = json_string(object, key, NULL);
    return text ? (int)strtol(text, NULL, 10) : json_int(object, key, 0);
}

static void migrate_line(Bytes *out, char *line)
{
    enum { ABOUT_SQUARE = -1 };
    char *words;
    const long tick = strtol(line, &words, 10);
    const long about = strtol(words, &words, 10);
    bytes_format(out, "%ld %ld", tick, new_id(about));
    if (about == ABOUT_SQUARE) {
        bytes_format(out, "%s\n", words);
        return;
    }
    cJSON *changes = read_words(words);
    if (member_of(changes, "other"))
        json_replace(changes, "other",
                     cJSON_CreateNumber((double)new_id(number_in(changes, "other"))));
    write_words(out, changes);
    bytes_append_text(out, "\n");
    cJSON_Delete(changes);
}

static void migrate_room(cJSON *room)
{
    char *lines = cJSON_GetStringValue(member_of(room, "changes"));
    migrate_game(member_of(room, "start"));
    if (!lines)
        return;
    Bytes out = {0};
    bytes_append_text(&out, "");
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        migrate_line(&out, line);
    json_replace(room, "changes", cJSON_CreateString(out.data));
    bytes_free(&out);
}

void migrate(cJSON *data, int format)
{
    if (format != 1)
        return;
    migrate_game(member_of(data, "game"));
    cJSON *room;
    cJSON_ArrayForEach (room, member_of(data, "rooms"))
        migrate_room(room);
}
