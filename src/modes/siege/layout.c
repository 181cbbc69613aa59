#include "modes/siege/layout.h"

#include <stdlib.h>
#include <string.h>

#include "modes/siege/vaults.h"

enum {
    MOST_JUNCTIONS = 4, /* in a row or a column */
    MOST_LANES = 32,
    MOST_STRETCH = 4,
    MARGIN = 11,
    FENCE_DEPTH = 2,
    BEND_RADIUS = 5,
    YARD_RADIUS = 7,
    HALL_RADIUS = 12,
    HALL_PYLON = 5, /* from the Mind, each way */
    CORNER_INSET = 3,
};

typedef struct {
    Point from, to;
} Lane;

typedef struct {
    Map *map;
    const Bestiary *bestiary;
    const Vault *vault;
    Rng rng;
    const char *const *plan;
    Point size; /* of the plan */
    bool flips_x, flips_y;
    int columns[MOST_JUNCTIONS], rows[MOST_JUNCTIONS];
    int lane_count;
    Lane lanes[MOST_LANES]; /* that have room for a crystal */
    int salt;
} Site;

static char symbol_at(const Site *site, Point at)
{
    if (at.x < 0 || at.y < 0 || at.x >= site->size.x || at.y >= site->size.y)
        return ' ';
    const char symbol = site->plan[site->flips_y ? site->size.y - 1 - at.y : at.y]
                                  [site->flips_x ? site->size.x - 1 - at.x : at.x];
    static const char pairs[] = "/\\()";
    const char *found = strchr(pairs, symbol);
    const bool turns =
        found && (found - pairs < 2 ? site->flips_x != site->flips_y : site->flips_x);
    return (char)(turns ? pairs[(found - pairs) ^ 1] : symbol);
}

static Point tile_of(const Site *site, Point junction)
{
    return (Point){site->columns[junction.x / 2], site->rows[junction.y / 2]};
}

static Point along(Lane lane, int percent)
{
    return (Point){lane.from.x + (lane.to.x - lane.from.x) * percent / 100,
                   lane.from.y + (lane.to.y - lane.from.y) * percent / 100};
}

static void clear_round(Site *site, Point middle, int radius)
{
    const int outer = radius + 1;
    for (int i = 0; i < (2 * outer + 1) * (2 * outer + 1); i++) {
        const Point at = {middle.x - outer + i % (2 * outer + 1),
                          middle.y - outer + i / (2 * outer + 1)};
        const int clear = radius + (site->vault->is_rough &&
                                    rng_noise((Point){at.x / 2, at.y / 2}, site->salt) < 80);
        if (point_distance_squared(at, middle) <= clear * (clear + 1))
            map_put(site->map, at, TILE_FLOOR);
    }
}

static int count_floor(const Grid *grid, Point middle, int radius)
{
    const int side = 2 * radius + 1;
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        const Point at = {middle.x - radius + i % side, middle.y - radius + i / side};
        count +=
            point_steps(at, middle) <= radius + radius / 2 && grid_tile(grid, at) == TILE_FLOOR;
    }
    return count;
}

/* It fills the nooks first, since a wheel would catch in them. */
static void fence_in(Site *site)
{
    Grid *grid = &site->map->grid;
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_FLOOR && count_floor(grid, grid_point(grid, i), 1) <= 2)
            grid->squares[i].tile = TILE_VOID;
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_VOID &&
            count_floor(grid, grid_point(grid, i), FENCE_DEPTH) > 0)
            grid->squares[i].tile = (uint8_t)site->vault->fence;
}

static void place(Site *site, const char *kind, Point at)
{
    if (!point_within(at, site->map->starts[0], 2))
        map_add_creature(site->map, bestiary_find(site->bestiary, kind), at);
}

static void raise_pylon(Site *site, Point at, int radius)
{
    clear_round(site, at, radius);
    map_add_creature(site->map, bestiary_find(site->bestiary, "pylon"), at);
}

static void dig_lane(Site *site, Point at, char symbol)
{
    const Point step = {symbol == '-' || symbol == '/' || symbol == '\\',
                        symbol == '/' ? -1 : symbol != '-'};
    const Point ends[2] = {{at.x - step.x, at.y - step.y}, {at.x + step.x, at.y + step.y}};
    const Lane lane = {tile_of(site, ends[0]), tile_of(site, ends[1])};
    for (int percent = 0; percent <= 100; percent += 2)
        clear_round(site, along(lane, percent), site->vault->half_width);
    if (symbol == '(' || symbol == ')')
        raise_pylon(site,
                    point_toward(along(lane, 50), symbol == '(' ? DIRECTION_RIGHT : DIRECTION_LEFT,
                                 CORNER_INSET),
                    BEND_RADIUS);
    else if (symbol_at(site, ends[0]) != 'M' && symbol_at(site, ends[1]) != 'M' &&
             point_steps(lane.from, lane.to) > 2 * BEND_RADIUS + 2)
        site->lanes[site->lane_count++] = lane;
}

static void dig_junction(Site *site, Point at, char symbol)
{
    const Point middle = tile_of(site, at);
    if (symbol == 'o') {
        const Point inward = {symbol_at(site, point_next(at, DIRECTION_RIGHT)) == ' ' ? -1 : 1,
                              symbol_at(site, point_next(at, DIRECTION_DOWN)) == ' ' ? -1 : 1};
        raise_pylon(site,
                    (Point){middle.x + inward.x * CORNER_INSET, middle.y + inward.y * CORNER_INSET},
                    1);
    } else if (symbol == 'O') {
        raise_pylon(site, (Point){middle.x, middle.y}, YARD_RADIUS);
    } else if (symbol == 'M') {
        clear_round(site, middle, HALL_RADIUS);
        map_add_creature(site->map, bestiary_find(site->bestiary, "mind"), middle);
        for (int i = 0; i < 4; i++)
            raise_pylon(site,
                        (Point){middle.x + (i % 2 ? HALL_PYLON : -HALL_PYLON),
                                middle.y + (i / 2 ? HALL_PYLON : -HALL_PYLON)},
                        1);
    }
}

