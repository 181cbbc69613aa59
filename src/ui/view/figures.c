#include "ui/view/figures.h"

#include "world/rules.h"

enum {
    HALF_STEP_TICKS = STEP_TICKS / 2,
    COLOR_CHAIN = 252,
    COLOR_DAZED = 229,
    COLOR_HUNTING = 210
};

uint32_t figures_glyph(const Kind *kind, bool unicode)
{
    return unicode ? kind->glyph : (uint32_t)kind->ascii;
}

Point figures_cell(const View *view, const Actor *actor)
{
    Point cell = view_cell(view, actor->at);
    const Tick halfway = actor->activity == ACTIVITY_PULLED ? HOOK_PULL_TICKS / 2 : HALF_STEP_TICKS;
    const Tick left = actor->moved_at + halfway + 1 - view->world->tick;
    const bool sideways =
        actor->came_from.y == actor->at.y && abs(actor->came_from.x - actor->at.x) == 1;
    if (sideways && left > 0 && view->look.lively && view->game->run.status == RUN_PLAYING) {
        cell.x += actor->came_from.x - actor->at.x;
        view_changes_in(view, left);
    }
    return cell;
}

static uint32_t arrow(const View *view, Direction direction, bool large)
{
    static const uint32_t arrows[][DIRECTION_COUNT] = {
        {U'▸', U'▾', U'◂', U'▴'},
        {U'▶', U'▼', U'◀', U'▲'},
    };
    return view->look.unicode ? arrows[large][direction] : (uint32_t) ">v<^"[direction];
}

static void draw_chain(const View *view, const Actor *actor)
{
    const bool sideways = direction_is_sideways(actor->facing);
    const Point from = figures_cell(view, actor);
    Point head = view_cell(view, point_toward(actor->at, actor->facing, actor->chain));
    /* Once it bites, the head stops at the anchor's face, so that the anchor stays in sight. */
    if (actor->activity == ACTIVITY_BITING || actor->activity == ACTIVITY_PULLED)
        head = point_toward(head, direction_opposite(actor->facing),
                            actor->facing == DIRECTION_LEFT ? 2 : 1);
    const int length = point_steps(from, head);
    for (int i = 1; i < length; i++)
        view_mark(view, point_toward(from, actor->facing, i), sideways ? U'━' : U'┃', COLOR_CHAIN);
    if (length > 0)
        view_mark(view, head, arrow(view, actor->facing, true), INK_WHITE);
}

/* To the left of one who faces left, unless another of the party has that cell. */
static Point facing_cell(const View *view, const Actor *actor, Point cell)
{
    const Point left = point_next(actor->at, DIRECTION_LEFT);
    const bool crowded = left.x < 0 || world_first_at(view->world, left) != NO_ACTOR ||
                         grid_item(&view->world->grid, left) == ITEM_BOMB;
    return (Point){cell.x + (actor->facing == DIRECTION_LEFT && !crowded ? -1 : 1), cell.y};
}

/* Two on one tile take turns to be on top. */
static bool is_covered(const View *view, ActorId id)
{
    const Actor *actors = view->world->actors;
    if (id >= HERO_COUNT || !actors[LIDIA].present || !actors[SHURA].present ||
        !point_equal(actors[LIDIA].at, actors[SHURA].at))
        return false;
    return view->now / (5 * BEAT_TICKS) % HERO_COUNT != id;
}

static void draw_party_member(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Kind *kind = game_kind(view->game, id);
    const Point cell = figures_cell(view, actor);
    const Tick tick = view->world->tick;
    const bool blinks = tick < actor->safe_until && tick / BEAT_TICKS % 2 == 0;
    const bool dazed = tick < actor->stunned_until;
    const Color color = blinks ? INK_WHITE : kind->color;
    if (blinks)
        view_tint(view, cell, 125);
    view_mark(view, cell, figures_glyph(kind, view->look.unicode), color);
    if (dazed)
        view_mark(view, (Point){cell.x + 1, cell.y}, U'✦', COLOR_DAZED);
    else if (actor->chain == 0)
        view_mark(view, facing_cell(view, actor, cell), arrow(view, actor->facing, false), color);
}

static void draw_creature(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const Kind *kind = game_kind(view->game, id);
    const Point cell = figures_cell(view, actor);
    const Point beside = {cell.x + 1, cell.y};
    const bool hunts =
        actor->layer == LAYER_ENEMY && (actor->state == STATE_ALERT || actor->state == STATE_SEEK);
    view_mark(view, cell, figures_glyph(kind, view->look.unicode),
              hunts ? COLOR_HUNTING : kind->color);
    if (view->world->tick < actor->stunned_until)
        view_mark(view, beside, U'✦', COLOR_DAZED);
    else if (actor->state == STATE_ALERT)
        view_mark(view, beside, '!', INK_GOLD);
}

void figures_draw(const View *view)
{
    const World *world = view->world;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present && world->actors[id].chain > 0)
            draw_chain(view, &world->actors[id]);
    for (ActorId id = world->actor_count - 1; id >= 0; id--) {
        const Actor *actor = &world->actors[id];
        if (!actor->present || !rect_contains(view->tiles, actor->at) || is_covered(view, id))
            continue;
        if (actor_in_party(id))
            draw_party_member(view, id);
        else
            draw_creature(view, id);
    }
}
