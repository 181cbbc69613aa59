#include "ai/distance_map.h"

#include <string.h>

void distance_map_clear(DistanceMap *distances)
{
    for (int i = 0; i < distances->queued; i++)
        distances->steps_plus_one[distances->queue[i]] = 0;
    distances->source_count = distances->flooded = distances->queued = 0;
}

static void reach(DistanceMap *distances, const Grid *grid, int index, int32_t steps_plus_one)
{
    if (distances->steps_plus_one[index] ||
        !tile_is_passable((Tile)grid->squares[index].tile, distances->flying))
        return;
    distances->steps_plus_one[index] = steps_plus_one;
    distances->queue[distances->queued++] = (uint16_t)index;
}

void distance_map_set_sources(DistanceMap *distances, const Grid *grid, const Point sources[],
                              int count)
{
    const size_t size = (size_t)count * sizeof(Point);
    if (count == distances->source_count && grid->mechanisms == distances->mechanisms &&
        grid->version == distances->version && memcmp(sources, distances->sources, size) == 0)
        return;
    distance_map_clear(distances);
    distances->source_count = count;
    distances->mechanisms = grid->mechanisms;
    distances->version = grid->version;
    memcpy(distances->sources, sources, size);
    for (int i = 0; i < count; i++)
        reach(distances, grid, grid_index(grid, sources[i]), 1);
}

static void flood_one(DistanceMap *distances, const Grid *grid)
{
    const int index = distances->queue[distances->flooded++];
    const int32_t further = distances->steps_plus_one[index] + 1;
    const int x = index % grid->width;
    if (x > 0)
        reach(distances, grid, index - 1, further);
    if (x < grid->width - 1)
        reach(distances, grid, index + 1, further);
    if (index >= grid->width)
        reach(distances, grid, index - grid->width, further);
    if (index + grid->width < grid_area(grid))
        reach(distances, grid, index + grid->width, further);
}

int distance_map_steps(DistanceMap *distances, const Grid *grid, Point from)
{
    if (!tile_is_passable(grid_tile(grid, from), distances->flying))
        return UNREACHABLE;
    const int32_t *known = &distances->steps_plus_one[grid_index(grid, from)];
    while (!*known && distances->flooded < distances->queued)
        flood_one(distances, grid);
    return *known ? *known - 1 : UNREACHABLE;
}
