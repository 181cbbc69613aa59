/* Structures as named, range-checked values. Choices are stored by name, so that reordering an
 * enum changes no file. */
#pragma once

#include <cJSON.h>
#include <stddef.h>

#include "base/bytes.h"
#include "content/bestiary.h"

typedef enum {
    FIELD_BOOL,
    FIELD_BYTE,
    FIELD_INT,
    FIELD_U64,
    FIELD_CHOICE,
    FIELD_KIND,
    FIELD_TEXT
} FieldType;

typedef struct {
    const char *name; /* NULL ends a table */
    size_t offset, size;
    FieldType type;
    int32_t low, high;
    const char *const *names; /* of a choice, from 0 to `high` */
} Field;

#define FIELD(name, Type, member, ...)                                         \
    {                                                                          \
        name, offsetof(Type, member), sizeof(((Type *)0)->member), __VA_ARGS__ \
    }
#define BOOL_FIELD(name, Type, member) FIELD(name, Type, member, FIELD_BOOL, 0, 1, NULL)
#define BYTE_FIELD(name, Type, member, high) FIELD(name, Type, member, FIELD_BYTE, 0, high, NULL)
#define INT_FIELD(name, Type, member, low, high) \
    FIELD(name, Type, member, FIELD_INT, low, high, NULL)
#define CHOICE_FIELD(name, Type, member, names) \
    FIELD(name, Type, member, FIELD_CHOICE, 0, COUNT_OF(names) - 1, names)
#define PLAIN_FIELD(name, Type, member, type) FIELD(name, Type, member, type, 0, 0, NULL)

/* Bounds for counts and times, far enough from INT32_MAX that sums cannot overflow. */
enum { FIELD_LARGE = 1000000000 };

/* `bestiary` is needed only where the table has a kind. */
void fields_write(cJSON *object, const Field *table, const void *record, const Bestiary *bestiary);

/* A missing member leaves its field as it is, which is how older files get newer fields. */
bool fields_read(const cJSON *object, const Field *table, void *record, const Bestiary *bestiary,
                 Problem *problem);

/* The same as words, " name=value", and only for what differs from `before`. */
void fields_write_changes(Bytes *out, const Field *table, const void *before, const void *record,
                          const Bestiary *bestiary);
bool fields_read_changes(const char *words, const Field *table, void *record,
                         const Bestiary *bestiary, Problem *problem);

bool fields_differ(const Field *table, const void *a, const void *b);

/* Makes in `target` the changes that lead from `before` to `after`. */
void fields_carry_changes(const Field *table, const void *before, const void *after, void *target);

const Field *fields_find(const Field *table, const char *name);
