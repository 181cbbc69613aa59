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
    ACTIVITY_ATTACKING,
    ACTIVITY_WRECKED,
    ACTIVITY_DRAGGING, /* a crate, which is already where it is going */
    ACTIVITY_YANKED,   /* along the ground, by a rival */
} Activity;

/* What an actor has that moves by momentum or gravity, and not from tile to tile. */
typedef struct {
    bool floats; /* the rest is in use */
    Vector at, velocity;
    Point offset; /* from the middle of its tile, to the nearest half: all a screen can show */
    Heading heading;
    int32_t throttle; /* in notches; negative is reverse */
    bool drifts;
} Body;

/* Room for what the mode in play keeps of an actor, in a structure of its own. */
typedef struct {
    int32_t room[13];
} ActorPart;

/* Marks such a structure, since it is read from memory of another type. */
#define ACTOR_PART_TYPE __attribute__((may_alias))

/* An actor's part as that structure, const if the actor is. */
#define ACTOR_PART(Type, actor) \
    ((__typeof__(_Generic((actor), const Actor *: (const Type *)0, Actor *: (Type *)0)))&(actor)->part)

typedef struct {
    bool present;
    bool entered; /* has been present in this room, so the rest holds its last state */
    KindId kind;
    Layer layer;
    bool flies, stalks, is_boss;
    Weakness weakness;
    Traits traits;      /* its kind's; a mode may lend a hero some for each tick */
    bool talks;         /* stands still, and a hero who steps against it hears its lines */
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
    int32_t chain;  /* tiles from the actor to the head of its hook */
    Tick throws_at; /* while it whirls the hook in a duel; else 0 */

    int32_t lives;
    int32_t score;
    Tick safe_until;
    Tick stunned_until;

    int32_t wards; /* blows it will shrug off */

    bool swift;         /* walks everywhere as on a road */
    bool is_barbed;     /* its hook does twice the harm, but not to a boss */
    bool is_fireproof;  /* against vents */
    bool is_braced;     /* holds a hero's hook, as a post does */
    int32_t hook_might; /* added to the harm that its hook does */
    int32_t haste;      /* percent added to its pace */

    State state;
    int32_t thoughts; /* in this state */
    int32_t phase;

    Point mark;    /* the middle of the blow that it is signalling */
    int32_t reach; /* of that blow, in steps */
    Tick talked_at;
    bool armoured;

    bool struck; /* since its last thought */
    ActorPart part;
} Actor;

static inline bool actor_is(const Actor *actor, Trait trait)
{
    return actor->traits & trait_bit(trait);
}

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

/* A plate or a gate that one has left counts as stood on until the move is over. */
static inline Point actor_weight_at(const Actor *actor)
{
    return actor_is_grounded(actor) && actor->activity != ACTIVITY_SLIDING ? actor->at
                                                                           : actor->last_firm;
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
