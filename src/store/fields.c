#include "store/fields.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_SIZE = 1024 };

_Static_assert(sizeof(State) == sizeof(int32_t), "choices are copied as 32 bits");

static void value_to_text(char text[VALUE_SIZE], const Field *field, const void *record,
                          const Bestiary *bestiary)
{
    const char *place = (const char *)record + field->offset;
    int32_t number = (uint8_t)*place;
    uint64_t wide = 0;
    if (field->size == sizeof number)
        memcpy(&number, place, sizeof number);
    if (field->type == FIELD_U64) {
        memcpy(&wide, place, sizeof wide);
        text_format(text, VALUE_SIZE, "%" PRIu64, wide);
    } else if (field->type == FIELD_BYTE || field->type == FIELD_INT) {
        text_format(text, VALUE_SIZE, "%d", number);
    } else if (field->type == FIELD_BOOL) {
        text_format(text, VALUE_SIZE, "%s", number ? "true" : "false");
    } else if (field->type == FIELD_TEXT) {
        text_format(text, VALUE_SIZE, "%s", place);
    } else {
        text_format(text, VALUE_SIZE, "%s",
                    field->type == FIELD_KIND ? bestiary->kinds[number].id : field->names[number]);
    }
}

static bool refuse(const Field *field, const char *text, Problem *problem)
{
    Bytes wanted = {0};
    if (field->type == FIELD_INT || field->type == FIELD_BYTE)
        bytes_format(&wanted, "a whole number from %d to %d", field->low, field->high);
    for (int i = 0; field->type == FIELD_CHOICE && i <= field->high; i++)
        bytes_format(&wanted, "%s%s", i ? "|" : "", field->names[i]);
    if (!wanted.length)
        bytes_append_text(&wanted, field->type == FIELD_BOOL ? "true|false" : "something else");
    (void)FAIL(problem, "\"%s\" takes %s, not '%.*s'", field->name, wanted.data,
               (int)text_wrap((const char *[]){text}, 40), text);
    bytes_free(&wanted);
    return false;
}

static bool value_from_text(const char *text, const Field *field, void *record,
                            const Bestiary *bestiary, Problem *problem)
{
    static const char *const truths[] = {"false", "true"};
    char *place = (char *)record + field->offset;
    char *end = NULL;
    long number = -1;
    errno = 0;
    if (field->type == FIELD_TEXT) {
        text_clean(place, field->size, text, strlen(text));
        return strlen(text) < field->size || FAIL(problem, "\"%s\" is too long", field->name);
    }
    if (field->type == FIELD_U64) {
        const uint64_t wide = strtoull(text, &end, 10);
        memcpy(place, &wide, sizeof wide);
        return (*text && !*end && !errno) || refuse(field, text, problem);
    }
    if (field->type == FIELD_KIND)
        number = bestiary_find(bestiary, text);
    else if (field->type == FIELD_BYTE || field->type == FIELD_INT)
        number = strtol(text, &end, 10);
    else
        number =
            name_index(field->type == FIELD_BOOL ? truths : field->names, field->high + 1, text);
    if (!*text || (end && *end) || number < field->low ||
        (number > field->high && field->type != FIELD_KIND))
        return refuse(field, text, problem);
    const int32_t value = (int32_t)number;
    if (field->size == sizeof value)
        memcpy(place, &value, sizeof value);
    else
        *place = (char)value;
    return true;
}

void fields_write(cJSON *object, const Field *table, const void *record, const Bestiary *bestiary)
{
    for (const Field *field = table; field->name; field++) {
        char text[VALUE_SIZE];
        value_to_text(text, field, record, bestiary);
        /* 64-bit numbers go as strings: JSON readers would round them. */
        const bool is_bare =
            field->type == FIELD_BOOL || field->type == FIELD_BYTE || field->type == FIELD_INT;
        cJSON_AddItemToObject(object, field->name,
                              is_bare ? cJSON_Parse(text) : cJSON_CreateString(text));
    }
}

bool fields_read(const cJSON *object, const Field *table, void *record, const Bestiary *bestiary,
                 Problem *problem)
{
    for (const Field *field = table; field->name; field++) {
        const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, field->name);
        if (!member)
            continue;
        char *printed = cJSON_IsString(member) ? NULL : cJSON_PrintUnformatted(member);
        const bool read = value_from_text(printed ? printed : member->valuestring, field, record,
                                          bestiary, problem);
        cJSON_free(printed);
        if (!read)
            return false;
    }
    return true;
}

static bool differs(const Field *field, const void *a, const void *b)
{
    return memcmp((const char *)a + field->offset, (const char *)b + field->offset, field->size) !=
           0;
}

void fields_write_changes(Bytes *out, const Field *table, const void *before, const void *record,
                          const Bestiary *bestiary)
{
    for (const Field *field = table; field->name; field++) {
        if (before && !differs(field, before, record))
            continue;
        char text[VALUE_SIZE];
        value_to_text(text, field, record, bestiary);
        bytes_format(out, " %s=%s", field->name, text);
    }
}

const Field *fields_find(const Field *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name ? table : NULL;
}

bool fields_read_changes(const char *words, const Field *table, void *record,
                         const Bestiary *bestiary, Problem *problem)
{
    while (*words == ' ') {
        char word[256];
        const size_t length = strcspn(++words, " \n");
        text_clean(word, sizeof word, words, length);
        words += length;
        char *value = strchr(word, '=');
        if (!value)
            return FAIL(problem, "'%s' has no value", word);
        *value++ = '\0';
        const Field *field = fields_find(table, word);
        if (field && !value_from_text(value, field, record, bestiary, problem))
            return false;
    }
    return true;
}

bool fields_differ(const Field *table, const void *a, const void *b)
{
    while (table->name && !differs(table, a, b))
        table++;
    return table->name;
}

void fields_carry_changes(const Field *table, const void *before, const void *after, void *target)
{
    for (const Field *field = table; field->name; field++)
        if (differs(field, before, after))
            memcpy((char *)target + field->offset, (const char *)after + field->offset,
                   field->size);
}
