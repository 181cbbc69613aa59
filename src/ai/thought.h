/* One beat of one creature, as its actions see it. */
#pragma once

#include "ai/machine.h"

typedef struct {
    Mind *mind;
    World *world;
    ActorId id;
    Actor *self;
    Point quarry; /* the nearest of the party */
    Senses senses;
} Thought;

typedef void Behaviour(const Thought *thought);

/* Ways of getting about, in gait.c. */
Behaviour gait_watch, gait_patrol, gait_seek, gait_retreat, gait_circle, gait_aim, gait_charge,
    gait_reel;

/* Whether the creature could be on this tile. */
bool gait_is_open(const Thought *thought, Point at);

/* Magic and missiles, in sorcery.c. */
Behaviour sorcery_blink, sorcery_throw, sorcery_summon, sorcery_bounce, sorcery_burst;
