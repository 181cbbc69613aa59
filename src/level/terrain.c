#include "level/terrain.h"

#include "content/json.h"
#include "level/noise.h"

enum { CLIFFS_BELOW = -FIXED_ONE / 2, ROADS_ABOVE = FIXED_ONE / 10, BUSH_PERCENT = 4 };

static Tile grow(Fixed relief, Fixed woods, Rng *rng)
{
    if (relief < CLIFFS_BELOW)
        return TILE_CLIFF;
    if (relief > ROADS_ABOVE)
        return TILE_ROAD;
    if (rng_percent(rng, clamp_int(woods * 110 / FIXED_ONE - 8, 1, 42)))
        return TILE_TREE;
    return rng_percent(rng, BUSH_PERCENT) ? TILE_BUSH : TILE_FLOOR;
}

bool terrain_lay(Map *map, int width, int height, Rng *rng, Problem *problem)
{
    cJSON *json = json_embedded("data/wilds.json", problem);
    if (!json)
        return false;
    const int salt = rng_below(rng, INT32_MAX / 2);
    const Noise relief = noise_read(json_member(json, "relief"), salt);
    const Noise woods = noise_read(json_member(json, "woods"), salt + relief.octaves);
    cJSON_Delete(json);

    map_clear(map, width, height, TILE_FLOOR);
    map->theme = THEME_GRASS;
    for (int i = 0; i < width * height; i++) {
        const Point at = grid_point(&map->grid, i);
        map_put(map, at, grow(noise_at(&relief, at), noise_at(&woods, at), rng));
    }
    return true;
}
