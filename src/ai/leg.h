/* Playing a room with pieces by the solver's way out, a walk and a shot at a time. */
#pragma once

#include "ai/planner.h"
#include "level/trail.h"

/* Starts as {0}. */
typedef struct {
    Tick asked_at;
    int32_t slices; /* of thought so far */
    ParStatus status;
    Point at; /* where the walker should be by now */
    Trail trail;
    bool shoots; /* at the end of it */
    Direction aim;
} Leg;

/* The next command for one who is ready. None while they think, or wait for a partner or a vent, or
 * if `leg->status` says that there is no way. One who is eager falls in with a person's plan by
 * moving first wherever that is as good; two computers must not both be. */
Command leg_command(Leg *leg, Planner *planner, const World *world, ActorId id, bool is_eager);

/* Whether there is a way out, and the next move is the partner's. */
static inline bool leg_awaits_partner(const Leg *leg)
{
    return leg->status == PAR_FOUND && leg->asked_at > 0 && leg->trail.length == 0 && !leg->shoots;
}

/* Where the walk ends, or first takes a key. */
Point leg_waypoint(const Leg *leg, const World *world);
