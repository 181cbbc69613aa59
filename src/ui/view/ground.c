#include "ui/view/ground.h"

#include "term/palette.h"
#include "ui/view/outdoors.h"

enum { SALT_GRAIN, SALT_HEAT, SALT_PHASE, SALT_SHIMMER };
enum { SHIMMERS_PER_BEAT = 3, SHORTEST_SHIMMER = 12, HEAT_PATCH = 3 };

/* A number, 0 to 255, that holds still and then changes: for only a few tiles in any one beat. */
static int ground_shimmer(const View *view, Point tile)
{
    const int shown = view->tiles.width * view->tiles.height;
    const int animated = grid_contains(&view->world->grid, tile)
                             ? min_int(view->light->liquid_tiles, shown)
                             : 4 * shown;
    const int period = max_int(SHORTEST_SHIMMER, animated / SHIMMERS_PER_BEAT);
    const int phase = rng_noise(tile, SALT_PHASE) * period / 256;
    return rng_noise(tile, SALT_SHIMMER + (view->shimmer + phase) / period);
}

static Cell paint_floor(const TilePaint *paint, Point cell)
{
    static const Ramp embers = {0, 0, 94, 130, 166, 208};
    const TileLight glow = paint->glow;
    const int level = glow.white + (glow.warm + 1) / 2 * (glow.white < 2) + (paint->grain < 64);
    Color speck =
        glow.warm > 1 ? ramp_at(embers, glow.warm) : ramp_at(paint->palette->speck, level);
    if (glow.tint)
        speck = palette_scaled(glow.tint, 60);
    const char *specks = paint->palette->specks;
    uint32_t glyph = ' ';
    for (int i = 0;
         i <= paint->grain % 8 && point_equal(cell, view_middle(paint->view, (Point){0, 0})); i++)
        glyph = text_next(&specks);
    const Color bg = ramp_at(paint->palette->floor, level);
    /* Large tiles show their joints. */
    if (paint->view->scale > 1 && cell.x == 3)
        return cell_of(paint_is_last_row(paint, cell) ? U'▁' : ' ',
                       ramp_at(paint->palette->floor, level - 1), bg);
    return cell_of(glyph, speck, bg);
}

/* Smooth noise, 0 to 255, at a point counted in quarters of a tile. */
static int broad_heat(Point at)
{
    enum { SIDE = 4 * HEAT_PATCH, FAR_ENOUGH = 1000 * SIDE };
    at = (Point){at.x + FAR_ENOUGH, at.y + FAR_ENOUGH};
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Point offset = {corner % 2, corner / 2};
        const int across = offset.x ? at.x % SIDE : SIDE - at.x % SIDE;
        const int down = offset.y ? at.y % SIDE : SIDE - at.y % SIDE;
        sum += across * down *
               rng_noise((Point){at.x / SIDE + offset.x, at.y / SIDE + offset.y}, SALT_HEAT);
    }
    return sum / (SIDE * SIDE);
}

/* Lava and water: broad currents, with a ripple on each tile. */
static Cell paint_liquid(const TilePaint *paint, Point cell, const Ramp body, const Ramp ripple)
{
    const int scale = paint->view->scale;
    const Point fine = {4 * paint->tile.x + 2 * cell.x / scale, 4 * paint->tile.y + 2 * cell.y};
    const int depth = paint->glow.shore * 22 - 50 + (scale == 1 ? paint->shimmer / 6 : 20);
    const int level = (broad_heat(fine) + depth) / 58;
    const bool ripples = cell.x + cell.y * 4 == paint->shimmer % (2 * scale * scale) ||
                         (scale == 1 && paint->shimmer > 200);
    if (ripples || scale == 1)
        return cell_of(ripples ? (uint32_t)U"~≈"[paint->shimmer >> 3 & 1] : ' ',
                       ramp_at(ripple, level), ramp_at(body, level));
    const int lower = (broad_heat((Point){fine.x, fine.y + 1}) + depth) / 58;
    return cell_of(lower == level ? ' ' : U'▄', ramp_at(body, lower), ramp_at(body, level));
}

static Cell paint_lava(const TilePaint *paint, Point cell)
{
    Cell painted = paint_liquid(paint, cell, paint->palette->melt, paint->palette->ripple);
    /* At double size, the ground above shows the face of its cliff. */
    const Tile above = paint_neighbour(paint, DIRECTION_UP);
    if (paint->view->scale > 1 && cell.y == 0 && tile_kinds[above].footing == FOOTING_FIRM)
        painted = cell_of(U'▀', above == TILE_ICE ? 24 : 52,
                          painted.style.bg == 52 ? 88 : painted.style.bg);
    return painted;
}

static Cell paint_water(const TilePaint *paint, Point cell)
{
    static const Ramp deep = {25, 26, 32, 32, 33, 39};
    static const Ramp ripple = {39, 75, 117, 117, 159, 195};
    return paint_liquid(paint, cell, deep, ripple);
}

static Cell paint_ice(const TilePaint *paint, Point cell)
{
    static const Ramp sheet = {24, 24, 31, 31, 38, 74};
    const Color bg = ramp_at(sheet, paint->glow.white + (paint->grain < 90) * 2);
    return cell_of((cell.x + cell.y) % (2 * paint->view->scale) == paint->view->scale - 1 ? U'⁚'
                                                                                          : ' ',
                   153, bg);
}

