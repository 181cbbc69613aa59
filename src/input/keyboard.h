/* From the keys of everyone at this keyboard to the actions of their seats. */
#pragma once

#include "game/action.h"
#include "input/key_sets.h"
#include "input/vehicle.h"
#include "input/walk.h"

typedef struct {
    WalkInput walk[KEY_SETS];
    VehicleInput vehicle[KEY_SETS]; /* in its place, where nobody walks */
    bool hears_releases;
    bool is_apart; /* the others have keyboards of their own, and every key here is for `seat` */
    ActorId seat;
} Keyboard;

/* The set that a key of `set` counts as: the first, for one who plays alone. */
KeySet keyboard_set_in_use(const Keyboard *keyboard, const Run *run, KeySet set);

void keyboard_key(Keyboard *keyboard, const Run *run, KeySet set, Control control, Stroke stroke);

/* Call once a tick for each set, before the tick. False if it has nothing to ask. */
bool keyboard_action(Keyboard *keyboard, const Game *game, KeySet set, Action *action);

/* As if every key had been released. */
void keyboard_let_go(Keyboard *keyboard);

/* Lets go of every key, if that is a change. */
void keyboard_set_movement(Keyboard *keyboard, KeySet set, Movement movement);

/* Whether it may give a command without another key. */
bool keyboard_is_active(const Keyboard *keyboard, const Run *run);
