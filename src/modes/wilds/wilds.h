/* The Wilds: a generated country with three caves, and one set of lives. */
#pragma once

#include "modes/mode.h"

enum { CAVES = 3, FLOORS_PER_CAVE = 4, DEEPEST = 99 };

static inline int wilds_caves_cleared(const WildsState *wilds)
{
    return __builtin_popcount((unsigned)wilds->cleared);
}

/* A player's own map is neither above ground nor in a cave. */
static inline bool wilds_is_on_surface(const Run *run)
{
    return run->room_is_made && run->state.wilds.depth == 0;
}

static inline bool wilds_is_cat(const Run *run, ActorId id)
{
    return id == FIRST_PLAYER && run->setup.as_cat;
}

/* The cat has three of her own. */
typedef enum {
    ATTACK_PUNCH,
    ATTACK_KICK,
    ATTACK_SPIN,
    ATTACK_SWIPE,
    ATTACK_POUNCE,
    ATTACK_HISS,
    ATTACK_COUNT
} AttackType;

typedef struct ACTOR_PART_TYPE {
    AttackType attack;    /* the one under way, or the last */
    int32_t tiles_struck; /* in it so far */
    int32_t might;        /* added to its harm */
    Tick spin_ready_at;
    Tick hook_ready_at; /* after the chain is cut */
    Tick landed_at;
    int32_t full_health; /* of a creature */
} WildsPart;

#define wilds_part(actor) ACTOR_PART(WildsPart, actor)

enum { KIND_CAT, KIND_SNOWDROP, KIND_BLAST, KIND_PEDLAR, KIND_SHRINE, KIND_SNUFFER };

enum {
    EVENT_KICK = FIRST_MODE_EVENT,
    EVENT_SWEEP,
    EVENT_SPIN,
    EVENT_RELIC,
    EVENT_RELIC_LIFE, /* the fang or the feather gave `actor` a life */
    EVENT_BEFRIENDED, /* `other` has joined `actor` */
    EVENT_MET,        /* the first sight of `other`'s kind in this run */
    EVENT_SECRET,
    EVENT_ROBBED, /* `actor`, by `other` */
    EVENT_CHAIN_CUT,
    EVENT_PRICKED, /* `actor`, by the spines of `other` */
    EVENT_TRADED,
    EVENT_SACRIFICED,
    EVENT_REWARDED,
    EVENT_USED,
    EVENT_LAMP_OUT,
    EVENT_ARC, /* at a tile that a spark has reached */
    EVENT_RANSOMED,
    EVENT_LAMP_LOW,
};

extern const Field wilds_state_fields[], wilds_part_fields[];
extern const EventKind wilds_events[EVENT_TYPE_COUNT];
