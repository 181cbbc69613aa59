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
    /* Not cJSON_InsertItemInArray, which inserts nothing in Debian's cJSON 1.7.15. */
    cJSON *companion = cJSON_IsArray(on_entry) ? cJSON_DetachItemFromArray(on_entry, 2) : NULL;
    for (int i = 0; i < 2 && companion; i++)
        cJSON_AddItemToArray(on_entry, cJSON_Parse("{\"lives\":3}"));
    cJSON_AddItemToArray(on_entry, companion);
}

static bool is_mode(const cJSON *game, const char *mode)
{
    return strcmp(json_string(game, "mode", ""), mode) == 0;
}

static void set_number(cJSON *object, const char *key, int number)
{
    json_replace(object, key, cJSON_CreateNumber(number));
}

static int number_in(const cJSON *object, const char *key)
{
    const char *text = json_string(object, key, NULL);
    return text ? (int)strtol(text, NULL, 10) : json_int(object, key, 0);
}

/* In format 1 the name of a room said how to make it: the mode's name, then these. */
typedef struct {
    bool is_made;
    int level, cleared, cave;
} RoomName;

static RoomName read_room_name(const cJSON *game, const char *key)
{
    const char *name = json_string(game, key, "");
    const char *mode = json_string(game, "mode", "");
    const bool makes_rooms = is_mode(game, "wilds") || is_mode(game, "siege") ||
                             is_mode(game, "courier") || is_mode(game, "cave-in");
    if (!makes_rooms || strncmp(name, mode, strlen(mode)) != 0)
        return (RoomName){0};
    int numbers[3] = {0};
    const char *dash = name + strlen(mode);
    for (int i = 0; i < COUNT_OF(numbers) && *dash == '-'; i++) {
        char *end;
        const long number = strtol(dash + 1, &end, 10);
        numbers[i] = number > 0 && number < 1000 ? (int)number : 0;
        dash = end;
    }
    return (RoomName){numbers[0] > 0, numbers[0], numbers[1] & 7, min_int(numbers[2], 3)};
}

/* Its bits mean what they did, and there are now too many for a number. */
static void rename_set(cJSON *tally, const char *old, const char *new)
{
    if (!member_of(tally, old))
        return;
    char digits[16];
    text_format(digits, sizeof digits, "%d", number_in(tally, old) & 0xff);
    json_replace(tally, new, cJSON_CreateString(digits));
    cJSON_DeleteItemFromObjectCaseSensitive(tally, old);
}

/* `tally` is that of a save, or a line of changes to it. */
static void migrate_wilds_tally(cJSON *tally, RoomName room)
{
    if (member_of(tally, "has_cat"))
        json_replace(tally, "has_cat", cJSON_CreateBool(number_in(tally, "has_cat") != 0));
    rename_set(tally, "relics", "held");
    rename_set(tally, "offer", "offered");
    const bool has_left_lair =
        room.cave && number_in(tally, "caves_cleared") > __builtin_popcount((unsigned)room.cleared);
    if (member_of(tally, "caves_cleared"))
        set_number(tally, "cleared", room.cleared | (has_left_lair ? 1 << (room.cave - 1) : 0));
    cJSON_DeleteItemFromObjectCaseSensitive(tally, "caves_cleared");
}

static void migrate_room_names(cJSON *game)
{
    const RoomName room = read_room_name(game, "room");
    const RoomName next = read_room_name(game, "next_room");
    cJSON *tally = member_of(game, "tally");
    json_replace(game, "room_is_made", cJSON_CreateBool(room.is_made));
    if (next.is_made)
        json_replace(game, "next_room", cJSON_CreateString(""));
    if (is_mode(game, "siege"))
        set_number(tally, "vault", next.is_made ? next.level - 1 : room.level);
    if (is_mode(game, "cave-in"))
        set_number(tally, "shaft", max_int(1, next.is_made ? next.level - 1 : room.level));
    if (!is_mode(game, "wilds"))
        return;
    migrate_wilds_tally(tally, room);
    set_number(tally, "depth", clamp_int(room.level - 1, 0, 99));
    set_number(tally, "cave", room.cave);
    if (next.is_made)
        set_number(game, "exit_taken", 'A' + (room.level > 1 ? 0 : max_int(next.cave - 1, 0)));
}

