/* What creatures' traits come to, and what creatures do to each other. */
#pragma once

#include "modes/wilds/wilds.h"

/* Whether it is a foe that a blow can reach. */
static inline bool strife_is_foe(const Actor *actor)
{
    return actor->present && actor->layer == LAYER_ENEMY && actor->lives > 0;
}

/* Whether it is the blow of a hook's own head, and not of something that followed from it. */
bool strife_is_hook_hit(const World *world, Event event);

/* Moves a foe up to that many tiles, and on over ice. One who walks goes under at the brink.
 * Returns whether something solid stopped it. */
bool strife_shove(Run *run, ActorId hero, ActorId id, Direction direction, int tiles);

/* It goes off a second later. */
void strife_light_charge(Run *run, const AiContext *ai, Point at);

void strife_answer(Run *run, const AiContext *ai, Event event);
/* After everyone has moved. */
void strife_tick(Run *run, const AiContext *ai);
