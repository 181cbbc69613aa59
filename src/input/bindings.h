/* Which key does what. */
#pragma once

#include "input/control.h"
#include "input/key.h"
#include "input/key_sets.h"

typedef struct {
    uint32_t keys[KEY_SETS][CONTROL_COUNT]; /* US key positions */
} Bindings;

typedef struct {
    char text[48];
} KeyLabel;

enum { KEY_NAME_SIZE = 12 };

/* Between a key and its name in the settings. The code is 0 for a name that is no key, or one that
 * the game itself needs. */
uint32_t key_code(const char *name);
void key_name(char name[KEY_NAME_SIZE], uint32_t code);

/* Whether it types a shortcut that works during play. Such a key is never a player's. */
bool key_is_reserved(Key key);

/* Whether the code is bound; if so, whose key it is and which. */
bool bindings_find(const Bindings *bindings, uint32_t code, KeySet *set, Control *control);

/* The same for a key: by its place or, if that is free, by what it types. */
bool bindings_match(const Bindings *bindings, Key key, KeySet *set, Control *control);

KeyLabel key_label(uint32_t code);

/* All four directions, as in "WASD". */
KeyLabel bindings_move_label(const Bindings *bindings, KeySet set);

/* A key going down that types `symbol`, or stands where a US keyboard has it. */
bool key_is(Key key, uint32_t symbol);
