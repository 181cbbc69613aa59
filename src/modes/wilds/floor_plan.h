/* The ground plan of a floor: chambers on a loose lattice, joined in loops by passages and chasms.
 * It is only likely to be sound; the solver has the last word. */
#pragma once

#include "base/rng.h"
#include "level/map.h"
#include "modes/wilds/biomes.h"

enum { MAX_CHAMBERS = 20 };

typedef enum { CHAMBER_ROCK, CHAMBER_OPEN, CHAMBER_SECRET, CHAMBER_LAIR } ChamberType;

typedef struct {
    ChamberType type;
    Point middle, reach; /* half its width and height */
    unsigned ways;       /* a bit for each Direction in which it is joined */
    int steps;           /* chambers from the way down */
} Chamber;

typedef struct {
    Map *map;
    Rng *rng;
    const Biome *biome;
    Point lattice;
    Chamber chambers[MAX_CHAMBERS]; /* in rows */
    int first, last;                /* where the party comes in, and the way down */
    bool is_kept_clear[FLOOR_MOST_HEIGHT][FLOOR_MOST_WIDTH]; /* where a hook or a hero must pass */
} Plan;

typedef struct {
    Point lattice;
    int chasms; /* that no way down can avoid */
    bool has_lair;
} PlanRequest;

/* Draws on `plan->map`. False at a dead end: try again. */
bool plan_draw(Plan *plan, const PlanRequest *request);

/* Walls it in and trims it, after which the chambers no longer say where anything is. */
void plan_enclose(Plan *plan);

static inline int plan_count(const Plan *plan)
{
    return plan->lattice.x * plan->lattice.y;
}

/* Any tile within the chamber's bounds. */
Point plan_pick(Plan *plan, const Chamber *chamber);

/* Bare floor that nothing depends on. */
static inline bool plan_is_free(const Plan *plan, Point at)
{
    return map_is_vacant(plan->map, at) && !plan->is_kept_clear[at.y][at.x];
}
