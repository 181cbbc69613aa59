/* A string of keys as input: each is one tap, given when the last has finished. */
#pragma once

#include "game/action.h"

typedef struct {
    const char *keys; /* those still to come */
    Tick resume_at;   /* in ticks of the run */
    ActorId last_seat;
    bool only_turns[MAX_PLAYERS]; /* with their next direction */
} Script;

/* The first character that is no key, or NULL. */
const char *script_find_stray(const char *text);

bool script_has_second_player(const char *text);

/* Gives this tick's command, which may be none. False once every key has been played out. */
bool script_next(Script *script, const Game *game, Action *action);
