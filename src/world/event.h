/* What happened in a tick. Events flow out to the screen and the speech, never back. */
#pragma once

#include "world/actor.h"

typedef enum {
    EVENT_ROOM_ENTERED,
    EVENT_BRINK, /* `actor` stopped short of the lava `at` */
    EVENT_HOOK_FIRED,
    EVENT_HOOK_BIT, /* on the anchor `at` */
    EVENT_HOOK_SLIPPED,
    EVENT_LANDED,
    EVENT_COIN,
    EVENT_FRUIT,
    EVENT_CHEST,
    EVENT_BOMB_DESTROYED,
    EVENT_BOMB_TOUCHED,
    EVENT_BURNED,
    EVENT_STRUCK,       /* `actor` lost a life to `other` */
    EVENT_FELL,         /* `actor` has no lives left */
    EVENT_ENEMY_HIT,    /* `actor` hit `other` */
    EVENT_ENEMY_BEATEN, /* likewise, for the last time */
    EVENT_HERO_STUNNED,
    EVENT_KEY,
    EVENT_LEVER,
    EVENT_SCORCHED,
    EVENT_SOAKED,
    EVENT_ENEMY_SUNK, /* `actor` went down with a bridge */
    EVENT_CRASH,      /* `actor` charged into the wall `at` */
    EVENT_BLINK,      /* `actor` vanished from `at`, or appeared there */
    EVENT_THROW,
    EVENT_BURST,
    EVENT_ENRAGED,
    EVENT_EXITS_OPENED,
    EVENT_HINT,
    EVENT_STATE_CHANGED,
    EVENT_EXIT_TAKEN,
    EVENT_WARDED,
    EVENT_PUNCH, /* these three pass over the tile `at` */
    EVENT_KICK,
    EVENT_SWEEP,
    EVENT_SPIN,
    EVENT_RELIC,
    EVENT_BEFRIENDED, /* `other` has joined `actor` */
    EVENT_BUMPED,     /* `actor` ran into a wall or the edge */
    EVENT_DENTED,     /* `actor` took damage from `other` */
    EVENT_WRECKED,
    EVENT_RAN_DRY,
    EVENT_SMASHED,   /* `actor` destroyed the crystal `other` */
    EVENT_SHATTERED, /* `actor` broke `other` apart */
    EVENT_ROUSED,    /* `actor` has woken a great enemy */
    EVENT_DELIVERED,
    EVENT_TURNED_AWAY,
    EVENT_REFUELLED,
    EVENT_BIRD_STRIKE,
    EVENT_RAMMED,
    EVENT_JUMPED,
    EVENT_THUD,
    EVENT_BLOCK_BROKEN,
    EVENT_CRUMBLED,
    EVENT_POWER_UP, /* `actor` took `other` */
    EVENT_TYPE_COUNT
} EventType;

typedef struct {
    EventType type;
    ActorId actor;
    ActorId other; /* only where the type says so */
    Point at;
    int32_t score, lives; /* what `actor` gained by it */
} Event;

/* Room for every actor to report in one tick, and for all the party can cause. */
enum { MAX_EVENTS = 2 * MAX_ACTORS };

typedef struct {
    int32_t count;
    Event events[MAX_EVENTS];
} EventQueue;

/* As recordings spell them. */
extern const char *const event_names[EVENT_TYPE_COUNT];

/* What a gain or a loss came from, in a word or two. */
const char *event_cause(const Event *event, const Actor actors[], const Bestiary *bestiary);
