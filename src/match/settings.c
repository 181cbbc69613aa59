#include "match/settings.h"

#include <ctype.h>
#include <string.h>

#include "content/json.h"
#include "input/bindings.h"
#include "speech/chat/client.h"
#include "store/fields.h"

enum { SETTINGS_FORMAT = 1 };

static const char *const color_names[COLORING_COUNT] = {"auto", "always", "never"};

#define KEY_FIELD(name, set, control) PLAIN_FIELD(name, Preferences, keys[set][control], FIELD_TEXT)

static const Field fields[] = {
    CHOICE_FIELD("difficulty", Preferences, difficulty, difficulty_names),
    CHOICE_FIELD("lidia_movement", Preferences, movement[KEYS_LEFT], movement_names),
    CHOICE_FIELD("shura_movement", Preferences, movement[KEYS_RIGHT], movement_names),
    CHOICE_FIELD("glyphs", Preferences, glyphs, glyph_names),
    CHOICE_FIELD("color", Preferences, colors, color_names),
    BOOL_FIELD("color_blind", Preferences, color_blind),
    BOOL_FIELD("reduced_motion", Preferences, reduced_motion),
    INT_FIELD("speed", Preferences, speed, SLOWEST_SPEED, FULL_SPEED),
    BOOL_FIELD("ghost", Preferences, ghost),
    BOOL_FIELD("music", Preferences, music),
    BOOL_FIELD("effects", Preferences, effects),
    BOOL_FIELD("bell", Preferences, bell),
    BOOL_FIELD("chat", Preferences, chat),
    PLAIN_FIELD("chat_model", Preferences, chat_model, FIELD_TEXT),
    KEY_FIELD("lidia_right", KEYS_LEFT, CONTROL_RIGHT),
    KEY_FIELD("lidia_down", KEYS_LEFT, CONTROL_DOWN),
    KEY_FIELD("lidia_left", KEYS_LEFT, CONTROL_LEFT),
    KEY_FIELD("lidia_up", KEYS_LEFT, CONTROL_UP),
    KEY_FIELD("lidia_hook", KEYS_LEFT, CONTROL_FIRE),
    KEY_FIELD("lidia_hint", KEYS_LEFT, CONTROL_HINT),
    KEY_FIELD("lidia_punch", KEYS_LEFT, CONTROL_PUNCH),
    KEY_FIELD("lidia_kick", KEYS_LEFT, CONTROL_KICK),
    KEY_FIELD("lidia_spin", KEYS_LEFT, CONTROL_SPIN),
    KEY_FIELD("lidia_turn", KEYS_LEFT, CONTROL_TURN),
    KEY_FIELD("lidia_rewind", KEYS_LEFT, CONTROL_REWIND),
    KEY_FIELD("shura_right", KEYS_RIGHT, CONTROL_RIGHT),
    KEY_FIELD("shura_down", KEYS_RIGHT, CONTROL_DOWN),
    KEY_FIELD("shura_left", KEYS_RIGHT, CONTROL_LEFT),
    KEY_FIELD("shura_up", KEYS_RIGHT, CONTROL_UP),
    KEY_FIELD("shura_hook", KEYS_RIGHT, CONTROL_FIRE),
    KEY_FIELD("shura_hint", KEYS_RIGHT, CONTROL_HINT),
    KEY_FIELD("shura_punch", KEYS_RIGHT, CONTROL_PUNCH),
    KEY_FIELD("shura_kick", KEYS_RIGHT, CONTROL_KICK),
    KEY_FIELD("shura_spin", KEYS_RIGHT, CONTROL_SPIN),
    KEY_FIELD("shura_turn", KEYS_RIGHT, CONTROL_TURN),
    KEY_FIELD("shura_rewind", KEYS_RIGHT, CONTROL_REWIND),
    {0},
};

Preferences settings_default(void)
{
    return (Preferences){
        .difficulty = DIFFICULTY_NORMAL,
        .speed = FULL_SPEED,
        .ghost = true,
        .music = true,
        .effects = true,
        .chat_model = CHAT_DEFAULT_MODEL,
        .keys = {{"d", "s", "a", "w", "x", "h", "c", "f", "e", "q", "z"},
                 {"right", "down", "left", "up", ".", "/", ",", "l", "k", ";", "'"}},
    };
}

