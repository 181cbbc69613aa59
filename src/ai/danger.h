/* The tiles that signalled attacks are about to cross: what the screen warns a player of, and all
 * that the computer knows of them. */
#pragma once

#include "world/world.h"

enum { MAX_DANGERS = 384 };

typedef struct {
    int count;
    Point tiles[MAX_DANGERS];
    ActorId sources[MAX_DANGERS];
} Danger;

/* Of a changing arena, and of the charges, blows and missiles within `radius` of `center`. */
void danger_survey(Danger *danger, const World *world, Point center, int radius);

/* Who threatens the tile, or NO_ACTOR. */
ActorId danger_at(const Danger *danger, Point at);

/* For one who reckons with sentinels in another way. */
void danger_forget_stalkers(Danger *danger, const World *world);
