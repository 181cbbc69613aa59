#include "modes/wilds/pockets.h"

#include "level/search.h"
#include "modes/wilds/state.h"

typedef struct {
    uint64_t rows[FLOOR_MOST_HEIGHT];
} TileSet;

static int64_t any_move(const void *context, const Move *move)
{
    (void)context;
    (void)move;
    return 1;
}

static bool is_in_set(const void *context, Point at)
{
    return ((const TileSet *)context)->rows[at.y] >> at.x & 1;
}

static void add_to_set(TileSet *set, Point at)
{
    set->rows[at.y] |= UINT64_C(1) << at.x;
}

static TileSet find_pockets(const Map *map)
{
    const Grid *grid = &map->grid;
    Search *search = search_new();
    TileSet reached = {{0}};
    TileSet pockets = {{0}};
    search_run(search, grid, (RoomState){.at = map->starts[0]}, &(SearchRules){.cost = any_move});
    for (int i = 0; i < search_visited_count(search); i++)
        add_to_set(&reached, search_visited(search, i).at);
    const SearchRules back = {.cost = any_move, .is_goal = is_in_set, .context = &reached};
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        if (grid_is_firm(grid, at) && !is_in_set(&reached, at) &&
            !search_run(search, grid, (RoomState){.at = at}, &back))
            add_to_set(&pockets, at);
    }
    search_free(search);
    return pockets;
}

bool pockets_flood(Map *map, const Bestiary *bestiary, Tile liquid)
{
    const TileSet pockets = find_pockets(map);
    int kept = 0;
    for (int i = 0; i < map->creature_count; i++) {
        const Kind *kind = &bestiary->kinds[map->creatures[i].kind];
        if (!is_in_set(&pockets, map->creatures[i].at))
            map->creatures[kept++] = map->creatures[i];
        else if (kind->layer != LAYER_ENEMY || kind->is_boss)
            return false;
    }
    map->creature_count = kept;
    for (int i = 0; i < grid_area(&map->grid); i++) {
        const Point at = grid_point(&map->grid, i);
        if (!is_in_set(&pockets, at))
            continue;
        if (grid_tile(&map->grid, at) == TILE_CRACK)
            return false;
        map_put(map, at, liquid);
    }
    return true;
}
