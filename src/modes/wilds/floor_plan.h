/* The ground plan of a cave room: platforms on a lattice, and a way across from each to the next.
 * It is only likely to be sound; the solver has the last word. */
#pragma once

#include "base/rng.h"
#include "level/map.h"

enum { PLAN_WIDTH = 35, PLAN_HEIGHT = 29, MAX_PLATFORMS = 16 };

typedef struct {
    Point cell;      /* of the lattice */
    Point low, high; /* its corners */
} Platform;

typedef struct {
    Point brink; /* the last firm tile */
    Direction direction;
    int gap;
} Crossing;

typedef struct Design Design;

typedef struct {
    Map *map;
    Rng *rng;
    const Design *design;
    int count;                         /* on the way out; the first has the exit */
    Platform platforms[MAX_PLATFORMS]; /* and after them may be one for a chest */
    Crossing crossings[MAX_PLATFORMS]; /* onto the platform of the same index */
    bool has_annex;
    bool reserved[PLAN_HEIGHT][PLAN_WIDTH]; /* where a hook or a hero must pass */
} Plan;

typedef struct {
    int crossings;
    int bridged; /* the crossing that has a sunken bridge and no post, or -1 */
    bool has_annex, has_arena;
} FloorRequest;

/* Draws on `plan->map`. False at a dead end: try again. */
bool plan_draw(Plan *plan, const FloorRequest *request);

/* Walls it in and trims the map to fit. False if it would not fit one screen. */
bool plan_enclose(Plan *plan);

const char *plan_name(const Plan *plan);

/* Any tile of it. */
Point plan_pick(Plan *plan, const Platform *platform);

static inline bool plan_is_free(const Plan *plan, Point at)
{
    return grid_contains(&plan->map->grid, at) && !plan->reserved[at.y][at.x];
}
