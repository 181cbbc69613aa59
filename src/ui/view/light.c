#include "ui/view/light.h"

bool light_is_blocked_by(Tile tile)
{
    return tile == TILE_WALL || tile == TILE_SLICK_WALL || tile == TILE_VOID;
}

/* Passes each level on to the neighbours, one less. A wall is lit, but passes nothing on. */
static void spread(uint8_t *levels, const Grid *grid, int top)
{
    for (int level = top; level > 1; level--) {
        for (int i = 0; i < grid_area(grid); i++) {
            if (levels[i] != level || light_is_blocked_by((Tile)grid->squares[i].tile))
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
    light->lava_tiles = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        const bool is_lava = grid->squares[i].tile == TILE_LAVA;
        light->lava_tiles += is_lava;
        light->warmth[i] = is_lava ? LIGHT_MAX : 0;
        light->shore[i] = is_lava ? 0 : SHORE_MAX;
    }
    spread(light->warmth, grid, LIGHT_MAX);
    spread(light->shore, grid, SHORE_MAX);
    for (int i = 0; i < grid_area(grid); i++)
        light->shore[i] = (uint8_t)(SHORE_MAX - light->shore[i]);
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
        if (light_is_blocked_by(grid_tile(grid, between)))
            return false;
    }
    return true;
}

int light_from_party(const World *world, Point at)
{
    /* Few and wide rings: each step of a hero repaints their edges. */
    static const int reach_squared[] = {20, 10, 2};
    int level = 0;
    for (ActorId id = 0; id < HERO_COUNT; id++) {
        const Actor *hero = &world->actors[id];
        const int distance = point_distance_squared(hero->footing, at);
        if (!hero->present || distance > reach_squared[0] ||
            !shines_on(&world->grid, hero->footing, at))
            continue;
        while (level < COUNT_OF(reach_squared) && distance <= reach_squared[level])
            level++;
    }
    return level;
}
