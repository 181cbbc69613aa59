/* The computer player of the dungeon. It sees what a person sees and has the same commands. */
#pragma once

#include "ai/mind.h"

typedef enum { SKILL_NOVICE, SKILL_ADEPT, SKILL_MASTER, SKILL_COUNT } Skill;

extern const char *const skill_names[SKILL_COUNT];

typedef struct {
    Skill skill;
    Rng rng;
    int32_t whim; /* settles the choice between exits */
    Tick idle_until;
    bool has_goal;
    Point goal; /* an item, a chest or an exit */
} Pilot;

/* What the mode asks of it. */
typedef struct {
    bool racing;     /* the room may end at any moment, so detours must be short */
    ActorId escort;  /* someone not to leave behind, or NO_ACTOR */
    bool seeks_boss; /* he may be across the lava */
} Orders;

Pilot pilot_new(Skill skill, uint64_t seed);

/* The command for this tick, for a hero who is ready. */
Command pilot_command(Pilot *pilot, Mind *mind, const World *world, ActorId id,
                      const Orders *orders);
