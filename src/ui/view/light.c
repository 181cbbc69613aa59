#include "ui/view/light.h"

#include <string.h>

enum { TORCH_RADIUS = 5, LAVA_GLOW = 110, LAVA_FADE = 62 };

static int rounded_part(int whole, int part, int parts)
{
    return (2 * whole * part + (whole > 0 ? parts : -parts)) / (2 * parts);
}

static bool shines_on(const Grid *grid, Point from, Point to)
{
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const int steps = max_int(abs(dx), abs(dy));
    for (int i = 1; i < steps; i++) {
        const Point between = {from.x + rounded_part(dx, i, steps),
                               from.y + rounded_part(dy, i, steps)};
        if (tile_kinds[grid_tile(grid, between)].is_wall)
            return false;
    }
    return true;
}

/* Raises each tile in reach to the lamp's light, or with `is_on` false darkens it. */
static void shine(uint8_t *levels, const Grid *grid, Lamp lamp, bool is_on)
{
    const Point center = vector_tile(lamp.at);
    const Point low = grid_clamp(grid, (Point){center.x - lamp.radius, center.y - lamp.radius});
    const Point high = grid_clamp(grid, (Point){center.x + lamp.radius, center.y + lamp.radius});
    for (Point at = low; at.y <= high.y; at.y++) {
        for (at.x = low.x; at.x <= high.x; at.x++) {
            const Vector gap = vector_between(lamp.at, vector_of(at));
            const int left =
                LIGHT_FULL - vector_dot(gap, gap) / (lamp.radius * lamp.radius * FIXED_ONE / 256);
            const int level = left * left / LIGHT_FULL * left / LIGHT_FULL;
            uint8_t *known = &levels[grid_index(grid, at)];
            if (!is_on)
                *known = 0;
            else if (level > *known && shines_on(grid, center, at))
                *known = (uint8_t)level;
        }
    }
}

/* Lava lights the two tiles next to it, but not through a wall. */
static void spread_lava_glow(uint8_t *levels, const Grid *grid)
{
    for (int level = LAVA_GLOW; level > LAVA_FADE; level -= LAVA_FADE)
        for (int i = 0; i < grid_area(grid); i++) {
            if (levels[i] != level || tile_kinds[grid->squares[i].tile].is_wall)
                continue;
            FOR_EACH_DIRECTION (direction) {
                const Point next = point_next(grid_point(grid, i), direction);
                if (grid_contains(grid, next) && levels[grid_index(grid, next)] == 0)
                    levels[grid_index(grid, next)] = (uint8_t)(level - LAVA_FADE);
            }
        }
}

void light_survey(Light *light, const Grid *grid)
{
    light->mechanisms = grid->mechanisms;
    light->version = grid->version;
    light->liquid_tiles = light->lamp_count = 0;
    memset(light->white, 0, (size_t)grid_area(grid));
    for (int i = 0; i < grid_area(grid); i++) {
        const Footing footing = tile_kinds[grid->squares[i].tile].footing;
        light->liquid_tiles += footing == FOOTING_BURNS || footing == FOOTING_DEEP;
        light->warm[i] = footing == FOOTING_BURNS ? LAVA_GLOW : 0;
    }
    spread_lava_glow(light->warm, grid);
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_TORCH)
            shine(light->warm, grid, (Lamp){vector_of(grid_point(grid, i)), TORCH_RADIUS}, true);
}

void light_clear_lamps(Light *light, const Grid *grid)
{
    while (light->lamp_count > 0)
        shine(light->white, grid, light->lamps[--light->lamp_count], false);
}

void light_add_lamp(Light *light, const Grid *grid, Lamp lamp)
{
    if (light->lamp_count == MAX_LAMPS)
        return;
    light->lamps[light->lamp_count++] = lamp;
    shine(light->white, grid, lamp, true);
}

Lighting light_at(const Light *light, const Grid *grid, Point at)
{
    if (!grid_contains(grid, at))
        return (Lighting){0, 0};
    return (Lighting){light->white[grid_index(grid, at)], light->warm[grid_index(grid, at)]};
}

Lighting light_between(const Light *light, const Grid *grid, Vector at)
{
    const Point first = vector_tile((Vector){at.x - FIXED_HALF, at.y - FIXED_HALF});
    const Vector past = vector_between(vector_of(first), at);
    Lighting sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        const Fixed weight =
            fixed_times(i % 2 ? past.x : FIXED_ONE - past.x, i / 2 ? past.y : FIXED_ONE - past.y);
        const Lighting corner =
            light_at(light, grid, grid_clamp(grid, (Point){first.x + i % 2, first.y + i / 2}));
        sum = (Lighting){sum.white + weight * corner.white, sum.warm + weight * corner.warm};
    }
    return (Lighting){sum.white / FIXED_ONE, sum.warm / FIXED_ONE};
}
