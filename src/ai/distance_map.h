/* Walking distance to the nearest of a few tiles, shared by all who chase them. It floods only as
 * far as it is asked, and is a cache: answers never depend on what was asked before. */
#pragma once

#include "world/actor.h"
#include "world/grid.h"

enum { UNREACHABLE = INT32_MAX };

typedef struct {
    bool flying;
    MechanismState mechanisms; /* of the ground it flooded */
    uint32_t version;          /* likewise */
    int source_count;
    Point sources[PARTY_SIZE];
    int flooded, queued;
    int32_t steps_plus_one[GRID_MAX_TILES]; /* 0 where the flood has not been */
    uint16_t queue[GRID_MAX_TILES];
} DistanceMap;

/* Flyers cross lava and water. */
static inline bool tile_is_passable(Tile tile, bool flying)
{
    const Footing footing = tile_kinds[tile].footing;
    return flying ? footing != FOOTING_BLOCKED : footing == FOOTING_FIRM;
}

/* Call for a new room. */
void distance_map_clear(DistanceMap *distances);

/* Keeps what it knows if the sources and the ground are the same as last time. */
void distance_map_set_sources(DistanceMap *distances, const Grid *grid, const Point sources[],
                              int count);

int distance_map_steps(DistanceMap *distances, const Grid *grid, Point from);
