#include "ui/view/figures.h"

#include "term/palette.h"
#include "ui/view/sprite_draw.h"
#include "world/rules.h"

enum {

    COLOR_DAZED = 229,
    COLOR_HUNTING = 210,

    TRAIL_CELLS = 5
};

uint32_t figures_glyph(const Kind *kind, bool unicode)
{
    return unicode ? kind->glyph : (uint32_t)kind->ascii;
}

static Tick move_length(const Actor *actor)
{
    if (actor->activity == ACTIVITY_PULLED || actor->state == STATE_CHARGE)
        return HOOK_PULL_TICKS;
    if (actor->layer != LAYER_HERO && actor->wake - actor->moved_at >= 2 * BEAT_TICKS)
        return 2 * BEAT_TICKS;
    return actor->activity == ACTIVITY_SLIDING ? SLIDE_TICKS : STEP_TICKS;
}

Point figures_cell(const View *view, const Actor *actor)
{
    const Point cell = view_cell(view, actor->at);
    if (actor->body.floats)
        return (Point){cell.x + actor->body.offset.x * view->scale,
                       cell.y + actor->body.offset.y * (view->scale - 1)};

    const Tick length = move_length(actor);
    const Tick age = view->world->tick - 1 - actor->moved_at;
    const Point back = {actor->came_from.x - actor->at.x, actor->came_from.y - actor->at.y};
    if (age < -1 || age >= length || !view->render.lively ||
        view->game->run.status != RUN_PLAYING ||
        point_distance_squared(actor->came_from, actor->at) > 2)
        return cell;
    const int columns = TILE_COLUMNS * view->scale;
    const Tick stride = max_int(1, length / (back.x ? columns : view->scale));
    if (age + stride < length)
        view_changes_in(view, stride - age % stride);
    return (Point){cell.x + back.x * (columns - 1 - age * columns / length),
                   cell.y + back.y * (view->scale - 1 - age * view->scale / length)};
}

static uint32_t arrow(Direction direction, bool large)
{
    return (uint32_t)(large ? U"▶▼◀▲" : U"▸▾◂▴")[direction];
}

/* The cell just outside a figure, or a tile, on the given side. */
static Point beside(const View *view, Point corner, Direction side)
{
    const Point middle = view_middle(view, corner);
    const int right = view->scale == 1 ? 1 : 2 * view->scale;
    const Point cells[DIRECTION_COUNT] = {{corner.x + right, middle.y},
                                          {middle.x, corner.y + view->scale},
                                          {corner.x - 1, middle.y},
                                          {middle.x, corner.y - 1}};
    return cells[side];
}

static void draw_chain(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Direction back = direction_opposite(actor->facing);
    const bool sideways = direction_is_sideways(actor->facing);
    const Point figure = figures_cell(view, actor);
    const Point target = view_cell(view, point_toward(actor->at, actor->facing, actor->chain));
    Point head = view_middle(view, target);
    /* Once it bites, the head stops at the anchor's face, so that the anchor stays in sight. */
    if (actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED)
        head = point_toward(beside(view, target, back), back,
                            back == DIRECTION_RIGHT && view->scale == 1);
    const Point from = view_middle(view, figure);
    const int length = sideways ? abs(head.x - from.x) : abs(head.y - from.y);
    for (int i = 1; i < length; i++)
        view_mark(view, point_toward(head, back, i), (uint32_t)(sideways ? U"━─" : U"┃│")[i % 2],
                  COLOR_CHAIN);
    if (length > 0)
        view_mark(view, head, arrow(actor->facing, true), INK_WHITE);

    const int trail = sideways ? TRAIL_CELLS : TRAIL_CELLS / 2;
    for (int i = 0; actor->activity == ACTIVITY_PULLED && view->render.lively &&
                    view->render.painted && i < trail;
         i++) {
        const Point at = point_toward(beside(view, figure, back), back, i);
        const Cell *under = canvas_cell(view->canvas, at);
        if (under && (under->glyph == ' ' || under->glyph == '~' || under->glyph == U'≈' ||
                      under->glyph == U'·'))
            view_mark(view, at, sideways ? U'≡' : U'┊',
                      palette_scaled(game_kind(view->game, id)->color, 90 - 12 * i));
    }
}

/* At single size the mark shares the hero's tile, but for one facing left with room to spare. */
static Point facing_cell(const View *view, const Actor *actor, Point cell)
{
    if (view->scale > 1)
        return beside(view, cell, actor->facing);
    const Point left = point_next(actor->at, DIRECTION_LEFT);
    const Tile tile = grid_tile(&view->world->grid, left);
    const bool crowded = left.x < 0 || world_first_at(view->world, left) != NO_ACTOR ||
                         tile == TILE_KEY || tile == TILE_DOOR;
    return (Point){cell.x + (actor->facing == DIRECTION_LEFT && !crowded ? -1 : 1), cell.y};
}

