/* A puzzle being worked on, and what its grade asks of it. */
#pragma once

#include "base/rng.h"
#include "level/depth.h"
#include "level/map.h"

enum { PUZZLE_GRADES = 5 };

typedef struct {
    int least_par, most_par;
    int most_blind; /* per thousand; well under the promised figure, since it is an estimate */
    int most_positions;
    Point size; /* inside the walls */
    int movables;
} Grade;

/* From 1. */
const Grade *grade_get(int grade);

/* Without its outer wall, in place of which there is void. */
typedef struct {
    Point size;
    Point start;
    int par;                        /* once it is being tidied */
    uint8_t tiles[DEPTH_MAX_TILES]; /* Tile; the start's is floor */
} Draft;

static inline int draft_area(const Draft *draft)
{
    return draft->size.x * draft->size.y;
}

static inline Point draft_point(const Draft *draft, int index)
{
    return (Point){index % draft->size.x, index / draft->size.x};
}

static inline bool draft_contains(const Draft *draft, Point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < draft->size.x && at.y < draft->size.y;
}

/* Slick wall outside it. */
static inline Tile draft_tile(const Draft *draft, Point at)
{
    return draft_contains(draft, at) ? (Tile)draft->tiles[at.y * draft->size.x + at.x]
                                     : TILE_SLICK_WALL;
}

static inline void draft_put(Draft *draft, Point at, Tile tile)
{
    draft->tiles[at.y * draft->size.x + at.x] = (uint8_t)tile;
}

/* Floor, lava or slick wall, with nothing on it. */
static inline bool draft_is_ground(const Draft *draft, Point at)
{
    const Tile tile = draft_tile(draft, at);
    return draft_contains(draft, at) && !point_equal(at, draft->start) &&
           (tile == TILE_FLOOR || tile == TILE_LAVA || tile == TILE_SLICK_WALL);
}

/* What drafts are tried with. */
typedef struct {
    const Grade *grade;
    Rng rng;
    DepthGauge *gauge;
    Map *map;
} Workshop;

Depth draft_measure(Workshop *shop, const Draft *draft);

/* Whether the draft last measured is hard enough for the grade, and no harder than is fair. More
 * trials make it surer. */
bool draft_makes_grade(Workshop *shop, Depth depth, int trials);
