#include "ui/view/guides.h"

#include "ai/danger.h"
#include "world/rulebook.h"

static void mark_tile(const View *view, Point tile, uint32_t glyph, Color color)
{
    const Square square = grid_square(&view->world->grid, tile);
    if (!square.item && square.tile != TILE_KEY && square.tile != TILE_EXIT)
        view_mark(view, view_middle_of(view, tile), glyph, color);
}

/* Dots along the way, and brackets round the tile. */
static void draw_landing(const View *view, ActorId id)
{
    const Actor *hero = &view->world->actors[id];
    const Outcome shot = rulebook_shot(view->world, id, hero->at, hero->facing);
    if (!hero->present || hero->activity != ACTIVITY_FREE || shot.type != OUTCOME_BITES ||
        shot.distance < 2)
        return;
    const Color color = shot.falls ? INK_WHITE : game_kind(view->game, id)->color;
    const Square square = grid_square(&view->world->grid, shot.after.at);
    for (int tiles = 1; view->render.true_color && tiles < shot.distance - 1; tiles++)
        if (grid_footing(&view->world->grid, point_toward(hero->at, hero->facing, tiles)) !=
            FOOTING_FIRM)
            mark_tile(view, point_toward(hero->at, hero->facing, tiles), U'·', color);
    if (shot.falls || !view->render.unicode) {
        mark_tile(view, shot.after.at, shot.falls ? U'×' : '+', color);
    } else if (square.tile != TILE_EXIT && square.tile != TILE_VENT) {
        const Rect cells = view_cells(view, view_place(view, shot.after.at));
        const int row = view_middle_of(view, shot.after.at).y;
        view_mark(view, (Point){cells.x, row}, '[', color);
        view_mark(view, (Point){cells.x + cells.width - 1, row}, ']', color);
    }
}

void guides_draw_dangers(const View *view)
{
    const Point center = {view->tiles.x + view->tiles.width / 2,
                          view->tiles.y + view->tiles.height / 2};
    Danger danger;
    danger_survey(&danger, view->world, center, view->tiles.width + view->tiles.height);
    for (int i = 0; i < danger.count; i++) {
        const Actor *source = &view->world->actors[danger.sources[i]];
        if (source->state == STATE_BOUNCE)
            continue;
        view_tint(view, view_place(view, danger.tiles[i]), COLOR(0x66204e, 89));
        mark_tile(view, danger.tiles[i], '!', 219);
    }
}

static void draw_trail(const View *view, const Hint *hint)
{
    Point at = hint->from;
    for (int i = 0; i < hint->trail.length; i++) {
        at = point_next(at, trail_direction(hint->trail, i));
        mark_tile(view, at, view->render.unicode ? U'•' : 'o', INK_GOOD);
    }
}

static void draw_hint(const View *view, const Hint *hint)
{
    const Move *move = &hint->move;
    if (view->world->tick >= hint->until)
        return;
    draw_trail(view, hint);
    if (hint->type != HINT_SHOT)
        return;
    const int reach = move->type == MOVE_PULL ? move_tiles(move) : 1;
    for (int tiles = 1; tiles <= reach; tiles++)
        mark_tile(view, move_along(move, tiles), view->render.unicode ? U'•' : '=', INK_GOOD);
    view_tint(view, view_place(view, move->from.at), 28);
    view_mark(view, view_middle_of(view, move->from.at), (uint32_t)U"▶▼◀▲"[move->direction],
              INK_GOOD);
}

void guides_draw(const View *view)
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        if (run_takes_part(&view->game->run, id) && !game_is_computer(view->game, id))
            draw_landing(view, id);
        draw_hint(view, &view->game->run.players[id].hint);
    }
}