/* Those on one tile take turns to be on top. */
static bool is_covered(const View *view, ActorId id)
{
    const Actor *actors = view->world->actors;
    int sharing = 0;
    int place = 0;
    for (ActorId other = 0; id < PARTY_SIZE && other < PARTY_SIZE; other++) {
        const bool shares = actors[other].present && point_equal(actors[other].at, actors[id].at);
        sharing += shares;
        place += shares && other < id;
    }
    /* The first is on top for longest. */
    const int turn = view->now / (4 * BEAT_TICKS) % (sharing + 1);
    return sharing > 1 && turn % sharing != place;
}

static SpriteDraw figure_of(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Kind *kind = game_kind(view->game, id);
    return (SpriteDraw){
        .sprite = kind->sprite,
        .cell = figures_cell(view, actor),
        .frame = actor->flies ? view->shimmer / 2 : actor->at.x + actor->at.y,
        .mirrored = actor->facing == DIRECTION_LEFT,
        .color = kind->color,
        .glyph = figures_glyph(kind, view->render.unicode),
    };
}

/* Over the shoulder of a figure. */
static void draw_sign(const View *view, const SpriteDraw *figure, uint32_t glyph, Color color)
{
    view_mark(view, (Point){figure->cell.x + TILE_COLUMNS * view->scale - 1, figure->cell.y}, glyph,
              color);
}

static void draw_party_member(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Tick tick = view->world->tick;
    SpriteDraw figure = figure_of(view, id);
    if (tick < actor->safe_until && actor->activity != ACTIVITY_ATTACKING &&
        (tick / BEAT_TICKS % 2 == 0 || !view->render.flashes))
        figure.flash = COLOR_HURT;
    sprite_draw(view, figure);
    if (tick < actor->stunned_until)
        draw_sign(view, &figure, U'✦', COLOR_DAZED);
    else if (actor->chain == 0)
        view_mark(view, facing_cell(view, actor, figure.cell), arrow(actor->facing, false),
                  figure.color);
}

static void draw_creature(const View *view, ActorId id)
{
    static const uint32_t signs[STATE_COUNT] = {[STATE_ALERT] = '!',
                                                [STATE_AIM] = '!',
                                                [STATE_CAST] = '!',
                                                [STATE_CHANT] = '?',
                                                [STATE_DAZED] = U'✦'};
    const Actor *actor = &view->world->actors[id];
    const Tick stunned_for = actor->stunned_until - view->world->tick;
    SpriteDraw figure = figure_of(view, id);
    if (actor->layer == LAYER_ENEMY && !actor->is_boss && !actor->flies &&
        actor->state != STATE_PATROL)
        figure.color = COLOR_HUNTING;
    /* A ghost that the hook would pass through is only half there. */
    if (actor->armoured && actor->flies)
        figure.color = palette_scaled(figure.color, 55);
    if (stunned_for > ENEMY_STUN_TICKS - BEAT_TICKS && view->render.flashes)
        figure.flash = INK_WHITE;
    if (actor->is_boss && view->scale == 1)
        view_tint(view, figure.cell, actor->armoured ? 53 : 130);
    sprite_draw(view, figure);
    if (stunned_for > 0 || signs[actor->state])
        draw_sign(view, &figure, stunned_for > 0 ? U'✦' : signs[actor->state], INK_GOLD);
}

void figures_draw(const View *view, DrawActor *draw_actor)
{
    const World *world = view->world;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present && world->actors[id].chain > 0)
            draw_chain(view, id);
    for (ActorId id = world->actor_count - 1; id >= 0; id--) {
        const Actor *actor = &world->actors[id];
        if (!actor->present || (draw_actor && draw_actor(view, id)) ||
            !rect_contains(view->tiles, actor->at) || is_covered(view, id))
            continue;
        if (actor_in_party(id))
            draw_party_member(view, id);
        else
            draw_creature(view, id);
    }
}

void figures_draw_ghost(const View *view, Point tile)
{
    enum { COLOR_GHOST = 66 };
    if (grid_item(&view->world->grid, tile) == ITEM_NONE)
        sprite_draw(view, (SpriteDraw){.sprite = game_kind(view->game, view->hero)->sprite,
                                       .cell = view_cell(view, tile),
                                       .flash = COLOR_GHOST,
                                       .glyph = view->render.unicode ? U'☺' : '0'});
}
