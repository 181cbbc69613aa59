#include "ui/modes/fog.h"

#include "modes/wilds/goods.h"
#include "modes/wilds/lamp.h"
#include "term/palette.h"
#include "ui/view/sprite_draw.h"
#include "ui/widgets.h"

enum { REMEMBERED_PERCENT = 42, BREATH_TICKS = 150, BREATH_IN_TICKS = 18 };

/* By cells, since at the medium size two rows of tiles share some. */
static void dim(const View *view)
{
    const Run *run = &view->game->run;
    const Rect area = view->area;
    for (Point at = rect_corner(area); at.y < area.y + area.height; at.y++) {
        Point last = {-1, -1};
        bool is_dim = false;
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            const Point tile = view_tile_at(view, at);
            if (!point_equal(tile, last))
                is_dim = lamp_has_shown(&run->state.wilds, tile) && !lamp_shows(run, tile);
            last = tile;
            Cell *cell = canvas_cell(view->canvas, at);
            if (is_dim && cell && view->render.painted)
                cell->style = style_of(palette_scaled(cell->style.fg, REMEMBERED_PERCENT),
                                       palette_scaled(cell->style.bg, REMEMBERED_PERCENT));
            else if (is_dim && cell)
                cell->style = style_of(INK_FAINT, INK_BLACK);
        }
    }
}

void fog_draw(const View *view)
{
    const Run *run = &view->game->run;
    if (!run->state.wilds.is_dark)
        return;
    dim(view);
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++) {
        const Point tile = {view->tiles.x + i % view->tiles.width,
                            view->tiles.y + i / view->tiles.width};
        const Tile ground = grid_tile(&run->world.grid, tile);
        if (!lamp_has_shown(&run->state.wilds, tile) || ground == TILE_VOID)
            view_fill(view, view_place(view, tile), INK_BLACK);
        else if (ground == TILE_CRACK && goods_holds(&run->state.wilds, RELIC_EYE))
            view_marks(view, place_cell(view_place(view, tile)), "??", INK_GOLD);
    }
}

bool fog_covers_actor(const View *view, ActorId id)
{
    const Run *run = &view->game->run;
    const Actor *actor = &run->world.actors[id];
    /* Those who keep still are remembered with the ground. */
    if (actor_in_party(id) || (actor->talks && lamp_has_shown(&run->state.wilds, actor->at)))
        return false;
    if (!actor_is(actor, TRAIT_DISGUISED) || actor->state != STATE_WAIT ||
        goods_holds(&run->state.wilds, RELIC_EYE))
        return !lamp_shows(run, actor->at);
    const bool breathes = run->world.tick % BREATH_TICKS < BREATH_IN_TICKS;
    if (lamp_shows(run, actor->at))
        sprite_draw(view, (SpriteDraw){.sprite = breathes ? "open chest" : "chest",
                                       .place = view_place(view, actor->at)});
    return true;
}
