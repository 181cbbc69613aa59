/* What is true of a moment, in words, so that lines can be chosen to fit it.  */
#pragma once

#include "game/game.h"

enum { MOST_FACTS = 48, FACT_SIZE = KIND_NAME_SIZE + 4 };

typedef struct {
    int count;
    char names[MOST_FACTS][FACT_SIZE];
} Facts;

/* For a speaker, and whom they speak of. Either may be NO_ACTOR. */
Facts facts_of(const Game *game, ActorId speaker, ActorId about);

/* A condition is a list such as "cellar, not avalon". Returns how many terms it has, or -1 if one
 * of them is false. */
int facts_match(const Facts *facts, const char *condition, size_t length);

/* As a list of that kind. */
void facts_describe(const Facts *facts, char *text, size_t size);
