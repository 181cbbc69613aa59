#include "ui/view/surfaces.h"

#include "term/palette.h"

enum { SALT_STONE = 1, SALT_HEAT, SALT_PHASE, SALT_LAND, SALT_SHIMMER };
enum { SHIMMERS_PER_BEAT = 3, SHORTEST_SHIMMER = 12, LANTERN_RING = 90 };

static bool is_under_wall(const TilePaint *paint)
{
    const Tile above = paint_neighbour(paint, DIRECTION_UP);
    return tile_kinds[above].is_wall && above != TILE_VOID;
}

/* As a percentage of full brightness. */
static int shadow_at(const TilePaint *paint, Point part)
{
    if (!is_under_wall(paint) || part.y > 1)
        return 100;
    return paint->size == SIZE_SMALL ? 78 : 58 + 24 * part.y;
}

static uint32_t speck_of(const TilePaint *paint)
{
    const char *specks = paint->palette->specks;
    uint32_t glyph = ' ';
    for (int i = 0; i <= paint->grain % 8; i++)
        glyph = text_next(&specks);
    return glyph == ' ' ? 0 : glyph;
}

static Surface paint_floor(const TilePaint *paint, Point part)
{
    const View *view = paint->view;
    const Palette *palette = paint->palette;
    Surface surface = {palette_indexed(palette->floor),
                       paint_is_middle(paint, part) ? speck_of(paint) : 0, palette->speck};
    if (!view->render.true_color) {
        if (light_at(view->light, &view->world->grid, paint->tile).white > LANTERN_RING)
            surface.color = palette->lit_floor;
        return surface;
    }
    /* Faintly chequered, so that tiles can be counted. */
    const int tone = 88 + 7 * ((paint->tile.x + paint->tile.y) & 1) +
                     paint_noise(vector_of(paint->tile), 4, SALT_LAND) / 14;
    surface.color = paint_lit(paint, part, palette->floor, tone * shadow_at(paint, part) / 100);
    if (surface.glyph)
        surface.ink = paint_lit(paint, part, palette->speck, 105);
    return surface;
}

/* A number, 0 to 255, that holds still and then changes: for only a few tiles in any one beat. */
static int shimmer_of(const TilePaint *paint)
{
    const View *view = paint->view;
    const int shown = view->tiles.width * view->tiles.height;
    const int animated = grid_contains(&view->world->grid, paint->tile)
                             ? min_int(view->light->liquid_tiles, shown)
                             : 4 * shown;
    const int period = max_int(SHORTEST_SHIMMER, animated / SHIMMERS_PER_BEAT);
    const int phase = rng_noise(paint->tile, SALT_PHASE) * period / 256;
    return rng_noise(paint->tile, SALT_SHIMMER + (view->shimmer + phase) / period);
}

/* Broad currents, which ripple where they run hottest. */
static Surface paint_liquid(const TilePaint *paint, Point part, const Color colors[3])
{
    const bool is_soft = paint->view->render.true_color;
    const Vector at = is_soft ? paint_position(paint, part) : vector_of(paint->tile);
    const int heat = paint_noise((Vector){at.x / 2, at.y}, 2, SALT_HEAT);
    const int shimmer = shimmer_of(paint);
    const bool is_rippling_row = paint->size < SIZE_LARGE || part.y / 2 == shimmer % 2;
    const bool ripples =
        heat + shimmer / 4 > 190 || (shimmer < 36 && part.x == shimmer % paint->size);
    Surface surface = {palette_indexed(colors[0]), ripples && is_rippling_row ? '~' : 0,
                       palette_indexed(colors[2])};
    if (!is_soft)
        return surface;
    const bool is_under_bank =
        paint->size > SIZE_SMALL && part.y == 0 &&
        paint_neighbour(paint, DIRECTION_UP) != grid_tile(&paint->view->world->grid, paint->tile) &&
        grid_contains(&paint->view->world->grid, paint->tile);
    const Rgb body = rgb_mixed(palette_rgb(colors[0]), palette_rgb(colors[1]), heat * heat / 256);
    surface.color =
        palette_of(rgb_mixed(body, palette_rgb(INK_BLACK), is_under_bank ? 100 : 0), colors[0]);
    surface.ink = palette_of(rgb_mixed(body, palette_rgb(colors[2]), 60 + heat * 3 / 4), colors[2]);
    return surface;
}

