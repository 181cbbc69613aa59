/* What thinking needs besides the world: the creatures' data and some working memory. */
#pragma once

#include <string.h>

#include "ai/field.h"
#include "level/search.h"

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

typedef struct {
    const Bestiary *bestiary;
    Difficulty difficulty;
    Search *search;
    DistanceField on_foot, on_wing; /* to the party */
} Mind;

/* A creature's data as the difficulty scales it. Only enemies are affected. */
Tick mind_reaction(const Mind *mind, const Actor *actor);
int mind_sight(const Mind *mind, const Actor *actor);

static inline const Kind *mind_kind(const Mind *mind, const Actor *actor)
{
    return &mind->bestiary->kinds[actor->kind];
}

static inline bool mind_is(const Mind *mind, const Actor *actor, const char *kind)
{
    return strcmp(mind_kind(mind, actor)->id, kind) == 0;
}

/* The nearest creature of a kind, or NO_ACTOR. */
ActorId mind_nearest(const Mind *mind, const World *world, const char *kind, Point to);
int mind_count(const Mind *mind, const World *world, const char *kind);

static inline const StateRule *mind_rule(const Mind *mind, const Actor *actor)
{
    return &mind_kind(mind, actor)->states[actor->phase][actor->state];
}

static inline DistanceField *mind_field(Mind *mind, const Actor *actor)
{
    return actor->flies ? &mind->on_wing : &mind->on_foot;
}

/* Call for a new room. */
void mind_reset(Mind *mind, Difficulty difficulty);
