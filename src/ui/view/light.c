#include "ui/view/light.h"

/* Passes each level on to the neighbours, one less. A wall is lit, but passes on only the light of
 * its own torch. */
static void spread(uint8_t *levels, const Grid *grid, int top)
{
    for (int level = top; level > 1; level--) {
        for (int i = 0; i < grid_area(grid); i++) {
            if (levels[i] != level || (level < top && tile_kinds[grid->squares[i].tile].is_wall))
                continue;
            FOR_EACH_DIRECTION (direction) {
                const Point next = point_next(grid_point(grid, i), direction);
                if (grid_contains(grid, next) && levels[grid_index(grid, next)] < level - 1)
                    levels[grid_index(grid, next)] = (uint8_t)(level - 1);
            }
        }
    }
}

void light_survey(Light *light, const Grid *grid)
{
    light->mechanisms = grid->mechanisms;
    light->liquid_tiles = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        const Tile tile = (Tile)grid->squares[i].tile;
        const bool burns = tile_kinds[tile].footing == FOOTING_BURNS;
        light->liquid_tiles += burns || tile == TILE_WATER;
        light->warmth[i] = tile == TILE_TORCH ? LIGHT_MAX + 1 : (uint8_t)(burns * (LIGHT_MAX - 1));
        light->shore[i] = burns ? 0 : SHORE_MAX;
    }
    spread(light->warmth, grid, LIGHT_MAX + 1);
    spread(light->shore, grid, SHORE_MAX);
    for (int i = 0; i < grid_area(grid); i++)
        light->shore[i] = (uint8_t)(SHORE_MAX - light->shore[i]);
}

void light_add_lamp(Light *light, Lamp lamp)
{
    if (light->lamp_count < MAX_LAMPS)
        light->lamps[light->lamp_count++] = lamp;
}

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

TileLight light_at(const Light *light, const Grid *grid, Point at)
{
    /* Few and wide rings: each step of a hero repaints their edges. */
    static const int rings_squared[LIGHT_MAX] = {2, 8, 17, 26, 37};
    if (!grid_contains(grid, at))
        return (TileLight){.warm = LIGHT_MAX, .shore = 1};
    TileLight glow = {.warm = light->warmth[grid_index(grid, at)],
                      .shore = light->shore[grid_index(grid, at)]};
    for (const Lamp *lamp = light->lamps; lamp < light->lamps + light->lamp_count; lamp++) {
        const int distance = point_distance_squared(lamp->at, at);
        if (distance > rings_squared[lamp->strength - 1] || !shines_on(grid, lamp->at, at))
            continue;
        int level = lamp->strength;
        for (int ring = 0; distance > rings_squared[ring]; ring++)
            level--;
        int *channel = lamp->warm ? &glow.warm : &glow.white;
        *channel = max_int(*channel, level + lamp->warm);
        if (level == lamp->strength)
            glow.tint = lamp->color;
    }
    return glow;
}
