/* Which key does what. */
#pragma once

#include "game/steering.h"
#include "term/input.h"

typedef struct {
    uint32_t keys[HERO_COUNT][CONTROL_COUNT]; /* US key positions */
} Bindings;

typedef struct {
    char text[48];
} KeyLabel;

Bindings bindings_default(void);

/* Whether the key is one of a player's; if so, whose and which. */
bool bindings_match(const Bindings *bindings, Key key, ActorId *seat, Control *control);

KeyLabel key_label(uint32_t code);

/* All four directions, as in "WASD". */
KeyLabel bindings_move_label(const Bindings *bindings, ActorId seat);

/* A key going down that types `symbol`, or stands where a US keyboard has it. */
bool key_is(Key key, uint32_t symbol);
