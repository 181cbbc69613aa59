#include "ui/view/vehicles.h"

#include "modes/vehicle.h"
#include "term/palette.h"
#include "ui/view/figures.h"
#include "ui/view/pointer.h"
#include "ui/widgets.h"

enum { GUIDE_DOTS = 3 };

static void draw_tether(const View *view, Point from, Point tile)
{
    const Point to = view_middle(view, view_cell(view, tile));
    const int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    const int slope = abs(to.y - from.y) * 4 / max_int(1, abs(to.x - from.x));
    const bool falls = (to.x > from.x) == (to.y > from.y);
    const uint32_t slant = falls ? '\\' : '/';
    const uint32_t steep = slope > 4 ? U'│' : slant;
    for (int i = 1; i < steps; i++)
        view_mark(
            view,
            (Point){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps},
            slope == 0 ? U'─' : steep, COLOR_CHAIN);
    view_mark(view, to, U'✦', INK_WHITE);
}

static int nearest(Fixed value)
{
    return (value + (value < 0 ? -FIXED_HALF : FIXED_HALF)) / FIXED_ONE;
}

static void draw_guide(const View *view, const Actor *actor, Point cell, Color color)
{
    for (int dot = 1; dot <= GUIDE_DOTS; dot++) {
        const Vector out =
            heading_vector(actor->body.heading, (2 + 3 * dot) * FIXED_ONE / 3 * view->scale);
        const Point at = {cell.x + (out.x > 0) + nearest(out.x * TILE_COLUMNS),
                          cell.y + nearest(out.y)};
        const Point tile = {(at.x - view->origin.x) / (TILE_COLUMNS * view->scale),
                            (at.y - view->origin.y) / view->scale};
        if (world_first_at(view->world, tile) == NO_ACTOR && !grid_item(&view->world->grid, tile))
            view_mark(view, at, U'•', palette_scaled(color, 115 - 15 * dot));
    }
}

static void draw_wreck(const View *view, Point cell)
{
    const int frame = view->render.flashes ? view->now / BEAT_TICKS % 2 : 0;
    view_tint(view, cell, frame ? 160 : 202);
    view_marks(view, view_middle(view, cell), frame ? "▲*" : "*▲", INK_GOLD);
}

void vehicles_draw(const View *view, ActorId id, uint32_t glyph)
{
    const Actor *actor = &view->world->actors[id];
    const Point corner = figures_cell(view, actor);
    const Point cell = view_middle(view, corner);
    Color color = game_kind(view->game, id)->color;
    if (!vehicle_is_running(actor)) {
        draw_wreck(view, corner);
        return;
    }
    if (actor->activity == ACTIVITY_FIRING)
        draw_tether(view, cell, vehicle_of(actor)->tether);
    else if (actor_in_party(id))
        draw_guide(view, actor, cell, color);
    if (view->world->tick < actor->safe_until &&
        (view->now / BEAT_TICKS % 2 == 0 || !view->render.flashes))
        color = vehicle_of(actor)->hull < FULL_HULL ? COLOR_HURT : INK_WHITE;

    const Style style =
        view->render.painted ? style_bold(INK_BLACK, color) : style_bold(color, INK_BLACK);
    const bool heads_left = abs(heading_gap(actor->body.heading, HALF_TURN)) < QUARTER_TURN;
    view_tint(view, corner, color);
    canvas_put(view->canvas, (Point){cell.x + heads_left, cell.y}, glyph, style);
    canvas_put(view->canvas, (Point){cell.x + !heads_left, cell.y},
               pointer_arrow(actor->body.heading), style);
}

void vehicles_draw_throttle(Canvas *canvas, Rect row, const Body *body, int notches)
{
    if (body->throttle < 0)
        draw_reading(canvas, row, "throttle", INK_EMBER, "reverse");
    else
        draw_gauge(canvas, row, (Gauge){"throttle", body->throttle, notches, INK_TEXT});
}