static Cell paint_wall(const TilePaint *paint, Point cell)
{
    static const Ramp firelit = {0, 0, 0, 95, 131, 173};
    const View *view = paint->view;
    const int level = paint->glow.white + paint->glow.warm / 3;
    /* At double size each tile is two courses of two stones, the lower set over by half. */
    const Point stone = {2 * paint->tile.x + (cell.x + cell.y) / 2, 2 * paint->tile.y + cell.y};
    const int grain = view->scale > 1 ? rng_noise(stone, SALT_GRAIN) : paint->grain;
    const Color top = ramp_at(paint->palette->wall_top, level + (grain < 80));
    if (tile_kinds[paint_neighbour(paint, DIRECTION_DOWN)].is_wall ||
        !paint_is_last_row(paint, cell))
        return cell_of(U'█', top, top);
    const int heat =
        light_at(view->light, &view->world->grid, point_next(paint->tile, DIRECTION_DOWN)).warm;
    const Color face = heat > 3 && view->theme != THEME_TOWN
                           ? ramp_at(firelit, heat - 1)
                           : ramp_at(paint->palette->wall_face, level + (grain < 80));
    if (view->scale == 1)
        return cell_of(U'▀', top, face);
    return cell_of(cell.x % 2 ? U'┴' : U'┬', palette_scaled(face, 60), face);
}

static Cell paint_slick_wall(const TilePaint *paint, Point cell)
{
    const Color gleam = palette_scaled(paint->palette->gleam, 100 + 15 * paint->glow.white);
    return cell_of(paint->view->scale == 1 || (cell.x + cell.y) % 2 ? U'╱' : ' ', gleam,
                   paint->palette->slick);
}

/* With few colours or none, every kind of ground is told by its glyph. */
static Cell sketch(const TilePaint *paint, Tile ground, Point cell)
{
    const bool middle = point_equal(cell, view_middle(paint->view, (Point){0, 0}));
    switch (ground) {
    case TILE_FLOOR:
        return cell_of(middle ? U'·' : ' ', INK_FAINT, INK_BLACK);
    case TILE_LAVA:
        return cell_of('~', paint->shimmer > 170 ? 220 : INK_BLACK, 88);
    case TILE_WATER:
        return cell_of(cell.x % 2 ? ' ' : ',', 123, 19);
    case TILE_ICE:
        return cell_of(cell.x % 2 ? ' ' : ':', 87, INK_BLACK);
    case TILE_WALL:
        return cell_of(paint->view->render.unicode ? U'▒' : '#', 248, INK_BLACK);
    case TILE_SLICK_WALL:
        return cell_of('/', 117, 18);
    case TILE_CLIFF:
        return outdoors_sketch_cliff(paint);
    case TILE_ROAD:
        return cell_of(U'░', 137, INK_BLACK);
    default:
        return cell_of(' ', INK_BLACK, INK_BLACK);
    }
}

static Tile ground_under(const Grid *grid, Point tile)
{
    const Square square = grid_square(grid, tile);
    if (!grid_contains(grid, tile) || square.tile == TILE_BRIDGE || square.tile == TILE_SUNK_BRIDGE)
        return TILE_LAVA;
    if (square.tile == TILE_TORCH || square.secret)
        return TILE_WALL;
    const TileKind *kind = &tile_kinds[square.tile];
    if (kind->is_wall || square.tile == TILE_LAVA || square.tile == TILE_WATER ||
        square.tile == TILE_ICE || square.tile == TILE_ROAD || square.tile == TILE_CLIFF)
        return (Tile)square.tile;
    /* A post or a lever stands in whatever is on most sides of it. */
    int sides[TILE_COUNT] = {0};
    FOR_EACH_DIRECTION (direction) {
        const Tile side = grid_tile(grid, point_next(tile, direction));
        if (kind->footing == FOOTING_BLOCKED && ++sides[side] == 3 &&
            (side == TILE_LAVA || side == TILE_WATER || side == TILE_ICE))
            return side;
    }
    return TILE_FLOOR;
}

void ground_draw(const View *view, Point tile)
{
    static Painter *const painters[TILE_COUNT] = {
        [TILE_FLOOR] = paint_floor,
        [TILE_LAVA] = paint_lava,
        [TILE_WATER] = paint_water,
        [TILE_ICE] = paint_ice,
        [TILE_WALL] = paint_wall,
        [TILE_SLICK_WALL] = paint_slick_wall,
        [TILE_CLIFF] = outdoors_paint_cliff,
        [TILE_ROAD] = outdoors_paint_road,
    };
    const Tile ground = ground_under(&view->world->grid, tile);
    if (!painters[ground])
        return;
    const TilePaint paint = {
        .view = view,
        .palette = theme_palette(view->theme),
        .tile = tile,
        .glow = light_at(view->light, &view->world->grid, tile),
        .grain = rng_noise(tile, SALT_GRAIN),
        .shimmer = ground == TILE_LAVA || ground == TILE_WATER ? ground_shimmer(view, tile) : 0,
    };
    const Point corner = view_cell(view, tile);
    for (int y = 0; y < view->scale; y++) {
        for (int x = 0; x < TILE_COLUMNS * view->scale; x++) {
            Cell *cell = canvas_cell(view->canvas, (Point){corner.x + x, corner.y + y});
            if (cell)
                *cell = view->render.painted ? painters[ground](&paint, (Point){x, y})
                                             : sketch(&paint, ground, (Point){x, y});
        }
    }
}