/* Format 1 used some members of an actor for a different thing in each mode. */
static const struct {
    const char *mode;
    const char *kind; /* NULL for any that is left */
    const char *old, *new;
} renames[] = {
    {"wilds", NULL, "recharged_at", "spin_ready_at"},
    {"siege", "worm", "latch", "has_struck"},
    {"siege", NULL, "latch", "aimed_true"},
    {"courier", "tower", "rank", "tower_number"},
    {"courier", "balloon", "rank", "balloon_size"},
    {"courier", NULL, "rank", "towers_served"},
    {"courier", NULL, "side", "swing"},
    {"courier", NULL, "recharged_at", "alarm_until"},
    {"cave-in", NULL, "side", "lean"},
    {"cave-in", NULL, "recharged_at", "punch_ready_at"},
    {"cave-in", NULL, "summoned", "has_fallen"},
};

static void rename_member(cJSON *object, const char *old, const char *new)
{
    cJSON *member = cJSON_DetachItemFromObjectCaseSensitive(object, old);
    if (member)
        json_replace(object, new, member);
}

static void migrate_activity(cJSON *actor, const cJSON *game)
{
    static const char *const old_attacks[] = {"punching", "kicking", "spinning"};
    static const char *const new_attacks[] = {"punch", "kick", "spin"};
    const char *activity = json_string(actor, "activity", "");
    const int attack = name_index(old_attacks, COUNT_OF(old_attacks), activity);
    if (attack >= 0) {
        json_replace(actor, "activity", cJSON_CreateString("attacking"));
        json_replace(actor, "attack", cJSON_CreateString(new_attacks[attack]));
        rename_member(actor, "beats", "tiles_struck");
    } else if (strcmp(activity, "sinking") == 0 &&
               (is_mode(game, "siege") || is_mode(game, "courier"))) {
        json_replace(actor, "activity", cJSON_CreateString("wrecked"));
    }
}

/* `actor` is that of a save, or a line of changes to it. A line that gives a rank gives the kind
 * too, unless it is a hero's. */
static void migrate_actor(cJSON *actor, const cJSON *game)
{
    const char *kind = json_string(actor, "kind", "");
    for (int i = 0; i < COUNT_OF(renames); i++)
        if (is_mode(game, renames[i].mode) &&
            (!renames[i].kind || strcmp(renames[i].kind, kind) == 0))
            rename_member(actor, renames[i].old, renames[i].new);
    migrate_activity(actor, game);
    if (is_mode(game, "cave-in") && member_of(actor, "heading")) {
        json_replace(actor, "faced_left", cJSON_CreateBool(number_in(actor, "heading") != 0));
        set_number(actor, "heading", 0);
    }
}

static void migrate_game(cJSON *game)
{
    if (!cJSON_IsObject(game))
        return;
    add_seats(game);
    migrate_room_names(game);
    cJSON *actor;
    cJSON_ArrayForEach (actor, member_of(game, "actors")) {
        set_number(actor, "id", (int)new_id(json_int(actor, "id", -1)));
        migrate_actor(actor, game);
    }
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
        else if (cJSON_IsBool(word))
            bytes_format(out, " %s=%s", word->string, cJSON_IsTrue(word) ? "true" : "false");
        else
            bytes_format(out, " %s=%d", word->string, word->valueint);
    }
}

static void migrate_line(Bytes *out, char *line, const cJSON *game)
{
    enum { ABOUT_SQUARE = -1, ABOUT_RUN = -2 };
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
        set_number(changes, "other", (int)new_id(number_in(changes, "other")));
    if (about >= 0)
        migrate_actor(changes, game);
    if (about == ABOUT_RUN && is_mode(game, "wilds"))
        migrate_wilds_tally(changes, read_room_name(game, "room"));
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
        migrate_line(&out, line, member_of(room, "start"));
    json_replace(room, "changes", cJSON_CreateString(out.data));
    bytes_free(&out);
}

/* A replay told how its game came out only in the last word of its label. */
static void add_outcome(cJSON *replay)
{
    const char *last_word = strrchr(json_string(replay, "label", ""), ' ');
    if (!last_word || (strcmp(last_word, " won") != 0 && strcmp(last_word, " lost") != 0))
        return;
    json_replace(replay, "status", cJSON_CreateString(last_word + 1));
    json_replace(replay, "next_room", cJSON_CreateString("end"));
}

void migrate(cJSON *data, int format)
{
    if (format != 1)
        return;
    migrate_game(member_of(data, "game"));
    if (member_of(data, "rooms"))
        add_outcome(data);
    cJSON *room;
    cJSON_ArrayForEach (room, member_of(data, "rooms"))
        migrate_room(room);
}