Bindings bindings_of(const Preferences *preferences)
{
    Bindings bindings;
    for (KeySet set = 0; set < KEY_SETS; set++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            bindings.keys[set][control] = key_code(preferences->keys[set][control]);
    return bindings;
}

static Path path_of(const char *profile)
{
    if (strcmp(profile, DEFAULT_PROFILE) == 0)
        return files_config("settings.json");
    return files_config("profiles/%s/settings.json", profile);
}

static int line_of(const char *text, const char *place)
{
    int line = 1;
    for (; place && text < place; text++)
        line += *text == '\n';
    return line;
}

static void tidy(char *text, bool keeps_case)
{
    const char *from = text + strspn(text, " ");
    size_t length = strlen(from);
    while (length > 0 && from[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(keeps_case ? from[i] : tolower((unsigned char)from[i]));
    if (length > 0)
        text[length] = '\0';
}

static bool read_member(Preferences *preferences, const cJSON *json, cJSON *member,
                        Problem *problem)
{
    /* People do not mind their capitals or spaces; only a model's name keeps its case. */
    tidy(member->string, false);
    if (member->valuestring)
        tidy(member->valuestring, strcmp(member->string, "chat_model") == 0);
    const char *name = member->string;
    const Field *field = fields_find(fields, name);
    if (json_member(json, name) != member)
        return FAIL(problem, "\"%s\" is set twice", name);
    if (strcmp(name, "format") == 0)
        return json_int(json, name, 0) <= SETTINGS_FORMAT ||
               FAIL(problem, "it is from a newer version of the game");
    if (!field)
        return FAIL(problem, "there is no setting \"%s\"", name);
    if (!fields_read(json, (Field[]){*field, {0}}, preferences, NULL, problem))
        return false;
    const bool is_key = field->offset >= offsetof(Preferences, keys);
    const char *value = (const char *)preferences + field->offset;
    return !is_key || key_code(value) ||
           FAIL(problem, "'%s' is no key that a hero can have", value);
}

static bool is_bound(const Preferences *preferences, char key)
{
    for (int i = 0; i < KEY_SETS * CONTROL_COUNT; i++)
        if (key_code(preferences->keys[i / CONTROL_COUNT][i % CONTROL_COUNT]) == (uint32_t)key)
            return true;
    return false;
}

/* An attack, the turn or the rewind, if the file does not mention it, gives up its default key for
 * a free one. */
static bool gives_way(Preferences *preferences, const cJSON *json, const Field *field)
{
    const size_t control =
        (field->offset - offsetof(Preferences, keys)) / KEY_NAME_SIZE % CONTROL_COUNT;
    if (control <= CONTROL_HINT || json_member(json, field->name))
        return false;
    const char *spare = "uoyzvbgrtj1234567890i-=";
    while (is_bound(preferences, *spare))
        spare++;
    text_format((char *)preferences + field->offset, KEY_NAME_SIZE, "%c", *spare);
    return true;
}

/* Checked once all are read, so that two keys can be swapped. */
static bool check_key(Preferences *preferences, const cJSON *json, const char *name,
                      Problem *problem)
{
    const Field *field = fields_find(fields, name);
    if (!field || field->offset < offsetof(Preferences, keys))
        return true;
    for (const Field *other = fields; other->name; other++)
        if (other != field && other->offset >= offsetof(Preferences, keys) &&
            key_code((const char *)preferences + other->offset) ==
                key_code((const char *)preferences + field->offset) &&
            !gives_way(preferences, json, other))
            return FAIL(problem, "\"%s\" and \"%s\" have the same key", name, other->name);
    return true;
}

/* On failure, `*place` is the mistake. */
static bool parse(Preferences *preferences, const char *text, const char **place, Problem *problem)
{
    if (!text[strspn(text, " \t\r\n")])
        return true;
    cJSON *json = cJSON_ParseWithOpts(text, place, true);
    bool sound = cJSON_IsObject(json) ||
                 FAIL(problem, "this is not JSON; look for a stray or missing comma or quote");
    for (int pass = 0; pass < 2 && sound; pass++) {
        *place = text;
        for (cJSON *member = json->child; member && sound; member = member->next) {
            char quoted[64];
            text_format(quoted, sizeof quoted, "\"%s\"", member->string);
            const char *found = strcasestr(*place + 1, quoted);
            *place = found ? found : *place;
            sound = pass ? check_key(preferences, json, member->string, problem)
                         : read_member(preferences, json, member, problem);
        }
    }
    cJSON_Delete(json);
    return sound;
}

bool settings_load(Preferences *preferences, const char *profile, Problem *problem)
{
    const Path path = path_of(profile);
    *preferences = settings_default();
    Bytes text = {0};
    Problem cause;
    const char *place = NULL;
    const bool sound = !files_exists(&path) || (files_read(&path, &text, &cause) &&
                                                parse(preferences, text.data, &place, &cause));
    if (!sound) {
        (void)FAIL(problem, "settings.json:%d: %s. It is left alone and not used.",
                   line_of(text.data, place), cause.text);
        *preferences = settings_default();
    }
    bytes_free(&text);
    return sound;
}

bool settings_store_changes(const Preferences *before, const Preferences *after,
                            const char *profile, Problem *problem)
{
    Preferences stored;
    if (!fields_differ(fields, before, after))
        return true;
    const Path path = path_of(profile);
    const int lock = files_lock(&path, true);
    bool written = settings_load(&stored, profile, problem);
    if (written) {
        fields_carry_changes(fields, before, after, &stored);
        /* Keys go as a set: half of each of two layouts could clash. */
        if (memcmp(before->keys, after->keys, sizeof after->keys) != 0)
            memcpy(stored.keys, after->keys, sizeof stored.keys);
        cJSON *json = cJSON_CreateObject();
        cJSON_AddNumberToObject(json, "format", SETTINGS_FORMAT);
        fields_write(json, fields, &stored, NULL);
        char *text = cJSON_Print(json);
        written = files_replace(&path, text, NULL, problem);
        cJSON_free(text);
        cJSON_Delete(json);
    }
    files_unlock(lock);
    return written;
}
