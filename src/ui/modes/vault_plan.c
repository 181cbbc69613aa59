#include "ui/modes/vault_plan.h"

#include "modes/siege/siege.h"
#include "ui/colors.h"
#include "ui/view/figures.h"

#define COLOR_LANE COLOR(0x3c4658, 239)

/* Of the tiles that half a cell covers, most. */
static bool is_lane(const Grid *grid, Point half_cell, int scale)
{
    int firm = 0;
    for (int i = 0; i < scale * scale; i++)
        firm += grid_is_firm(
            grid, (Point){half_cell.x * scale + i % scale, half_cell.y * scale + i / scale});
    return 3 * firm > 2 * scale * scale;
}

void vault_plan_draw(const Game *game, Canvas *canvas, Rect area, Color bg, RenderOptions render,
                     int percent)
{
    const World *world = &game->run.world;
    const Grid *grid = &world->grid;
    const int scale = max_int((grid->width + area.width - 1) / area.width,
                              (grid->height + 2 * area.height - 1) / (2 * area.height));
    const Rect plan = rect_centered(area, (grid->width + scale - 1) / scale,
                                    (grid->height + 2 * scale - 1) / (2 * scale));
    const int rows = plan.height * percent / 100;
    for (int i = 0; i < plan.width * rows; i++) {
        const Point cell = {i % plan.width, i / plan.width};
        const bool top = is_lane(grid, (Point){cell.x, 2 * cell.y}, scale);
        const bool foot = is_lane(grid, (Point){cell.x, 2 * cell.y + 1}, scale);
        const uint32_t glyph =
            render.painted ? (uint32_t)U" ▀▄█"[top + 2 * foot] : (uint32_t) " '.:"[top + 2 * foot];
        canvas_put(canvas, (Point){plan.x + cell.x, plan.y + cell.y}, glyph,
                   style_of(render.painted ? COLOR_LANE : INK_FAINT, bg));
    }
    /* Downward, so that the cart is on top. */
    for (ActorId id = world->actor_count - 1; id >= FIRST_PLAYER; id--) {
        const Actor *actor = &world->actors[id];
        const bool is_shown = id == FIRST_PLAYER || siege_is_crystal(&game->ai, actor) ||
                              ai_is(&game->ai, actor, KIND_MIND);
        const Point cell = {actor->at.x / scale, actor->at.y / (2 * scale)};
        if (actor->present && is_shown && cell.y < rows)
            canvas_put(canvas, (Point){plan.x + cell.x, plan.y + cell.y},
                       figures_glyph(game_kind(game, id), render.unicode),
                       style_bold(game_kind(game, id)->color, render.painted ? COLOR_LANE : bg));
    }
}
