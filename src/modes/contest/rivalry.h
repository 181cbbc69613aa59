/* What heroes do to each other where hooks yank: Duel, and the rooms made for Versus. */
#pragma once

#include "modes/mode.h"

typedef struct ACTOR_PART_TYPE {
    Direction yanked_toward;
    int32_t yank_tiles; /* still to go */
    Tick yanked_at;     /* 0 if never */
    /* In Duel. */
    Tick off_balance_until;
    Tick embers_until;
    bool has_snap, has_boots;
} RivalPart;

#define rival_part(actor) ACTOR_PART(RivalPart, actor)

extern const Field rival_part_fields[];

enum {
    EVENT_YANKED = FIRST_MODE_EVENT, /* `other`, by `actor` */
    EVENT_CLASH,
    EVENT_SPILLED, /* by `actor` */
    EVENT_COIN_FELL,
    EVENT_RESTOCKED,
    EVENT_WHIRL,
    EVENT_FEINT,
    EVENT_PARRIED, /* `other`, by `actor` */
    EVENT_SHOVED,  /* likewise */
    EVENT_DUG_IN,  /* `actor`, at the brink */
    EVENT_CRUMBLED,
    EVENT_PICK_UP_FELL,
    EVENT_PICKED_UP,
    EVENT_ROUND_WON,
};

extern const EventKind contest_events[EVENT_TYPE_COUNT];

/* Sends a hero along the ground, through whatever is on it, and on over ice. */
void rivalry_yank(World *world, ActorId id, Direction toward, int tiles);

/* Whether that would end in lava, water or a bomb. */
bool rivalry_yank_is_fatal(const Grid *grid, Point from, Direction toward, int tiles);

/* Before `dungeon_tick`: those who are yanked go on. Where `heels_hold`, one who has their balance
 * stops at the brink, and loses it for a while. */
void rivalry_move_yanked(World *world, bool heels_hold);

static inline bool rivalry_has_balance(const World *world, const Actor *hero)
{
    return world->tick >= rival_part(hero)->off_balance_until;
}

/* What a hero's hook has found in this tick. */
typedef struct {
    ActorId rival;    /* or NO_ACTOR */
    Direction inward; /* back along the chain, from its head */
    int distance;
} Catch;

/* After it: hooks that have met clash, and the rest may have caught someone. */
void rivalry_settle_hooks(World *world, Catch catches[MAX_PLAYERS]);

/* Once the heroes are seated: hooks yank, and each faces the middle, so that no side starts better.
 */
void rivalry_open_room(World *world);

/* Whether the handicap is in that seat's favour. */
static inline bool rivalry_is_helped(const Run *run, ActorId id)
{
    return run->setup.helped == id + 1;
}
