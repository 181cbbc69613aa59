#include "ui/view/figures.h"

#include "ai/danger.h"
#include "term/palette.h"
#include "ui/view/chain.h"
#include "ui/view/dragged_crate.h"
#include "ui/view/guides.h"
#include "ui/view/motion.h"
#include "world/rules.h"

#define COLOR_ON_BADGE COLOR(0x0c141a, 16)
#define COLOR_ARMOURED COLOR(0x7a2490, 90)

uint32_t figures_glyph(const Kind *kind, bool unicode)
{
    return unicode ? kind->glyph : (uint32_t)kind->ascii;
}

/* She is then drawn beside them, so that neither is hidden. */
static bool is_with_companion(const View *view, const Actor *hero)
{
    const Actor *companion = &view->world->actors[COMPANION];
    return hero != companion && hero->present && companion->present &&
           point_equal(hero->at, companion->at);
}

static bool is_under_hero(const View *view, ActorId id)
{
    FOR_EACH_HERO (hero, view->world)
        if (id == COMPANION && is_with_companion(view, &view->world->actors[hero]))
            return true;
    return false;
}

/* At the small size the arrow shares the hero's tile, but for one facing left with room to spare.
 */
static Point facing_cell(const View *view, const Actor *actor, Place place)
{
    if (view->size == SIZE_LARGE)
        return cell_beside(view, place, actor->facing);
    const Point middle = view_middle(view, place);
    const Point left = point_next(actor->at, DIRECTION_LEFT);
    const Tile tile = grid_tile(&view->world->grid, left);
    const bool crowded =
        view->size == SIZE_SMALL && (left.x < 0 || is_with_companion(view, actor) ||
                                     world_first_at(view->world, left) != NO_ACTOR ||
                                     tile == TILE_KEY || tile == TILE_DOOR || tile_is_piece(tile));
    return (Point){middle.x + (actor->facing == DIRECTION_LEFT && !crowded ? -1 : 1), middle.y};
}

/* Heroes on one tile take turns to be on top, unless only one of them is played from here. */
static bool is_covered(const View *view, ActorId id)
{
    const Actor *actors = view->world->actors;
    if (id < MAX_PLAYERS && view->own != NO_ACTOR && actors[view->own].present &&
        point_equal(actors[view->own].at, actors[id].at))
        return id != view->own;
    int sharing = 0;
    int place = 0;
    for (ActorId other = 0; id < MAX_PLAYERS && other < MAX_PLAYERS; other++) {
        const bool shares = actors[other].present && point_equal(actors[other].at, actors[id].at);
        sharing += shares;
        place += shares && other < id;
    }
    /* The first is on top for longest. */
    const int turn = view->now / (4 * BEAT_TICKS) % (sharing + 1);
    return sharing > 1 && turn % sharing != place;
}

SpriteDraw figure_of_kind(const View *view, const Kind *kind, Place place)
{
    SpriteDraw figure = {.sprite = kind->sprite,
                         .place = place,
                         .color = kind->color,
                         .glyph = figures_glyph(kind, view->render.unicode)};
    if (kind->layer == LAYER_ENEMY || kind->layer == LAYER_MISSILE) {
        figure.badge = view->render.painted ? COLOR_DANGER : 160;
        figure.is_outlined = true;
    } else if (kind->layer == LAYER_HERO && view->size < SIZE_LARGE) {
        figure.badge = kind->color;
        figure.color = COLOR_ON_BADGE;
    } else if (kind->layer == LAYER_HERO) {
        figure.badge = palette_scaled(kind->color, 42);
    }
    if (!view->render.painted && figure.badge == 160)
        figure.color = INK_WHITE;
    return figure;
}

SpriteDraw figure_of(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    SpriteDraw figure = figure_of_kind(view, game_kind(view->game, id), motion_place(view, actor));
    figure.facing = actor->facing;
    figure.is_bystander = actor->given_name;
    if (actor->body.floats && actor->body.velocity.x && id != FIRST_PLAYER)
        figure.facing = actor->body.velocity.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    const int stride =
        actor->body.floats ? actor->at.x : motion_lag(view->game, view->render, actor) > 127;
    figure.frame = actor->flies ? view->shimmer / 2 : stride * view->render.moves;
    return figure;
}

/* Over the shoulder of a figure. */
static void draw_sign(const View *view, const SpriteDraw *figure, uint32_t glyph, Color color)
{
    const Rect cells = view_cells(view, figure->place);
    view_mark(view, (Point){cells.x + cells.width - (view->size < SIZE_LARGE), cells.y}, glyph,
              color);
}

static bool is_bare(const View *view, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    const TileKind *kind = &tile_kinds[square.tile];
    return !square.item && world_first_at(view->world, tile) == NO_ACTOR &&
           (kind->is_wall || kind->hook == HOOK_PASSES);
}

