/* Anything that moves: plain data, referred to by id. */
#pragma once

#include "base/point.h"
#include "base/tick.h"
#include "content/bestiary.h"

typedef int32_t ActorId;

/* The party keeps the first ids in every room; the heroes come first. */
enum { NO_ACTOR = -1, LIDIA, SHURA, AVALON, PARTY_SIZE, HERO_COUNT = AVALON };

enum { MAX_MAP_CREATURES = 2048, MAX_ACTORS = MAX_MAP_CREATURES + 256 };

typedef enum {
    ACTIVITY_FREE,
    ACTIVITY_FIRING,
    ACTIVITY_BITING,
    ACTIVITY_PULLED,
    ACTIVITY_RETRACTING,
    ACTIVITY_SINKING,
    ACTIVITY_SLIDING,
} Activity;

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
    Point footing; /* the last firm tile stood on */
    Point refuge;  /* the last that cannot sink */
    Point course;  /* of a missile: -1, 0 or 1 each way */
    Tick moved_at;
    Direction facing;

    Tick wake;
    Activity activity;
    int32_t chain; /* tiles from the actor to the head of its hook */

    int32_t lives;
    int32_t score;
    Tick safe_until;
    Tick stunned_until;

    State state;
    int32_t beats; /* of thought in this state */
    int32_t phase;
    bool armoured;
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
