#include "modes/puzzle/dressing.h"

/* Wall that borders nothing is left out, so that the room has its own outline. */
static bool is_in_sight(const Draft *draft, Point at)
{
    for (int i = 0; i < 9; i++)
        if (draft_tile(draft, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1}) != TILE_SLICK_WALL)
            return true;
    return false;
}

static void lay_tiles(Map *map, const Draft *draft)
{
    Point low = draft->start;
    Point high = draft->start;
    for (int i = 0; i < draft_area(draft); i++) {
        const Point at = draft_point(draft, i);
        if (draft->tiles[i] == TILE_SLICK_WALL)
            continue;
        low = (Point){min_int(low.x, at.x), min_int(low.y, at.y)};
        high = (Point){max_int(high.x, at.x), max_int(high.y, at.y)};
    }
    map_clear(map, high.x - low.x + 3, high.y - low.y + 3, TILE_VOID);
    for (int i = 0; i < grid_area(&map->grid); i++) {
        const Point at = grid_point(&map->grid, i);
        const Point source = {at.x + low.x - 1, at.y + low.y - 1};
        if (draft_tile(draft, source) == TILE_EXIT)
            map_put_exit(map, at, 'A', MAP_END);
        else if (is_in_sight(draft, source))
            map_put(map, at, draft_tile(draft, source));
    }
    map->starts[map->start_count++] =
        (Point){draft->start.x - low.x + 1, draft->start.y - low.y + 1};
    grid_find_mechanisms(&map->grid);
}

/* After whichever of its pieces is the rarest. */
static void give_name(Map *map, Rng *rng)
{
    enum { WORDS = 6 };
    static const char *const owners[][WORDS] = {
        {"Porter's", "Mason's", "Cooper's", "Carter's", "Packer's", "Paviour's"},
        {"Changeling's", "Trader's", "Twin's", "Broker's", "Juggler's", "Ferryman's"},
        {"Warden's", "Turnkey's", "Sentry's", "Tollman's", "Weigher's", "Bailiff's"},
        {"Glazier's", "Lampman's", "Stargazer's", "Barber's", "Silverer's", "Signaller's"},
    };
    static const char *const places[] = {"Landing", "Cellar",     "Crossing", "Yard",
                                         "Wharf",   "Vault",      "Gallery",  "Ford",
                                         "Folly",   "Undercroft", "Stair",    "Riddle"};
    const Grid *grid = &map->grid;
    int kind = grid_count(grid, TILE_SWAPSTONE) > grid_count(grid, TILE_CRATE);
    if (grid->gate_count > 0)
        kind = 2;
    else if (grid_count(grid, TILE_RISING_MIRROR) + grid_count(grid, TILE_FALLING_MIRROR) > 0)
        kind = 3;
    const char *owner = owners[kind][rng_below(rng, WORDS)];
    text_format(map->name, sizeof map->name, "The %s %s", owner,
                places[rng_below(rng, COUNT_OF(places))]);
}

void dressing_apply(Map *map, const Draft *draft, int grade, Rng *rng)
{
    static const Theme themes[PUZZLE_GRADES] = {THEME_KEEP, THEME_CISTERN, THEME_FROST, THEME_FORGE,
                                                THEME_CRYPT};
    lay_tiles(map, draft);
    map->theme = themes[grade - 1];
    give_name(map, rng);
}
