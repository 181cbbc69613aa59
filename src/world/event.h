/* What happened in a tick. Events flow out to the screen and the speech, never back. */
#pragma once

#include "world/actor.h"

/* One of those below, or one that the mode in play numbers from FIRST_MODE_EVENT. */
typedef int32_t EventType;

enum {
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
    EVENT_PUNCH,  /* at the tile `at` */
    EVENT_BUMPED, /* `actor` ran into a wall or the edge */
    EVENT_WRECKED,
    EVENT_SHOT_COUNTED, /* in the tick at whose end it takes effect */
    EVENT_MIRRORED,
    EVENT_CRATE_DRAGGED, /* from `at` */
    EVENT_CRATE_SUNK,
    EVENT_SWAPPED,
    EVENT_PIECE_LOST, /* with the bridge `at` */
    EVENT_PLATE,
    EVENT_GATE_OPENED,
    EVENT_GATE_SHUT,
    EVENT_REWOUND,
    EVENT_TALKED,        /* `actor` stepped against the friend `other` */
    EVENT_ENEMY_TRAPPED, /* `actor` lured `other` onto a vent, a bomb or a bridge */
    EVENT_QUAKE,         /* `actor` struck the ground `at` */
    EVENT_ANCHOR_WRECKED,
    EVENT_TREMOR,       /* the arena is about to change */
    EVENT_SHIFTED,      /* and the tile `at` has */
    EVENT_TOLD_TO_WAIT, /* Avalon, `at` that tile */
    EVENT_TOLD_TO_COME,
    EVENT_TOLD_TO_HOOK, /* what is `at` */
    EVENT_ORDER_FAILED,
    EVENT_ORDER_DECLINED,
    EVENT_YOUR_MOVE, /* she has none to make until a hero has */
    EVENT_FRUIT_LEFT,
    EVENT_FADED,        /* `actor` is gone of its own accord */
    EVENT_REELED,       /* `actor`'s own hook passed the tile `at` */
    EVENT_JOSTLED,      /* `actor` was caught by the thief `other` */
    EVENT_RIVAL_HOOKED, /* `other`, by `actor`, where hooks yank */
    FIRST_MODE_EVENT,
    EVENT_TYPE_COUNT = FIRST_MODE_EVENT + 32
};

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

/* How an event is told. All but the name may be NULL. */
typedef struct {
    const char *name;      /* in recordings */
    const char *cause;     /* of a gain or loss, if not the creature `other` */
    const char *sound;     /* in data/sound.json */
    const char *occasion;  /* for a remark, in speech/occasions.c */
    const char *animation; /* in ui/view/effects.c */
} EventKind;

extern const EventKind world_event_kinds[FIRST_MODE_EVENT];
