#include "level/map.h"

#include <stddef.h>
#include <string.h>

void map_clear(Map *map, int width, int height, Tile tile)
{
    memset(map, 0, offsetof(Map, creatures));
    Grid *grid = &map->grid;
    memset(grid, 0, offsetof(Grid, squares));
    grid->width = width;
    grid->height = height;
    for (int i = 0; i < grid_area(grid); i++)
        grid->squares[i] = (Square){.tile = (uint8_t)tile};
}

void map_copy(Map *to, const Map *from)
{
    memcpy(to, from, offsetof(Map, creatures) + (size_t)from->creature_count * sizeof(Placement));
    grid_copy(&to->grid, &from->grid);
}

void map_put(Map *map, Point at, Tile tile)
{
    if (grid_contains(&map->grid, at))
        *grid_edit(&map->grid, at) = tile_is_movable(tile)
                                         ? square_with_piece((Square){.tile = TILE_FLOOR}, tile)
                                         : (Square){.tile = (uint8_t)tile};
}

void map_put_exit(Map *map, Point at, char letter, const char *leads_to)
{
    *grid_edit(&map->grid, at) = (Square){.tile = TILE_EXIT, .letter = letter};
    text_format(map->exits[letter - 'A'], MAP_ID_SIZE, "%s", leads_to);
}

bool map_is_vacant(const Map *map, Point at)
{
    bool vacant = grid_tile(&map->grid, at) == TILE_FLOOR && !grid_item(&map->grid, at);
    for (int i = 0; i < map->start_count; i++)
        vacant = vacant && !point_equal(map->starts[i], at);
    for (int i = 0; i < map->creature_count; i++)
        vacant = vacant && !point_equal(map->creatures[i].at, at);
    return vacant;
}

bool map_add_creature(Map *map, KindId kind, Point at)
{
    if (!map_is_vacant(map, at) || map->creature_count == MAX_MAP_CREATURES)
        return false;
    map->creatures[map->creature_count++] = (Placement){kind, at};
    return true;
}

void map_trim(Map *map)
{
    Grid *grid = &map->grid;
    Point low = {grid->width, grid->height};
    Point high = {0, 0};
    for (int i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        if (grid->squares[i].tile == TILE_VOID)
            continue;
        low = (Point){min_int(low.x, at.x), min_int(low.y, at.y)};
        high = (Point){max_int(high.x, at.x), max_int(high.y, at.y)};
    }
    const int width = high.x - low.x + 1;
    const int height = high.y - low.y + 1;
    for (int i = 0; i < width * height; i++)
        grid->squares[i] = grid_square(grid, (Point){low.x + i % width, low.y + i / width});
    grid->width = width;
    grid->height = height;
    for (int i = 0; i < map->start_count + map->creature_count; i++) {
        Point *at =
            i < map->start_count ? &map->starts[i] : &map->creatures[i - map->start_count].at;
        *at = (Point){at->x - low.x, at->y - low.y};
    }
}
