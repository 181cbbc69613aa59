/* Two people can share a keyboard, each with a set of keys. */
#pragma once

#include "modes/run.h"

typedef enum { KEYS_LEFT, KEYS_RIGHT, KEY_SETS } KeySet;

/* The sets go to the people in the order of their seats. One who plays alone has both. */
static inline ActorId key_set_seat(const Run *run, KeySet set)
{
    ActorId found = FIRST_PLAYER;
    int wanted = (int)set + 1;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (run->players[seat].controller == CONTROLLER_PERSON && wanted-- > 0)
            found = seat;
    return found;
}
