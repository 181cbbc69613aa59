#include "modes/courier/city.h"

#include <string.h>

enum { BUSH_NOISE = 14 /* of 256 */ };

/* A mark on the plan stands on the ground of the course, and a tower on paving. */
static char ground_of(const Plan *plan, Point block)
{
    const char symbol = plan_block(plan, block);
    if (strchr(".,~#", symbol))
        return symbol;
    if (symbol == 'H' || plan_stop_type(symbol) <= STOP_MAST)
        return 'H';
    return plan->open_ground;
}

bool city_has_houses(const Plan *plan, Point tile)
{
    return ground_of(plan, block_of(tile)) == '.';
}

static Tile tile_at(const Plan *plan, Point tile)
{
    const bool is_street = tile.x % BLOCK_TILES == 0 || tile.y % BLOCK_TILES == 0;
    switch (ground_of(plan, block_of(tile))) {
    case '#':
        return TILE_WALL;
    case '~':
        return TILE_WATER;
    case ',':
        return rng_noise(tile, 0) < BUSH_NOISE ? TILE_BUSH : TILE_FLOOR;
    case '.':
        return is_street ? TILE_ROAD : TILE_FLOOR;
    default:
        return TILE_ROAD;
    }
}

void city_lay(Map *map, const Plan *plan)
{
    const Point size = {plan_size(plan).x * BLOCK_TILES, plan_size(plan).y * BLOCK_TILES};
    map_clear(map, size.x, size.y, TILE_WALL);
    for (int y = 1; y < size.y - 1; y++)
        for (int x = 1; x < size.x - 1; x++)
            map_put(map, (Point){x, y}, tile_at(plan, (Point){x, y}));
    map->theme = THEME_GRASS;
    map->start_count = MAP_STARTS;
    for (int i = 0; i < MAP_STARTS; i++) {
        map->starts[i] = point_toward(plan_find(plan, 'H'), DIRECTION_DOWN, 2 * i);
        /* As it is when a saved map is read. */
        map_put(map, map->starts[i], TILE_FLOOR);
    }
    text_format(map->name, sizeof map->name, "%s", plan->name);
}
