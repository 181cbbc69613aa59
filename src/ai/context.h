/* What thinking needs besides the world: the creatures' data and some working memory. */
#pragma once

#include <string.h>

#include "ai/distance_map.h"
#include "level/search.h"

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

typedef struct {
    const Bestiary *bestiary;
    Difficulty difficulty;
    Search *search;
    DistanceMap on_foot, on_wing; /* to the party */
} AiContext;

/* A creature's data as the difficulty scales it. Only enemies are affected. */
Tick ai_reaction(const AiContext *ai, const Actor *actor);
int ai_sight(const AiContext *ai, const Actor *actor);

static inline const Kind *ai_kind(const AiContext *ai, const Actor *actor)
{
    return &ai->bestiary->kinds[actor->kind];
}

static inline bool ai_is(const AiContext *ai, const Actor *actor, const char *kind)
{
    return strcmp(ai_kind(ai, actor)->id, kind) == 0;
}

/* The nearest creature of a kind, or NO_ACTOR. */
ActorId ai_nearest(const AiContext *ai, const World *world, const char *kind, Point to);
int ai_count(const AiContext *ai, const World *world, const char *kind);

static inline const StateRule *ai_rule(const AiContext *ai, const Actor *actor)
{
    return &ai_kind(ai, actor)->states[actor->phase][actor->state];
}

static inline DistanceMap *ai_distances(AiContext *ai, const Actor *actor)
{
    return actor->flies ? &ai->on_wing : &ai->on_foot;
}

/* Call for a new room. */
void ai_reset(AiContext *ai, Difficulty difficulty);
