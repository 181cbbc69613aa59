/* Anything that moves: plain data, referred to by id. */
#pragma once

#include "base/fixed.h"
#include "content/bestiary.h"

typedef int32_t ActorId;

/* The party keeps the first ids in every room: a seat for each player, then their companion. */
enum { NO_ACTOR = -1, FIRST_PLAYER, MAX_PLAYERS = 4, COMPANION = MAX_PLAYERS, PARTY_SIZE };

enum { MAX_MAP_CREATURES = 2048, MAX_ACTORS = MAX_MAP_CREATURES + 256 };

typedef enum {
    ACTIVITY_FREE,
    ACTIVITY_FIRING,
    ACTIVITY_BITING,
    ACTIVITY_PULLED,
    ACTIVITY_RETRACTING,
    ACTIVITY_SINKING,
    ACTIVITY_SLIDING,
    ACTIVITY_PUNCHING,
    ACTIVITY_KICKING,
    ACTIVITY_SPINNING,
} Activity;

/* What an actor has that moves by momentum or gravity, and not from tile to tile. */
typedef struct {
    bool floats; /* the rest is in use */
    Vector at, velocity;
    Point offset; /* from the middle of its tile, to the nearest half: all a screen can show */
    Heading heading;
    int32_t throttle; /* in notches; negative is reverse */
    bool drifts;
    Point tether; /* where its hook is, while it is firing */
    int32_t side; /* -1, 0 or 1: the way it leans on a wall, or swings on its hook */
    Tick airborne, jump_wanted_until;
} Body;

typedef struct {
    bool present;
    bool entered; /* has been present in this room, so the rest holds its last state */
    KindId kind;
    Layer layer;
    bool flies, is_boss;
    bool summoned;      /* worth no score, and gone when the bosses are */
    int32_t given_name; /* from 1; 0 for one known by its kind */

    Point at;
    Point came_from;
    Point last_firm;  /* the last firm tile stood on */
    Point last_solid; /* the last that cannot sink */
    Point course;     /* of a missile: -1, 0 or 1 each way */
    Tick moved_at;
    Direction facing;
    Body body;

    Tick wake;
    Activity activity;
    int32_t chain; /* tiles from the actor to the head of its hook */

    int32_t lives;
    int32_t score;
    Tick safe_until;
    Tick stunned_until;
    Tick recharged_at;
    int32_t hull, fuel; /* of a vehicle */
    int32_t rank;       /* a tower's number, or that of the last one landed on; a size */
    int32_t wards;      /* blows it will shrug off */
    int32_t might;      /* added to the harm of its punches and kicks */
    bool swift;         /* walks everywhere as on a road */

    State state;
    int32_t thoughts; /* in this state */
    int32_t phase;
    int32_t planned_steps; /* the steps it has planned, two bits each below a leading 1 */
    bool armoured;
    bool latch;  /* one thing that its kind remembers between thoughts */
    bool struck; /* since its last thought */
} Actor;

static inline bool actor_in_party(ActorId id)
{
    return id >= 0 && id < PARTY_SIZE;
}

/* Whether it can touch and be touched: not in mid-pull, nor under the lava. */
static inline bool actor_is_grounded(const Actor *actor)
{
    return actor->present && actor->activity != ACTIVITY_PULLED &&
           actor->activity != ACTIVITY_SINKING;
}

static inline Vector actor_position(const Actor *actor)
{
    return actor->body.floats ? actor->body.at : vector_of(actor->at);
}

static inline Vector actor_offset_to(const Actor *from, const Actor *to)
{
    return vector_between(actor_position(from), actor_position(to));
}

static inline bool actor_is_within(const Actor *a, const Actor *b, Fixed distance)
{
    const Vector gap = actor_offset_to(a, b);
    return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y <= (int64_t)distance * distance;
}
