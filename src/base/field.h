/* The members of a structure as a table of names and ranges, for storing and hashing it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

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

#define COUNT_FIELD(name, Type, member) INT_FIELD(name, Type, member, 0, FIELD_LARGE)
