/* The smaller things that Old Tallow asks for, and pays for at the camp. */
#pragma once

#include "modes/run.h"

/* Saves hold a bit for each, so the order is fixed. */
typedef enum {
    FAVOUR_TWO_FREED,
    FAVOUR_THREE_PARS,
    FAVOUR_RIVET,
    FAVOUR_LURES,
    FAVOUR_HIDDEN_ROOM,
    FAVOUR_FIVE_FREED,
    FAVOUR_TWELVE_PARS,
    FAVOUR_FOUR_RIVETS,
    FAVOUR_COUNT
} Favour;

typedef struct {
    const char *text;
    int wanted, coins;
} FavourKind;

extern const FavourKind favour_kinds[FAVOUR_COUNT];

/* At most what is wanted. */
int favour_progress(const JourneyState *journey, Favour favour);

/* One lies at the end of each side vault. */
int favours_count_rivets(const JourneyState *journey);
int favours_count_all_rivets(void);

/* For all that are done and not yet paid for. */
void favours_pay(Run *run, ActorId hero);
