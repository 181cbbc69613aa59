#include "ai/field.h"

#include <string.h>

void field_forget(DistanceField *field)
{
    for (int i = 0; i < field->queued; i++)
        field->steps_plus_one[field->queue[i]] = 0;
    field->source_count = field->flooded = field->queued = 0;
}

static void reach(DistanceField *field, const Grid *grid, int index, int32_t steps_plus_one)
{
    if (field->steps_plus_one[index] ||
        !field_passable((Tile)grid->squares[index].tile, field->flying))
        return;
    field->steps_plus_one[index] = steps_plus_one;
    field->queue[field->queued++] = (uint16_t)index;
}

void field_aim(DistanceField *field, const Grid *grid, const Point sources[], int count)
{
    const size_t size = (size_t)count * sizeof(Point);
    if (count == field->source_count && grid->works == field->works &&
        memcmp(sources, field->sources, size) == 0)
        return;
    field_forget(field);
    field->source_count = count;
    field->works = grid->works;
    memcpy(field->sources, sources, size);
    for (int i = 0; i < count; i++)
        reach(field, grid, grid_index(grid, sources[i]), 1);
}

static void flood_one(DistanceField *field, const Grid *grid)
{
    const int index = field->queue[field->flooded++];
    const int32_t further = field->steps_plus_one[index] + 1;
    const int x = index % grid->width;
    if (x > 0)
        reach(field, grid, index - 1, further);
    if (x < grid->width - 1)
        reach(field, grid, index + 1, further);
    if (index >= grid->width)
        reach(field, grid, index - grid->width, further);
    if (index + grid->width < grid_area(grid))
        reach(field, grid, index + grid->width, further);
}

int field_steps(DistanceField *field, const Grid *grid, Point from)
{
    if (!field_passable(grid_tile(grid, from), field->flying))
        return FIELD_UNREACHABLE;
    const int32_t *known = &field->steps_plus_one[grid_index(grid, from)];
    while (!*known && field->flooded < field->queued)
        flood_one(field, grid);
    return *known ? *known - 1 : FIELD_UNREACHABLE;
}
