#include "ui/view/guides.h"

#include "ai/danger.h"
#include "term/palette.h"
#include "world/rulebook.h"

static void mark_tile(const View *view, Point tile, uint32_t glyph, Color color)
{
    const Square square = grid_square(&view->world->grid, tile);
    if (!square.item && square.tile != TILE_KEY && square.tile != TILE_EXIT)
        view_mark(view, view_middle(view, view_cell(view, tile)), glyph, color);
}

static void draw_landing(const View *view, ActorId id)
{
    const Actor *hero = &view->world->actors[id];
    const Outcome shot = rulebook_shot(view->world, id, hero->at, hero->facing);
    if (!hero->present || hero->activity != ACTIVITY_FREE || shot.type != OUTCOME_BITES ||
        shot.distance < 2)
        return;
    if (!shot.falls)
        mark_tile(view, shot.after.at, view->render.unicode ? U'◇' : '+',
                  palette_scaled(game_kind(view->game, id)->color, 70));
    else
        mark_tile(view, shot.after.at, U'×', INK_WHITE);
}

static void draw_dangers(const View *view)
{
    const Point center = {view->tiles.x + view->tiles.width / 2,
                          view->tiles.y + view->tiles.height / 2};
    Danger danger;
    danger_survey(&danger, view->world, center, view->tiles.width + view->tiles.height);
    for (int i = 0; i < danger.count; i++) {
        const Actor *source = &view->world->actors[danger.sources[i]];
        if (source->state == STATE_BOUNCE)
            continue;
        view_tint(view, view_cell(view, danger.tiles[i]), 90);
        mark_tile(view, danger.tiles[i], '!', 219);
    }
}

static void draw_trail(const View *view, const Hint *hint)
{
    Point at = hint->from;
    for (int i = 0; i < hint->trail_length; i++) {
        at = point_next(at, (Direction)((hint->trail >> HINT_TRAIL_BITS * i) % DIRECTION_COUNT));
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
    view_tint(view, view_cell(view, move->from.at), 28);
    view_mark(view, view_middle(view, view_cell(view, move->from.at)),
              (uint32_t)U"▶▼◀▲"[move->direction], INK_GOOD);
}

void guides_draw(const View *view)
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        if (run_takes_part(&view->game->run, id) && !game_is_computer(view->game, id))
            draw_landing(view, id);
        draw_hint(view, &view->game->run.players[id].hint);
    }
    draw_dangers(view);
}
