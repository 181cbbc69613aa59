#include "ui/modes/courier_city.h"

#include "modes/courier/city.h"
#include "term/palette.h"
#include "ui/view/pixels.h"

#define COLOR_STREET COLOR(0x101014, 232)
#define COLOR_PAVING COLOR(0x2c2a30, 235)
#define COLOR_STILL_WATER 17 /* ripples would cost more bytes than 256 colours are allowed */
#define COLOR_WIND COLOR(0x7cc4d8, 74)
#define COLOR_STREAM COLOR(0x1c4650, 23)

enum { HOUSE_TILES = BLOCK_TILES - 1, GUST_TICKS = 12, GUST_SPACING = 4 };

/* The side of the ridge that faces the light, and the other. All are dark, so that skiffs show.
 * With 256 colours most share one grey, which need not be sent again from block to block. */
static const Color roofs[][2] = {
    {COLOR(0x4c2c22, 52), COLOR(0x35201a, 52)},   {COLOR(0x303848, 236), COLOR(0x222834, 236)},
    {COLOR(0x443424, 236), COLOR(0x30251a, 236)}, {COLOR(0x343438, 236), COLOR(0x252528, 236)},
    {COLOR(0x50301e, 236), COLOR(0x382216, 236)}, {COLOR(0x2c3a38, 236), COLOR(0x1f2a29, 236)},
};

/* A block is two rows of houses, or two columns; each is one long roof or two short ones. */
static void draw_roof(const View *view, Point tile)
{
    const Point block = block_of(tile);
    const Point in = {tile.x % BLOCK_TILES - 1, tile.y % BLOCK_TILES - 1};
    const bool runs_down = rng_noise(block, 1) < 100;
    const int across = runs_down ? in.x : in.y;
    const int along = runs_down ? in.y : in.x;
    const bool is_split = rng_noise(block, 2 + across / 2) < 130;
    /* Each change of colour costs bytes as the view moves, so with 256 a block is one roof. */
    const int house =
        view->render.true_color ? across / 2 * 2 + (is_split && along >= HOUSE_TILES / 2) : 0;
    const Color color = roofs[rng_noise(block, 4 + house) % COUNT_OF(roofs)][across % 2];
    const Place place = view_place(view, tile);
    view_fill(view, place, view->render.painted ? color : INK_BLACK);
    if (!view->render.painted)
        canvas_put(view->canvas, view_middle(view, place), U'·', style_of(INK_FAINT, INK_BLACK));
    else if (view->render.true_color && across % 2 && rng_noise(tile, 0) < 30)
        pixels_set(view->canvas, place, true, COLOR(0x5a5048, 240)); /* a chimney */
}

/* Pale, and hipped to a point in each block, so that it stands out from all that can be crossed. */
static void draw_tall_roof(const View *view, Point tile)
{
    static const Color facets[DIRECTION_COUNT] = {COLOR(0x5e626c, 241), COLOR(0x50545e, 240),
                                                  COLOR(0x767a84, 243), COLOR(0x868a94, 245)};
    const Point middle = block_middle(block_of(tile));
    const Place place = view_place(view, tile);
    const int size = (int)view->size;
    for (int i = 0; i < size * size; i++) {
        const Point out = {2 * ((tile.x - middle.x) * size + i % size) + 1 - size,
                           2 * ((tile.y - middle.y) * size + i / size) + 1 - size};
        pixels_fill_half(view->canvas, place_plus(place, (Point){i % size, i / size}),
                         facets[direction_between((Point){0, 0}, out)]);
    }
}

/* Arrows that drift the way it blows. */
static void draw_stream(const View *view, Point tile, Direction toward)
{
    const Place place = view_place(view, tile);
    const Point unit = point_next((Point){0, 0}, toward);
    const int along = tile.x * unit.x + tile.y * unit.y;
    const int lane = unit.x ? tile.y : tile.x;
    const int drift = view->render.moves ? view->now / GUST_TICKS : 0;
    if (view->render.painted)
        view_glow(view, place, COLOR_STREAM, 170);
    if (lane % 2 == 0 && (along - drift + lane) % GUST_SPACING == 0)
        view_mark(view, view_middle(view, place), U"→↓←↑"[toward], COLOR_WIND);
}

static void draw_tile(const View *view, const Plan *plan, Point tile)
{
    const Tile ground =
        plan_block(plan, block_of(tile)) == 'H' ? TILE_ROAD : grid_tile(&view->world->grid, tile);
    const bool has_houses = city_has_houses(plan, tile);
    Direction toward;
    if (ground == TILE_FLOOR && has_houses)
        draw_roof(view, tile);
    else if (plan_block(plan, block_of(tile)) == '#' && view->render.true_color)
        draw_tall_roof(view, tile);
    else if (ground == TILE_WATER && view->render.painted && !view->render.true_color)
        view_fill(view, view_place(view, tile), COLOR_STILL_WATER);
    else if (ground == TILE_ROAD && !view->render.painted)
        view_fill(view, view_place(view, tile), INK_BLACK);
    else if (ground == TILE_ROAD)
        view_fill(view, view_place(view, tile), has_houses ? COLOR_STREET : COLOR_PAVING);
    if (ground != TILE_WALL && plan_has_stream(plan, tile, &toward))
        draw_stream(view, tile, toward);
}

void courier_city_draw(const View *view)
{
    const Plan *plan = plan_of(&view->game->run);
    for (int y = view->tiles.y; plan && y < view->tiles.y + view->tiles.height; y++)
        for (int x = view->tiles.x; x < view->tiles.x + view->tiles.width; x++)
            draw_tile(view, plan, (Point){x, y});
}
