#include "modes/wilds/places.h"

enum { RADIUS = 4, SIDE = 2 * RADIUS + 1, SPACING = 14, TRIES = 4000 };

/* Open ground runs all the way round each. */
// clang-format off
static const char drawings[SIDE][PLACE_COUNT][SIDE + 1] = {
    {".........", ".........", ".........", "....0....", ".........", "........."},
    {".........", "....0....", "..0...0..", "...e.....", ".;;;;;;;.", ".;;...;;."},
    {"..;...;..", "..0...0..", ".0.....0.", "..~~~~~..", ".;.b..$;.", ".;$.y.$;."},
    {".........", ".........", "....d....", "..~$.$~..", ".;.;;;h;.", "..$...$.."},
    {"....P....", ".0..A..0.", "...d&B...", "0.~.&.~.0", ".;h;&..;.", "...&.M..."},
    {".........", ".........", "....d....", "..~$.$~..", ".;.;;;;;.", "..$...$.."},
    {"..;...;..", "..0...0..", ".0.....0.", ".e~~~~~e.", ".;$..h...", ".;$y.y$;."},
    {".........", "....0....", "..0...0..", ".........", ".;;;;;;;.", ".;;...;;."},
    {".........", ".........", ".........", "....0....", ".........", "........."},
};
// clang-format on

static const struct {
    char symbol;
    Tile tile;
    Item item;
    const char *creature;
} symbols[] = {
    {'.', TILE_FLOOR, ITEM_NONE, NULL},       {'0', TILE_ROCK, ITEM_NONE, NULL},
    {';', TILE_TREE, ITEM_NONE, NULL},        {'~', TILE_WATER, ITEM_NONE, NULL},
    {'&', TILE_CHEST, ITEM_NONE, NULL},       {'$', TILE_FLOOR, ITEM_COIN, NULL},
    {'b', TILE_FLOOR, ITEM_BOMB, NULL},       {'P', TILE_FLOOR, ITEM_NONE, "pedlar"},
    {'A', TILE_FLOOR, ITEM_NONE, "shrine"},   {'d', TILE_FLOOR, ITEM_NONE, "wolf"},
    {'B', TILE_FLOOR, ITEM_NONE, "boar"},     {'e', TILE_FLOOR, ITEM_NONE, "eel"},
    {'h', TILE_FLOOR, ITEM_NONE, "hedgehog"}, {'y', TILE_FLOOR, ITEM_NONE, "magpie"},
    {'M', TILE_FLOOR, ITEM_NONE, "mimic"},
};

static Point tile_of(Point middle, int index)
{
    return (Point){middle.x + index % SIDE - RADIUS, middle.y + index / SIDE - RADIUS};
}

/* Where there is no such site, it crowds the others and cuts into the cliffs. */
static bool suits(const Map *map, Point middle, bool is_choosy)
{
    const int spacing = is_choosy ? SPACING : SIDE + RADIUS;
    bool suits = !point_within(middle, map->starts[0], spacing) && map_is_vacant(map, middle);
    for (int i = 0; i < map->creature_count; i++)
        suits = suits && !point_within(middle, map->creatures[i].at, spacing);
    for (int i = 0; i < SIDE * SIDE && suits; i++) {
        const Point at = tile_of(middle, i);
        const Tile tile = grid_tile(&map->grid, at);
        suits = tile != TILE_EXIT && !(is_choosy && tile == TILE_CLIFF) && at.x > 0 && at.y > 0 &&
                at.x < map->grid.width - 1 && at.y < map->grid.height - 1;
    }
    return suits;
}

static void put(Map *map, const Bestiary *bestiary, Point at, char symbol)
{
    int i = 0;
    while (symbols[i].symbol != symbol)
        i++;
    map_put(map, at, symbols[i].tile);
    if (symbols[i].creature)
        map_add_creature(map, bestiary_find(bestiary, symbols[i].creature), at);
    grid_edit(&map->grid, at)->item = (uint8_t)symbols[i].item;
}

void places_add(Map *map, const Bestiary *bestiary, Rng *rng, WildPlace place)
{
    Point middle;
    int tries = 0;
    do
        middle = grid_point(&map->grid, rng_below(rng, grid_area(&map->grid)));
    while (!suits(map, middle, tries++ < TRIES));
    const bool is_mirrored = rng_percent(rng, 50);
    const bool is_turned = rng_percent(rng, 50);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = is_turned ? i % SIDE : i / SIDE;
        const int column = is_turned ? i / SIDE : i % SIDE;
        put(map, bestiary, tile_of(middle, i),
            drawings[row][place][is_mirrored ? SIDE - 1 - column : column]);
    }
}
