/* The computer player of the dungeon. It sees what a person sees and has the same commands. */
#pragma once

#include "ai/context.h"
#include "ai/leg.h"

typedef enum { SKILL_NOVICE, SKILL_ADEPT, SKILL_MASTER, SKILL_COUNT } Skill;

extern const char *const skill_names[SKILL_COUNT];

/* For game/reflexes.c. */
typedef struct {
    Command doing;  /* the last command given */
    Tick reacts_at; /* when it has taken in the last surprise */
} Reflexes;

typedef struct {
    Skill skill;
    Rng rng;
    int32_t exit_preference; /* settles the choice between exits */
    Tick idle_until;
    Reflexes reflexes;
    bool has_goal;
    Point goal;          /* an item, a chest or an exit */
    Point waypoint;      /* that it is making for past sentinels, */
    Tick waypoint_since; /* or 0 */
    Leg leg;             /* in place of the goal, in a room with pieces */
    Tick closing_at;     /* when it last stepped toward a foe, in the Wilds */
    Tick heedless_until; /* for it has lost one, and would only dither */
    Tick settled_at;     /* near its goal, where it has been since */
} Bot;

/* What the mode asks of it. */
typedef struct {
    bool racing;     /* the room may end at any moment, so detours must be short */
    ActorId escort;  /* someone not to leave behind, or NO_ACTOR */
    bool seeks_boss; /* he may be across the lava */
    bool leads;      /* no person plays, so it rewinds out of dead ends and defers to nobody */
} BotGoals;

Bot bot_new(Skill skill, uint64_t seed);

/* The command for this tick, for a hero who is ready. */
Command bot_command(Bot *bot, AiContext *ai, const World *world, ActorId id, const BotGoals *goals);

/* Whether it may press a key now, so that it is no quicker than a person. */
bool bot_may_tap(Bot *bot, const World *world);
