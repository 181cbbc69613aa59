#include "ui/view/guides.h"

#include "ai/danger.h"
#include "ui/view/sprite_draw.h"
#include "world/chain_path.h"
#include "world/rulebook.h"

#define COLOR_HINT COLOR(0x16688c, 24)
#define COLOR_CRATE COLOR(0xffd090, 222)

static bool takes_mark(const View *view, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    return !square.item && square.tile != TILE_KEY && square.tile != TILE_EXIT &&
           !tile_is_piece((Tile)square.tile);
}

static void mark_tile(const View *view, Point tile, uint32_t glyph, Color color)
{
    if (takes_mark(view, tile))
        view_mark(view, view_middle_of(view, tile), glyph, color);
}

static void draw_brackets(const View *view, Point tile, const char pair[2], Color color)
{
    const Rect cells = view_cells(view, view_place(view, tile));
    const int row = view_middle_of(view, tile).y;
    view_mark(view, (Point){cells.x, row}, (uint32_t)pair[0], color);
    view_mark(view, (Point){cells.x + cells.width - 1, row}, (uint32_t)pair[1], color);
}

/* At the large size, a square in the very middle. */
static void draw_dot(const View *view, Point tile, Color color)
{
    if (view->size == SIZE_LARGE && view->render.painted && takes_mark(view, tile))
        sprite_draw(view,
                    (SpriteDraw){.sprite = "dot", .place = view_place(view, tile), .color = color});
    else
        mark_tile(view, tile, view->render.unicode ? U'•' : '-', color);
}

/* Over lava; and with pieces over everything, since the chain may bend. */
static void draw_line_of_fire(const View *view, const Actor *hero, int first, int last, Color color)
{
    const Grid *grid = &view->world->grid;
    for (int tiles = first; tiles <= last; tiles++) {
        const Point at = chain_link(grid, hero->at, hero->facing, tiles).at;
        if (grid->is_puzzle)
            draw_dot(view, at, color);
        else if (view->render.true_color && !grid_is_firm(grid, at))
            mark_tile(view, at, U'·', color);
    }
}

static void draw_landing(const View *view, const Outcome *shot, Color color)
{
    const Tile tile = grid_tile(&view->world->grid, shot->after.at);
    if (shot->falls || !view->render.unicode)
        mark_tile(view, shot->after.at, shot->falls ? U'×' : '+', color);
    else if (tile != TILE_EXIT && tile != TILE_VENT)
        draw_brackets(view, shot->after.at, "[]", color);
}

/* What a shot would do now: brackets where the hero would land, an outline where a crate would. */
static void draw_preview(const View *view, ActorId id)
{
    const Actor *hero = &view->world->actors[id];
    if (!hero->present || hero->activity != ACTIVITY_FREE)
        return;
    const Outcome shot = rulebook_shot(view->world, id, hero->at, hero->facing);
    const Color color = shot.falls ? INK_WHITE : game_kind(view->game, id)->color;
    const bool is_bent =
        !point_equal(shot.target, point_toward(hero->at, hero->facing, shot.distance));
    if (shot.type == OUTCOME_BITES && shot.distance > 1) {
        draw_line_of_fire(view, hero, 1, shot.distance - 2, color);
        draw_landing(view, &shot, color);
    } else if (shot.type == OUTCOME_DRAGS) {
        draw_line_of_fire(view, hero, 2, shot.distance, COLOR_CRATE);
        sprite_draw(view, (SpriteDraw){.sprite = "crate to come",
                                       .place = view_place(view, shot.piece_to)});
    } else if (shot.type == OUTCOME_SWAPS) {
        draw_line_of_fire(view, hero, 1, shot.distance, color);
        if (view->size > SIZE_SMALL)
            draw_brackets(view, shot.target, "[]", color);
    } else if (is_bent) {
        draw_line_of_fire(view, hero, 1, shot.distance - (shot.type != OUTCOME_MISSES), INK_FAINT);
    }
}

void guides_draw_dangers(const View *view)
{
    const Point center = {view->tiles.x + view->tiles.width / 2,
                          view->tiles.y + view->tiles.height / 2};
    Danger danger;
    danger_survey(&danger, view->world, center, view->tiles.width + view->tiles.height);
    for (int i = 0; i < danger.count; i++) {
        if (!guides_marks_danger(&view->world->actors[danger.sources[i]]))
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

static bool is_shown(const World *world, const Hint *hint)
{
    return world->tick < hint->until &&
           (!world->grid.is_puzzle || hint->given_at > world->changed_at);
}

static void draw_hint(const View *view, const Hint *hint)
{
    const Move *move = &hint->move;
    if (!is_shown(view->world, hint))
        return;
    draw_trail(view, hint);
    if (hint->type == HINT_CLUE)
        view_tint(view, view_place(view, hint->spot), COLOR_HINT);
    if (hint->type != HINT_SHOT)
        return;
    const int reach =
        move->type == MOVE_PULL && !view->world->grid.is_puzzle ? move_tiles(move) : 1;
    for (int tiles = 1; tiles <= reach; tiles++)
        mark_tile(view, move_along(move, tiles), view->render.unicode ? U'•' : '=', INK_GOOD);
    view_tint(view, view_place(view, move->from.at), COLOR_HINT);
}

void guides_draw_hint_marks(const View *view)
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const Hint *hint = &view->game->run.players[id].hint;
        const Point tile = hint->type == HINT_CLUE ? hint->spot : hint->move.from.at;
        if (!is_shown(view->world, hint) || (hint->type != HINT_CLUE && hint->type != HINT_SHOT) ||
            (view->size < SIZE_LARGE && world_first_at(view->world, tile) != NO_ACTOR))
            continue;
        const Rect cells = view_cells(view, view_place(view, tile));
        const bool is_large = view->size == SIZE_LARGE;
        canvas_fill(view->canvas, (Rect){view_middle_of(view, tile).x, cells.y, 1 + is_large, 1},
                    hint->type == HINT_CLUE ? '?' : (uint32_t)U"▶▼◀▲"[hint->move.direction],
                    view -> render.painted ? style_bold(INK_WHITE, COLOR_HINT)
                                           : style_bold(INK_GOOD, INK_BLACK));
    }
}

void guides_draw(const View *view)
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        if (run_takes_part(&view->game->run, id) && !game_is_computer(view->game, id) &&
            (view->own == NO_ACTOR || view->own == id))
            draw_preview(view, id);
        draw_hint(view, &view->game->run.players[id].hint);
    }
}
