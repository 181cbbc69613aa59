/* The Wilds: a generated country with three caves, and one set of lives. */
#pragma once

#include "modes/mode.h"

static inline int wilds_caves_cleared(const WildsState *wilds)
{
    return __builtin_popcount((unsigned)wilds->cleared);
}

#define CAT_MILESTONE "cat"

typedef enum { ATTACK_PUNCH, ATTACK_KICK, ATTACK_SPIN, ATTACK_COUNT } AttackType;

typedef struct ACTOR_PART_TYPE {
    AttackType attack;    /* the one under way, or the last */
    int32_t tiles_struck; /* in it so far */
    int32_t might;        /* added to its harm */
    Tick spin_ready_at;
} WildsPart;

#define wilds_part(actor) ACTOR_PART(WildsPart, actor)

enum { KIND_CAT, KIND_SNOWDROP };

enum {
    EVENT_KICK = FIRST_MODE_EVENT,
    EVENT_SWEEP,
    EVENT_SPIN,
    EVENT_RELIC,
    EVENT_FANG_FED,   /* the fang gave `actor` a life */
    EVENT_BEFRIENDED, /* `other` has joined `actor` */
};
