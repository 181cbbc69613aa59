/* What thinking needs besides the world: the creatures' data and some working memory. */
#pragma once

#include "ai/distance_map.h"
#include "ai/planner.h"
#include "level/search.h"

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

/* Each mode numbers the kinds of creature that its rules speak of. */
typedef int32_t ModeKind;
enum { MAX_MODE_KINDS = 16 };

typedef struct {
    const Bestiary *bestiary;
    Difficulty difficulty;
    KindId kinds[MAX_MODE_KINDS]; /* by ModeKind */
    Search *search;
    Planner planners[PARTY_SIZE], hint_planners[MAX_PLAYERS]; /* by seat */
    DistanceMap on_foot, on_wing;                             /* to the party */
} AiContext;

/* A creature's data as the difficulty scales it. Only enemies are affected. */
Tick ai_reaction(const AiContext *ai, const Actor *actor);
int ai_sight(const AiContext *ai, const Actor *actor);

static inline const Kind *ai_kind(const AiContext *ai, const Actor *actor)
{
    return &ai->bestiary->kinds[actor->kind];
}

static inline bool ai_is(const AiContext *ai, const Actor *actor, ModeKind kind)
{
    return actor->kind == ai->kinds[kind];
}

static inline ActorId ai_nearest(const AiContext *ai, const World *world, ModeKind kind, Point to)
{
    return world_nearest_of_kind(world, ai->kinds[kind], to);
}

static inline int ai_count(const AiContext *ai, const World *world, ModeKind kind)
{
    return world_count_kind(world, ai->kinds[kind]);
}

static inline const StateRule *ai_rule(const AiContext *ai, const Actor *actor)
{
    return &ai_kind(ai, actor)->states[actor->phase][actor->state];
}

static inline DistanceMap *ai_distances(AiContext *ai, const Actor *actor)
{
    return actor->flies ? &ai->on_wing : &ai->on_foot;
}

/* Call for a new room. `kinds` are the mode's, by their ids in the bestiary. */
void ai_reset(AiContext *ai, Difficulty difficulty, const char *const kinds[MAX_MODE_KINDS]);
