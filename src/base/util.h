/* Small helpers every folder uses. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Zeroed memory. The game cannot go on without it, so failure aborts. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* Resizes `memory` to `count` elements, aborting on failure. New bytes are not zeroed. */
void *reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `list`, moved if need be, with space for an element at `index`. */
static inline __attribute__((returns_nonnull)) void *with_space_at(void *list, int index,
                                                                   int *capacity, size_t size)
{
    if (index < *capacity)
        return list;
    *capacity = 2 * index + 256;
    return reallocate(list, (size_t)*capacity, size);
}

/* The position of `name` among `count` names, or -1. */
int name_index(const char *const names[], int count, const char *name);
