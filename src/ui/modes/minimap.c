#include "ui/modes/minimap.h"

#include "ui/view/figures.h"

#define COLOR_HIGH COLOR(0x45443f, 238)
#define COLOR_ROAD COLOR(0x30291c, 235)
#define COLOR_WATER COLOR(0x0e1e34, 17)
#define COLOR_OPEN COLOR(0x152117, 233)

enum { ROWS_LEFT_FOR_LOG = 8 };

/* Of the commonest ground under one of `size` parts of the room. */
static Color color_of_part(const Grid *grid, Point part, Point size, bool shows_roads)
{
    int counts[TILE_COUNT] = {0};
    int all = 0;
    for (int y = part.y * grid->height / size.y; y < (part.y + 1) * grid->height / size.y; y++)
        for (int x = part.x * grid->width / size.x; x < (part.x + 1) * grid->width / size.x;
             x++, all++)
            counts[grid_tile(grid, (Point){x, y})]++;
    if (2 * (counts[TILE_CLIFF] + counts[TILE_WALL]) > all)
        return COLOR_HIGH;
    if (2 * counts[TILE_WATER] > all)
        return COLOR_WATER;
    return shows_roads && 2 * counts[TILE_ROAD] > all ? COLOR_ROAD : COLOR_OPEN;
}

void minimap_mark(Canvas *canvas, Rect map, const Grid *grid, Point tile, uint32_t glyph,
                  Style style)
{
    const Point at = {map.x + tile.x * map.width / grid->width,
                      map.y + tile.y * map.height / grid->height};
    const Cell *ground = canvas_cell(canvas, at);
    if (ground && style.bg == INK_BLACK && ground->glyph == ' ' && ground->style.bg != COLOR_HIGH)
        style.bg = ground->style.bg;
    canvas_put(canvas, at, glyph, style);
}

static void mark(Canvas *canvas, Rect map, const Grid *grid, Point tile, uint32_t glyph,
                 Color color)
{
    minimap_mark(canvas, map, grid, tile, glyph, style_bold(color, INK_BLACK));
}

Rect minimap_draw_ground(const Grid *grid, Canvas *canvas, Rect area, int spare_rows, bool is_fine,
                         RenderOptions render)
{
    area.height = clamp_int(area.width * grid->height / grid->width / 2, 1,
                            max_int(1, area.height - spare_rows));
    const Point size = {area.width, 2 * area.height};
    for (int i = 0; i < area.width * area.height; i++) {
        const Point cell = {i % area.width, i / area.width};
        const Color upper = color_of_part(grid, (Point){cell.x, 2 * cell.y}, size, is_fine);
        const Color lower =
            is_fine || render.true_color
                ? color_of_part(grid, (Point){cell.x, 2 * cell.y + 1}, size, is_fine)
                : upper;
        const uint32_t sketched = upper == COLOR_HIGH && lower == COLOR_HIGH ? '^' : U'·';
        const uint32_t painted = upper == lower ? ' ' : U'▀';
        canvas_put(canvas, (Point){area.x + cell.x, area.y + cell.y},
                   render.painted ? painted : sketched,
                   render.painted ? style_of(upper, lower) : style_of(INK_FAINT, INK_BLACK));
    }
    return area;
}

int minimap_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    const World *world = &game->run.world;
    const Grid *grid = &world->grid;
    area = minimap_draw_ground(grid, canvas, area, ROWS_LEFT_FOR_LOG, true, render);
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->squares[i].tile == TILE_EXIT)
            mark(canvas, area, grid, grid_point(grid, i), U'∩', MINIMAP_CAVE_COLOR);
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_CHEST)
            mark(canvas, area, grid, grid_point(grid, i), '&', INK_GOLD);
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].talks)
            mark(canvas, area, grid, world->actors[id].at,
                 figures_glyph(game_kind(game, id), render.unicode), game_kind(game, id)->color);
    for (ActorId id = MAX_PLAYERS - 1; id >= 0; id--)
        if (world->actors[id].present)
            mark(canvas, area, grid, world->actors[id].at,
                 figures_glyph(game_kind(game, id), render.unicode), game_kind(game, id)->color);
    return area.height;
}
