/* What is worth a remark, and how much. */
#pragma once

#include "game/game.h"

typedef enum { WEIGHT_IDLE, WEIGHT_LIGHT, WEIGHT_NOTABLE, WEIGHT_GRAVE } Weight;

typedef struct {
    const char *name;      /* of its sets in data/lines/ */
    const char *situation; /* in words, for a language model */
    Weight weight;
    int percent; /* the chance that it is remarked on */
} Occasion;

typedef struct {
    const Occasion *occasion;
    ActorId speaker;
    ActorId about; /* the creature that it concerns, or NO_ACTOR */
} Prompt;

enum { MAX_PROMPTS = 16 };

/* What it must remember from one tick to the next. */
typedef struct {
    int32_t scores[PARTY_SIZE];
    ActorId leader;
    bool is_known;
} Standing;

/* Everything in the last tick that someone might speak of. Returns how many there are. */
int occasions_find(const Game *game, Standing *standing, Prompt prompts[MAX_PROMPTS]);

/* NULL if there is none of that name. */
const Occasion *occasion_named(const char *name);
