/* What the rescued sell at the camp. None of it moves a piece or lengthens the hook, so no room's
 * par or way out is changed. */
#pragma once

#include "modes/run.h"

/* Saves hold a bit for each, so the order is fixed. */
typedef enum {
    WARE_PIE,
    WARE_BOOTS,
    WARE_BARB,
    WARE_LANTERN,
    WARE_CLOGS,
    WARE_LODESTONE,
    WARE_BUCKLER,
    WARE_COUNT
} Ware;

typedef struct {
    const char *name, *effect;
    DungeonId seller; /* by where they were held */
    int price;
} WareKind;

extern const WareKind ware_kinds[WARE_COUNT];

static inline bool wares_include(const JourneyState *journey, Ware ware)
{
    return journey->wares >> ware & 1;
}

/* False for what the party has, and for a pie that nobody has room for. */
bool wares_is_wanted(const Run *run, Ware ware);

/* `choice` is a Ware. */
bool wares_can_buy(const Run *run, int choice);
void wares_buy(Run *run, int choice);

void wares_open_room(Run *run);
void wares_tick(Run *run);
