#include "ui/view/vehicles.h"

#include "modes/vehicle.h"
#include "term/palette.h"
#include "ui/view/chain.h"
#include "ui/view/figures.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"
#include "ui/widgets.h"

enum { GUIDE_DOTS = 3 };

static void draw_tether(const View *view, Point from, Point tile)
{
    const Point to = view_middle_of(view, tile);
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
            heading_vector(actor->body.heading, (2 + 3 * dot) * FIXED_ONE / 6 * (int)view->size);
        const Point at = {cell.x + (out.x > 0) + nearest(out.x * 2), cell.y + nearest(out.y)};
        const Point tile = view_tile_at(view, at);
        if (world_first_at(view->world, tile) == NO_ACTOR && !grid_item(&view->world->grid, tile))
            view_mark(view, at, U'•', palette_scaled(color, 115 - 15 * dot));
    }
}

static void draw_wreck(const View *view, Place place)
{
    const int frame = view->render.flashes ? view->now / BEAT_TICKS % 2 : 0;
    view_tint(view, place, frame ? 160 : 202);
    view_marks(view, view_middle(view, place), frame ? "▲*" : "*▲", INK_GOLD);
}

void vehicles_draw(const View *view, ActorId id, const char *sprite, uint32_t glyph)
{
    const Actor *actor = &view->world->actors[id];
    const Place corner = motion_place(view, actor);
    const Point cell = view_middle(view, corner);
    Color color = game_kind(view->game, id)->color;
    if (!vehicle_is_running(actor)) {
        draw_wreck(view, corner);
        return;
    }
    if (actor->activity == ACTIVITY_FIRING && actor_in_party(id))
        draw_tether(view, cell, vehicle_of(actor)->tether);
    else if (actor_in_party(id))
        draw_guide(view, actor, cell, color);
    if (view->world->tick < actor->safe_until &&
        (view->now / BEAT_TICKS % 2 == 0 || !view->render.flashes))
        color = vehicle_of(actor)->hull < FULL_HULL ? COLOR_HURT : INK_WHITE;

    const bool heads_left = abs(heading_gap(actor->body.heading, HALF_TURN)) < QUARTER_TURN;
    SpriteDraw figure = figure_of(view, id);
    if (view->size == SIZE_LARGE && view->render.painted) {
        figure.facing = heads_left ? DIRECTION_LEFT : DIRECTION_RIGHT;
        figure.sprite = sprite;
        figure.frame =
            view->render.moves && actor->body.throttle ? view->now / BEAT_TICKS : figure.frame;
        figure.color = color;
        sprite_draw(view, figure);
        const Vector out = heading_vector(actor->body.heading, 3 * FIXED_ONE);
        view_mark(view, (Point){cell.x + nearest(out.x), cell.y + nearest(out.y / 2)},
                  pointer_arrow(actor->body.heading), color);
        return;
    }
    const Color ground = actor->layer == LAYER_ENEMY ? COLOR_DANGER_NOW : INK_RULE;
    const Style style = actor_in_party(id) ? style_bold(INK_BLACK, color)
                                           : style_bold(palette_readable(color, ground), ground);
    const bool is_small = view->size == SIZE_SMALL;
    view_fill(view, corner, style.bg);
    canvas_put(view->canvas, (Point){cell.x + (is_small && heads_left), cell.y}, glyph, style);
    canvas_put(view->canvas, (Point){cell.x + (heads_left ? is_small - 1 : 1), cell.y},
               pointer_arrow(actor->body.heading), style);
}

void vehicles_draw_throttle(Canvas *canvas, Rect row, const Body *body, int notches)
{
    if (body->throttle < 0)
        draw_reading(canvas, row, "throttle", INK_EMBER, "reverse");
    else
        draw_gauge(canvas, row, (Gauge){"throttle", body->throttle, notches, INK_TEXT});
}
