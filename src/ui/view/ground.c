#include "ui/view/ground.h"

enum { SALT_GRAIN, SALT_HEAT, SALT_PHASE, SALT_SHIMMER };
enum { SHIMMERS_PER_BEAT = 4, SHORTEST_SHIMMER = 12, HEAT_PATCH = 3 };

#define PICK(ramp, level) ((ramp)[clamp_int(level, 0, COUNT_OF(ramp) - 1)])

static void fill(const View *view, Point tile, uint32_t left, uint32_t right, Style style)
{
    const Point cell = view_cell(view, tile);
    canvas_put(view->canvas, cell, left, style);
    canvas_put(view->canvas, (Point){cell.x + 1, cell.y}, right, style);
}

static int warmth_at(const View *view, Point tile)
{
    return view->light->warmth[grid_index(&view->world->grid, tile)];
}

static int lantern_at(const View *view, Point tile)
{
    return view->look.lively ? light_from_party(view->world, tile) : 1;
}

static void paint_floor(const View *view, Point tile)
{
    static const Color stone[] = {233, 234, 235, 236, 237, 238, 239};
    static const Color embers[] = {0, 239, 95, 130, 166};
    const int warmth = warmth_at(view, tile);
    const int level = lantern_at(view, tile) + warmth / 2 + (rng_noise(tile, SALT_GRAIN) < 64);
    const Color bg = PICK(stone, level);
    fill(view, tile, U'·', ' ', style_of(warmth > 1 ? PICK(embers, warmth) : (Color)(bg + 5), bg));
}

/* Smooth noise, 0 to 255, at a column of a tile. */
static int broad_heat(Point tile, int column)
{
    enum { WIDTH = HEAT_PATCH * TILE_COLUMNS };
    const int x = tile.x * TILE_COLUMNS + column;
    const Point patch = {x / WIDTH, tile.y / HEAT_PATCH};
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Point offset = {corner % 2, corner / 2};
        const int across = offset.x ? x % WIDTH : WIDTH - x % WIDTH;
        const int down = offset.y ? tile.y % HEAT_PATCH : HEAT_PATCH - tile.y % HEAT_PATCH;
        sum +=
            across * down * rng_noise((Point){patch.x + offset.x, patch.y + offset.y}, SALT_HEAT);
    }
    return sum / (WIDTH * HEAT_PATCH);
}

/* Noise that holds still, then changes: for only a few tiles in any one beat. */
static int shimmer_at(const View *view, Point tile)
{
    const int in_sight = min_int(view->light->lava_tiles, view->tiles.width * view->tiles.height);
    const int period = max_int(SHORTEST_SHIMMER, in_sight / SHIMMERS_PER_BEAT);
    const int phase = rng_noise(tile, SALT_PHASE) * period / 256;
    return rng_noise(tile, SALT_SHIMMER + (view->shimmer + phase) / period);
}

static void paint_lava(const View *view, Point tile)
{
    static const Color melt[] = {52, 88, 124, 160, 202};
    static const Color ripple[] = {124, 160, 202, 208, 220};
    const int shimmer = shimmer_at(view, tile);
    const int depth = view->light->shore[grid_index(&view->world->grid, tile)];
    const Point cell = view_cell(view, tile);
    for (int column = 0; column < TILE_COLUMNS; column++) {
        const int level = (broad_heat(tile, column) + depth * 26 + shimmer / 6 - 60) / 60;
        const uint32_t wave = shimmer & 2 ? U'≈' : '~';
        const uint32_t glyph = column == (shimmer & 1) || shimmer > 200 ? wave : ' ';
        canvas_put(view->canvas, (Point){cell.x + column, cell.y}, glyph,
                   style_of(PICK(ripple, level), PICK(melt, level)));
    }
}

static void paint_wall(const View *view, Point tile)
{
    static const Color tops[] = {240, 241, 242, 243, 244, 245};
    static const Color faces[] = {237, 238, 238, 239};
    static const Color hot_faces[] = {0, 0, 0, 95, 131};
    const Point below = point_next(tile, DIRECTION_DOWN);
    const int lantern = lantern_at(view, tile);
    const int warmth = warmth_at(view, tile);
    const Color top = PICK(tops, lantern + warmth / 3 + (rng_noise(tile, SALT_GRAIN) < 80));
    if (light_is_blocked_by(grid_tile(&view->world->grid, below))) {
        fill(view, tile, U'█', U'█', style_of(top, top));
        return;
    }
    const int glow = warmth_at(view, below) - 1;
    fill(view, tile, U'▀', U'▀',
         style_of(top, glow > 2 ? PICK(hot_faces, glow) : PICK(faces, lantern)));
}

static void paint_slick_wall(const View *view, Point tile)
{
    static const Color gleam[] = {67, 103, 110, 153};
    fill(view, tile, U'╱', U'╱', style_of(PICK(gleam, lantern_at(view, tile)), 60));
}

static void sketch(const View *view, Point tile, Tile ground)
{
    const uint32_t wall = view->look.unicode ? U'▒' : '#';
    if (ground == TILE_FLOOR)
        fill(view, tile, U'·', ' ', style_of(INK_FAINT, INK_BLACK));
    else if (ground == TILE_LAVA)
        fill(view, tile, '~', '~', style_of(shimmer_at(view, tile) > 170 ? 220 : INK_BLACK, 88));
    else if (ground == TILE_WALL)
        fill(view, tile, wall, wall, style_of(248, INK_BLACK));
    else if (ground == TILE_SLICK_WALL)
        fill(view, tile, '/', '/', style_of(117, 18));
}

/* A post with no floor beside it rises from the lava. */
static Tile ground_under(const Grid *grid, Point tile)
{
    const Tile own = grid_tile(grid, tile);
    if (own == TILE_LAVA || light_is_blocked_by(own))
        return own;
    int lava = 0;
    FOR_EACH_DIRECTION (direction)
        lava += grid_tile(grid, point_next(tile, direction)) == TILE_LAVA;
    return own == TILE_POST && lava >= 3 ? TILE_LAVA : TILE_FLOOR;
}

void ground_draw(const View *view, Point tile)
{
    static void (*const painters[TILE_COUNT])(const View *, Point) = {
        [TILE_FLOOR] = paint_floor,
        [TILE_LAVA] = paint_lava,
        [TILE_WALL] = paint_wall,
        [TILE_SLICK_WALL] = paint_slick_wall,
    };
    const Tile ground = ground_under(&view->world->grid, tile);
    if (!view->look.painted)
        sketch(view, tile, ground);
    else if (painters[ground])
        painters[ground](view, tile);
}
