/* The way round a course: what to fly at next, and what lies beyond it. */
#pragma once

#include "modes/courier/plans.h"

typedef struct {
    StopType type;
    Point at;
    int32_t fuel; /* that a balloon gives */
} Stop;

enum { MAX_STOPS = 32 };

/* Any balloons that are on the way come first, then the tower or mast to make for. */
typedef struct {
    int count;
    int goal; /* the first that is no balloon */
    Stop stops[MAX_STOPS];
} Route;

/* For a skiff that is at `from` and has served that many towers, but not all. */
Route route_from(const Run *run, const AiContext *ai, Point from, int served);

/* The same, once the skiff has swung round the tower or mast at `anchor`. */
Route route_after(const Run *run, const AiContext *ai, const Actor *skiff, Point anchor);

/* Whether a skiff can fly straight from one to the other. `plan` may be NULL. */
bool route_is_clear(const Plan *plan, Point from, Point to);

/* `to` itself, or else the furthest point in sight on the way to it. */
Point route_toward(const Plan *plan, Point from, Point to);
