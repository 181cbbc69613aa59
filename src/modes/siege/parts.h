/* Whatever can be shoved or broken in a vault, what each does then, and the combo. */
#pragma once

#include "modes/siege/siege.h"

enum {
    RAMMING_SPEED = TILES_PER_SECOND(5),
    YANK_SPEED = TILES_PER_SECOND(15),
    COMBO_TICKS = 3 * TICKS_PER_SECOND, /* from one hit to the next */
    LONGEST_COMBO = 999,
    BLAST_RADIUS = 7 * FIXED_HALF,
    DAMPED_TICKS = 5 * TICKS_PER_SECOND,
    MIGHTY = 9, /* a blow this hard breaks a seal */
};

bool parts_include(const AiContext *ai, const Actor *actor);

static inline bool parts_is_solid(const Actor *actor)
{
    return actor->lives > 0 && !actor->armoured &&
           (actor->layer == LAYER_ENEMY || actor->layer == LAYER_THING);
}

/* What scores are multiplied by. */
static inline int parts_multiple(const SiegeState *state)
{
    return min_int(1 + state->combo / 2, 8);
}

/* To a part, a crystal or a defence. */
void parts_harm(Run *run, const AiContext *ai, ActorId id, int amount);
/* `mover`, the cart or a part, has run into the thing `id`. */
void parts_collide(Run *run, const AiContext *ai, Actor *mover, ActorId id);
void parts_tick(Run *run, const AiContext *ai);