static Surface paint_lava(const TilePaint *paint, Point part)
{
    const Palette *palette = paint->palette;
    return paint_liquid(paint, part,
                        (const Color[]){palette->crust, palette->melt, palette->ripple});
}

static Surface paint_water(const TilePaint *paint, Point part)
{
    return paint_liquid(
        paint, part,
        (const Color[]){COLOR(0x0e1e34, 17), COLOR(0x18385a, 17), COLOR(0x4880b0, 25)});
}

static Surface paint_ice(const TilePaint *paint, Point part)
{
    const int tone = 96 + 5 * ((paint->tile.x + paint->tile.y) & 1);
    const bool is_scratched = paint_is_middle(paint, part) && paint->grain < 70;
    return (Surface){
        paint_lit(paint, part, COLOR(0x344b5e, 23), tone * shadow_at(paint, part) / 100),
        is_scratched ? U'╲' : 0, COLOR(0x66869e, 73)};
}

/* Seen a little from the front: a wall with nothing below it shows its face. */
static Surface paint_wall(const TilePaint *paint, Point part)
{
    const Palette *palette = paint->palette;
    const bool has_face = !tile_kinds[paint_neighbour(paint, DIRECTION_DOWN)].is_wall;
    const bool is_large = paint->size == SIZE_LARGE;
    if (has_face && part.y >= paint->size - 1 - is_large)
        return (Surface){paint_lit(paint, part, palette->wall_face, 100),
                         is_large ? (uint32_t)U"┬┴"[part.x % 2] : 0,
                         palette_scaled(palette->wall_face, 62)};
    /* A large tile is two courses of two stones, the lower set over by half. */
    const Point stone = {2 * paint->tile.x + (part.x + part.y / 2) / 2,
                         2 * paint->tile.y + part.y / 2};
    const int grain = is_large ? rng_noise(stone, SALT_STONE) : paint->grain;
    return (Surface){.color = paint_lit(paint, part, palette->wall, 88 + grain / 16)};
}

static Surface paint_slick_wall(const TilePaint *paint, Point part)
{
    const bool is_hatched =
        paint->view->render.true_color || (part.x + part.y / 2 + paint->tile.y) % 2;
    return (Surface){paint_lit(paint, part, paint->palette->slick, 100), is_hatched ? U'╱' : 0,
                     paint_lit(paint, part, paint->palette->gleam, 100)};
}

static bool is_cliff_edge(const TilePaint *paint, Direction side)
{
    const Tile beside = paint_neighbour(paint, side);
    return beside != TILE_CLIFF && beside != TILE_VOID && beside != TILE_EXIT;
}

/* Only the rim is light, since only it can be hooked. */
static Surface paint_cliff(const TilePaint *paint, Point part)
{
    if (is_cliff_edge(paint, DIRECTION_DOWN) && part.y == paint->size - 1)
        return (Surface){.color = paint_lit(paint, part, COLOR(0x45423c, 238), 100)};
    FOR_EACH_DIRECTION (side)
        if (is_cliff_edge(paint, side))
            return (Surface){
                .color = paint_lit(paint, part, COLOR(0x6c675c, 241), 90 + paint->grain / 16)};
    const int crag = part.x - (paint->size - 1) / 2;
    const bool is_crag = paint->grain < 50 && (crag == 0 || crag == 1) && part.y >= paint->size - 2;
    return (Surface){paint_lit(paint, part, COLOR(0x3e3d3b, 237), 100),
                     is_crag ? (uint32_t) "/\\"[crag] : 0, COLOR(0x5a5852, 240)};
}

static Surface paint_road(const TilePaint *paint, Point part)
{
    return (Surface){paint_lit(paint, part, COLOR(0x3a3222, 236), 94 + paint->grain / 24),
                     paint->grain < 50 && paint_is_middle(paint, part) ? U'·' : 0,
                     COLOR(0x5c4e32, 94)};
}

Painter *surface_painter(Tile ground)
{
    static Painter *const painters[TILE_COUNT] = {
        [TILE_FLOOR] = paint_floor, [TILE_LAVA] = paint_lava, [TILE_WATER] = paint_water,
        [TILE_ICE] = paint_ice,     [TILE_WALL] = paint_wall, [TILE_SLICK_WALL] = paint_slick_wall,
        [TILE_CLIFF] = paint_cliff, [TILE_ROAD] = paint_road,
    };
    return painters[ground];
}
