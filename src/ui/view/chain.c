#include "ui/view/chain.h"

#include "term/palette.h"
#include "ui/view/motion.h"
#include "world/chain_path.h"
#include "world/rules.h"

enum { STREAK_TILES = 3 };

Point cell_beside(const View *view, Place place, Direction side)
{
    const Rect cells = view_cells(view, place);
    const Point middle = view_middle(view, place);
    const Point beside[DIRECTION_COUNT] = {{cells.x + cells.width, middle.y},
                                           {middle.x, cells.y + cells.height},
                                           {cells.x - 1, middle.y},
                                           {middle.x, cells.y - 1}};
    return beside[side];
}

/* Once it bites, the head stops at the anchor's side, so that the anchor stays in sight. */
static Point head_of(const View *view, const Actor *actor, ChainLink before, bool is_taut)
{
    const Direction back = direction_opposite(before.heading);
    Place target = view_place(view, point_next(before.at, before.heading));
    if (is_taut)
        return cell_beside(view, target, back);
    if (actor->activity == ACTIVITY_FIRING && view->render.moves) {
        const int short_by = clamp_int(actor->wake - view->world->tick, 0, HOOK_FLIGHT_TICKS - 1) *
                             (int)view->size / HOOK_FLIGHT_TICKS;
        target =
            place_plus(target, point_toward((Point){0, 0}, back, actor->chain > 1 ? short_by : 0));
        view_changes_in(view, 1);
    }
    return view_middle(view, target);
}

static void draw_streak(const View *view, ActorId id, Place figure)
{
    const Direction back = direction_opposite(view->world->actors[id].facing);
    const int length = STREAK_TILES * (int)view->size / (direction_is_sideways(back) ? 1 : 2);
    for (int i = 0; i < length; i++) {
        const Point at = point_toward(cell_beside(view, figure, back), back, i);
        const Point tile = view_tile_at(view, at);
        const Square square = grid_square(&view->world->grid, tile);
        const Cell *under = canvas_cell(view->canvas, at);
        if (under && !square.item &&
            (square.tile == TILE_FLOOR || square.tile == TILE_LAVA || square.tile == TILE_WATER))
            canvas_put(
                view->canvas, at, direction_is_sideways(back) ? U'≡' : U'┊',
                style_of(palette_scaled(game_kind(view->game, id)->color, 90 - 60 * i / length),
                         under->style.bg));
    }
}

/* From just beyond one cell to just before another. */
static void draw_links(const View *view, const Actor *actor, Point from, Point to,
                       Direction heading, bool is_taut)
{
    const bool sideways = direction_is_sideways(heading);
    const uint32_t *slack = sideways ? U"╌─" : U"╎│";
    const uint32_t *taut = sideways ? U"━━" : U"┃┃";
    const int length = sideways ? abs(to.x - from.x) : abs(to.y - from.y);
    const bool reels_in = actor->activity == ACTIVITY_RETRACTING;
    for (int i = 1; i < length; i++)
        view_mark(view, point_toward(to, heading, -i), (is_taut ? taut : slack)[reels_in || i % 2],
                  is_taut ? INK_WHITE : COLOR_CHAIN);
}

void chain_draw(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const bool is_taut = actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED ||
                         actor->activity == ACTIVITY_DRAGGING;
    const Place figure = motion_place(view, actor);
    Point from = view_middle(view, figure);
    ChainLink link = {actor->at, actor->facing};
    for (int tiles = 1; tiles < actor->chain; tiles++) {
        const Direction heading = link.heading;
        link = chain_next(&view->world->grid, link);
        if (link.heading == heading)
            continue;
        draw_links(view, actor, from, view_middle_of(view, link.at), heading, is_taut);
        from = view_middle_of(view, link.at);
    }
    const Point head = head_of(view, actor, link, is_taut);
    draw_links(view, actor, from, head, link.heading, is_taut);
    if (direction_is_sideways(link.heading) ? head.x != from.x : head.y != from.y)
        view_mark(view, head, arrow_glyph(link.heading, true), is_taut ? INK_TITLE : INK_WHITE);
    if (actor->activity == ACTIVITY_PULLED && view->render.moves && view->render.painted)
        draw_streak(view, id, figure);
}
