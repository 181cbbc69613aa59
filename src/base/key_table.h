/* Numbers 64-bit keys in the order they are first seen. */
#pragma once

#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    uint64_t *keys; /* by number */
    int32_t *slots; /* a number plus one, or 0 */
    int32_t count;
    int slot_bits;
} KeyTable;

/* The key's number, which is the old `count` if it is new. */
int32_t key_table_add(KeyTable *table, uint64_t key);

/* Leaves it empty, and fit for use again. */
void key_table_free(KeyTable *table);