static void dig(Site *site)
{
    const Vault *vault = site->vault;
    for (int i = 0; i < MOST_JUNCTIONS; i++) {
        /* A hairpin must stay narrow enough to swing round. */
        const int down = vault->pitch.y < 2 * BEND_RADIUS ? 0 : rng_below(&site->rng, MOST_STRETCH);
        site->columns[i] =
            i ? site->columns[i - 1] + vault->pitch.x + rng_below(&site->rng, MOST_STRETCH + 1)
              : MARGIN;
        site->rows[i] = i ? site->rows[i - 1] + vault->pitch.y + down : MARGIN;
    }
    map_clear(site->map, site->columns[site->size.x / 2] + MARGIN + 1,
              site->rows[site->size.y / 2] + MARGIN + 1, TILE_VOID);
    for (int i = 0; i < site->size.x * site->size.y; i++) {
        const Point at = {i % site->size.x, i / site->size.x};
        const char symbol = symbol_at(site, at);
        if (symbol != ' ')
            (at.x % 2 || at.y % 2 ? dig_lane : dig_junction)(site, at, symbol);
    }
}

static void put_item(Site *site, Point at, Item item)
{
    if (map_is_vacant(site->map, at))
        site->map->grid.squares[grid_index(&site->map->grid, at)].item = (uint8_t)item;
}

/* Beside the crystal's line, unless it is meant to be driven into on the way there. */
static void drop_litter(Site *site, Lane lane, int percent, char what)
{
    const Direction ahead = direction_between(lane.from, lane.to);
    const Point middle = along(lane, percent);
    const Point aside =
        point_toward(middle, direction_turned(ahead, rng_below(&site->rng, 2) ? 1 : 3), 2);
    const int nest = what == 'n' ? rng_below(&site->rng, 2) : -1;
    if (what == 't')
        place(site, "transistor", aside);
    else if (what == 'c')
        place(site, "capacitor", middle);
    else if (what == 'r')
        place(site, "resistor", aside);
    else if (what == '%')
        put_item(site, aside, ITEM_FRUIT);
    for (int i = 0; i < 2 && (what == 'h' || what == 'n'); i++)
        place(site, i == nest ? "nest" : "chip", point_toward(aside, ahead, 2 * i - 1));
    for (int i = 0; i < 3 && what == '$'; i++)
        put_item(site, point_toward(middle, ahead, i - 1), ITEM_COIN);
}

static void furnish(Site *site)
{
    const Vault *vault = site->vault;
    Lane *lanes = site->lanes;
    for (int i = site->lane_count - 1; i > 0; i--) {
        const int other = rng_below(&site->rng, i + 1);
        const Lane swapped = lanes[i];
        lanes[i] = lanes[other];
        lanes[other] = swapped;
    }
    /* The cart sets off to the right, with a plain crystal ahead of it. */
    int first = 0;
    while (lanes[first].from.y != lanes[first].to.y)
        first++;
    site->map->start_count = 1;
    site->map->starts[0] = point_toward(lanes[first].from, DIRECTION_RIGHT, 2);
    int dealt = rng_below(&site->rng, (int)strlen(vault->litter));
    for (int i = 0, sealed = 0; i < site->lane_count; i++) {
        const Lane lane = lanes[(first + i) % site->lane_count];
        /* A seal always has a corner before it. */
        const bool is_on_first_straight =
            lane.from.y == lanes[first].from.y && lane.to.y == lane.from.y;
        place(site, !is_on_first_straight && sealed++ < vault->sealed ? "sealed" : "crystal",
              along(lane, i ? 50 : 65));
        for (int percent = 25; percent < 100 && i > 0; percent += 50)
            drop_litter(site, lane, percent, vault->litter[dealt++ % (int)strlen(vault->litter)]);
    }
}

static int by_reading_order(const void *first, const void *second)
{
    const Point a = ((const Placement *)first)->at;
    const Point b = ((const Placement *)second)->at;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

void layout_make_vault(Map *map, int number, uint64_t seed, const Bestiary *bestiary)
{
    Site site = {.map = map,
                 .bestiary = bestiary,
                 .vault = &vaults[number - 1],
                 .rng = rng_stream(seed * SIEGE_VAULTS + (uint64_t)number, STREAM_LAND)};
    site.plan = site.vault->plans[rng_below(&site.rng, PLANS_A_VAULT)];
    site.flips_x = rng_percent(&site.rng, 50);
    site.flips_y = rng_percent(&site.rng, 50);
    site.salt = rng_below(&site.rng, INT16_MAX);
    site.size.x = (int)strlen(site.plan[0]);
    while (site.size.y < PLAN_ROWS && site.plan[site.size.y])
        site.size.y++;
    dig(&site);
    fence_in(&site);
    furnish(&site);
    map->theme = site.vault->theme;
    text_format(map->name, sizeof map->name, "%s", site.vault->name);
    text_format(map->advice, sizeof map->advice, "%s", site.vault->advice);
    map_trim(map);
    /* As a save will list them, so that a restart is the same after loading. */
    qsort(map->creatures, (size_t)map->creature_count, sizeof(Placement), by_reading_order);
}
