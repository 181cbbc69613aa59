/* What the cart and the skiff share: a hull, a wreck, and a hook on a long line. */
#pragma once

#include "base/field.h"
#include "modes/run.h"

enum { FULL_HULL = 100, WRECK_TICKS = 80 };

/* The part of an actor begins with this, in a mode that has vehicles. */
typedef struct ACTOR_PART_TYPE {
    int32_t hull;
    Point tether; /* where its hook is, while it is firing */
} Vehicle;

#define vehicle_of(actor) ACTOR_PART(Vehicle, actor)

#define VEHICLE_FIELDS                                                  \
    INT_FIELD("hull", Vehicle, hull, 0, FULL_HULL),                     \
        INT_FIELD("tether_x", Vehicle, tether.x, 0, GRID_MAX_SIDE - 1), \
        INT_FIELD("tether_y", Vehicle, tether.y, 0, GRID_MAX_SIDE - 1)

/* At rest on `at` and whole, with a moment of safety unless the room has just begun. */
void vehicle_launch(World *world, ActorId id, Point at, Heading heading);

static inline bool vehicle_is_running(const Actor *actor)
{
    return actor->present && actor->activity != ACTIVITY_WRECKED;
}

/* Reports the event and takes `damage` off the hull of its actor, who is then safe for `respite`.
 * Does nothing, and is false, while they are. */
bool vehicle_damage(World *world, Event event, int damage, Tick respite);

/* Costs a life. */
void vehicle_wreck(World *world, ActorId id, EventType cause);

/* Call each tick. Whether a wreck has burnt out, with a life left to launch it again. */
bool vehicle_is_due_back(World *world, ActorId id);

/* Shows the hook at `to` for this long; `vehicle_reel_in` stows it when the time is up. */
void vehicle_cast(World *world, ActorId id, Point to, Tick ticks);
void vehicle_reel_in(World *world, ActorId id);
