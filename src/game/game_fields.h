/* The state of a game as tables of fields. Saves, recordings and the hash all go by them. */
#pragma once

#include "base/field.h"
#include "game/game.h"

extern const char *const command_names[COMMAND_COUNT];

extern const Field run_fields[];

/* What can be seen of an actor, which is all that a recording follows; and the rest. */
extern const Field actor_shown_fields[], actor_inner_fields[];

/* The short arrays of a Game. */
typedef struct {
    const char *name;
    const Field *table;
    size_t offset, stride;
    int count;
} GameArray;

enum { GAME_ARRAYS = 4 };

extern const GameArray game_arrays[GAME_ARRAYS];

/* Leaving out how many squares and actors it has. */
extern const Field moment_fields[];
