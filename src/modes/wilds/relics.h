/* What chests offer. None changes where the hook bites or lands, so none can make a room
 * unsolvable. */
#pragma once

#include "modes/run.h"

/* Saves hold these by number: add only at the end. */
typedef enum {
    RELIC_BARB,
    RELIC_BOOTS,
    RELIC_CHARM,
    RELIC_LODESTONE,
    RELIC_KNUCKLES,
    RELIC_SASH,
    RELIC_SANDALS,
    RELIC_FANG,
    RELIC_COUNT
} Relic;

typedef struct {
    const char *name, *effect;
} RelicText;

extern const RelicText relic_texts[RELIC_COUNT];

bool relics_has(const Run *run, Relic relic);
bool relics_on_offer(const Run *run, Relic relic);

/* One of those on offer; the others are gone. */
void relics_take(Run *run, Relic relic);

/* Takes the first on offer, if there is an offer. */
void relics_take_any(Run *run);

/* Call once the heroes are seated in a room. */
void relics_equip(Run *run);

/* Answers what has happened so far in this tick. */
void relics_react(Run *run);
