/* What thinking needs besides the world: the creatures' data and some working memory. */
#pragma once

#include "ai/field.h"
#include "level/search.h"

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

typedef struct {
    const Bestiary *bestiary;
    Difficulty difficulty;
    Search *search;
    Field to_party;
} Mind;

/* A creature's data as the difficulty scales it. Only enemies are affected. */
Tick mind_reaction(const Mind *mind, const Actor *actor);
int mind_sight(const Mind *mind, const Actor *actor);

static inline const Kind *mind_kind(const Mind *mind, const Actor *actor)
{
    return &mind->bestiary->kinds[actor->kind];
}
