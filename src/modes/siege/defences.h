/* The vault's defences: when each wakes, and what it does in each state. Their times and changes
 * of state are in data/creatures.json. */
#pragma once

#include "modes/run.h"

enum {
    GLOB_RADIUS = FIXED_ONE * 3 / 2,
    OFF_SCREEN = 15, /* tiles from the cart, at 80 x 24 */
};

/* What difficulty changes, besides how quickly all enemies think. */
typedef struct {
    int damage; /* as a percentage */
    Tick amalgam_ticks, swooper_ticks;
    int swooper_after, worm_every; /* crystals */
    int most_worms;
    Tick worm_lead; /* it aims at where the cart will be after this long */
    int lives_a_vault;
} DefenceHabits;

const DefenceHabits *defences_habits(const Run *run);

/* It arrives at the end of the tick. */
void defences_release(World *world, const AiContext *ai, ModeKind kind, Point at);
/* Damage to the cart from `id`, which also ends the combo. False while the cart is safe. */
bool defences_dent(Run *run, ActorId id, int damage);

/* A crystal has been smashed. */
void defences_rouse(Run *run, const AiContext *ai);

void defences_tick(Run *run, const AiContext *ai);

/* The cart has run into this one. */
void defences_touch(Run *run, const AiContext *ai, ActorId id);