/* The mark on the floor is hidden by whoever stands on it. */
static bool stands_on_mark(const View *view, const Actor *actor)
{
    enum { FURTHEST_BLOW = 26 };
    Danger danger;
    danger_survey(&danger, view->world, actor->at, FURTHEST_BLOW);
    for (int i = 0; i < danger.count && mode_walks(game_mode(view->game)); i++)
        if (point_equal(danger.tiles[i], actor->at) &&
            guides_marks_danger(&view->world->actors[danger.sources[i]]))
            return true;
    return false;
}

static void draw_party_member(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Tick tick = view->world->tick;
    SpriteDraw figure = figure_of(view, id);
    const bool is_aside = is_under_hero(view, id);
    figure.place.x -= is_aside ? (int)view->size - 1 : 0;
    const bool has_badge = figure.color == COLOR_ON_BADGE;
    if (tick < actor->safe_until && actor->activity != ACTIVITY_ATTACKING &&
        (tick / BEAT_TICKS % 2 == 0 || !view->render.flashes))
        *(has_badge ? &figure.badge : &figure.flash) = COLOR_HURT;
    sprite_draw(view, figure);
    const Point arrow = facing_cell(view, actor, figure.place);
    const bool is_on_badge = has_badge && arrow.x >= figure.place.x;
    if (tick < actor->stunned_until)
        draw_sign(view, &figure, U'✦', has_badge ? COLOR_ON_BADGE : INK_GOLD);
    else if (stands_on_mark(view, actor))
        draw_sign(view, &figure, '!', has_badge ? COLOR_ON_BADGE : INK_GOLD);
    else if (actor->is_braced && !is_aside)
        draw_sign(view, &figure, '+', INK_WHITE);
    else if (actor->chain == 0 && !is_aside &&
             (view->size < SIZE_LARGE || is_bare(view, view_tile_at(view, arrow))))
        view_mark(view, arrow, arrow_glyph(actor->facing, false),
                  is_on_badge ? COLOR_ON_BADGE : game_kind(view->game, id)->color);
}

static void draw_creature(const View *view, ActorId id)
{
    static const uint32_t signs[STATE_COUNT] = {
        [STATE_ALERT] = '!', [STATE_AIM] = '!',   [STATE_CAST] = '!',  [STATE_BRACE] = '!',
        [STATE_HEAVE] = '!', [STATE_CHANT] = '?', [STATE_DAZED] = U'✦'};
    const Actor *actor = &view->world->actors[id];
    const Tick stunned_for = actor->stunned_until - view->world->tick;
    SpriteDraw figure = figure_of(view, id);
    if (figure.badge && view->render.painted && actor->state != STATE_PATROL && stunned_for <= 0)
        figure.badge = actor->armoured ? COLOR_ARMOURED : COLOR_DANGER_NOW;
    if (stunned_for > ENEMY_STUN_TICKS - BEAT_TICKS && view->render.flashes)
        *(figure.badge && view->size < SIZE_LARGE ? &figure.badge : &figure.flash) = INK_WHITE;
    sprite_draw(view, figure);
    if (actor->talks && !actor->talked_at)
        draw_sign(view, &figure, '?', INK_WHITE);
    else if (stunned_for > 0 || signs[actor->state])
        draw_sign(view, &figure, stunned_for > 0 ? U'✦' : signs[actor->state], INK_GOLD);
}

static void draw_one(const View *view, ActorId id, DrawActor *draw_actor)
{
    const Actor *actor = &view->world->actors[id];
    if (!actor->present || (draw_actor && draw_actor(view, id)) ||
        !rect_contains(view->tiles, actor->at) || is_covered(view, id))
        return;
    if (actor_in_party(id))
        draw_party_member(view, id);
    else
        draw_creature(view, id);
}

/* The party comes last, so that nothing hides it. */
void figures_draw(const View *view, DrawActor *draw_actor)
{
    const World *world = view->world;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present && world->actors[id].chain > 0)
            chain_draw(view, id);
    for (const Actor *actor = world->actors; actor < world->actors + PARTY_SIZE; actor++)
        if (actor->present && actor->activity == ACTIVITY_DRAGGING)
            dragged_crate_draw(view, actor);
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++)
        draw_one(view, id, draw_actor);
    for (ActorId id = PARTY_SIZE - 1; id >= 0; id--)
        draw_one(view, id, draw_actor);
}

void figures_draw_ghost(const View *view, Point tile)
{
    if (grid_item(&view->world->grid, tile) == ITEM_NONE)
        sprite_draw(view, (SpriteDraw){.sprite = game_kind(view->game, view->hero)->id,
                                       .place = view_place(view, tile),
                                       .flash = COLOR(0x5c8088, 66),
                                       .glyph = U'☺'});
}
