#include "base/key_table.h"

#include <stdlib.h>

#include "base/util.h"

enum { FIRST_SLOT_BITS = 10 };

static int32_t *slot_of(const KeyTable *table, uint64_t key)
{
    const uint64_t last = (UINT64_C(1) << table->slot_bits) - 1;
    uint64_t slot = key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table->slot_bits);
    while (table->slots[slot] && table->keys[table->slots[slot] - 1] != key)
        slot = (slot + 1) & last;
    return &table->slots[slot];
}

static void grow(KeyTable *table)
{
    table->slot_bits = max_int(table->slot_bits + 1, FIRST_SLOT_BITS);
    const size_t slots = (size_t)1 << table->slot_bits;
    free(table->slots);
    table->slots = allocate(slots, sizeof(int32_t));
    table->keys = reallocate(table->keys, slots / 2, sizeof(uint64_t));
    for (int32_t number = 0; number < table->count; number++)
        *slot_of(table, table->keys[number]) = number + 1;
}

int32_t key_table_add(KeyTable *table, uint64_t key)
{
    if (!table->slots || table->count == 1 << (table->slot_bits - 1))
        grow(table);
    int32_t *slot = slot_of(table, key);
    if (!*slot) {
        table->keys[table->count] = key;
        *slot = ++table->count;
    }
    return *slot - 1;
}

void key_table_free(KeyTable *table)
{
    free(table->keys);
    free(table->slots);
    *table = (KeyTable){0};
}
