#include "ui/view/surround.h"

#include "term/palette.h"
#include "ui/view/tile_paint.h"

enum { REACH = 7, SALT_ROCK = 20 };

/* Courses of great stones, which fade into the dark away from the room. */
static void draw_stone(const View *view, Point tile, int distance)
{
    const Point stone = {(tile.x + 2 * REACH + (tile.y & 1)) / 2, tile.y};
    const int strength = (REACH - distance) * (10 + rng_noise(stone, SALT_ROCK) / 16) / REACH;
    const Rgb rgb = rgb_mixed(palette_rgb(INK_BLACK), palette_rgb(theme_palette(view->theme)->wall),
                              2 * strength);
    const Color index = strength > 12 ? 233 : 232;
    if (strength > 5 || view->render.true_color)
        view_fill(view, view_place(view, tile),
                  view->render.true_color ? palette_of(rgb, index) : index);
}

void surround_draw(const View *view)
{
    const Grid *grid = &view->world->grid;
    const Point first = view_tile_at(view, (Point){view->area.x, view->area.y});
    const Point last = view_tile_at(
        view, (Point){view->area.x + view->area.width - 1, view->area.y + view->area.height});
    for (Point tile = first; tile.y <= last.y && view->render.painted; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const int distance = point_steps(tile, grid_clamp(grid, tile));
            if (distance < REACH && grid_tile(grid, tile) == TILE_VOID)
                draw_stone(view, tile, max_int(distance, 2));
        }
    }
}
