/* Walking distance to the nearest of a few tiles, shared by all who chase them. It floods only as
 * far as it is asked, and is a cache: answers never depend on what was asked before. */
#pragma once

#include "world/actor.h"
#include "world/grid.h"

enum { FIELD_UNREACHABLE = INT32_MAX };

typedef struct {
    bool flying;
    Works works; /* of the ground it flooded */
    int source_count;
    Point sources[PARTY_SIZE];
    int flooded, queued;
    int32_t steps_plus_one[GRID_MAX_TILES]; /* 0 where the flood has not been */
    uint16_t queue[GRID_MAX_TILES];
} DistanceField;

/* Flyers cross lava and water. */
static inline bool field_passable(Tile tile, bool flying)
{
    const Footing footing = tile_kinds[tile].footing;
    return flying ? footing != FOOTING_BLOCKED : footing == FOOTING_FIRM;
}

/* Call for a new room. */
void field_forget(DistanceField *field);

/* Keeps what it knows if the sources and the mechanisms are the same as last time. */
void field_aim(DistanceField *field, const Grid *grid, const Point sources[], int count);

int field_steps(DistanceField *field, const Grid *grid, Point from);
