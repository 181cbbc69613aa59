#include "ui/modes/siege_marks.h"

#include "modes/siege/defences.h"
#include "modes/siege/mind.h"
#include "modes/siege/stunts.h"
#include "modes/siege/worm.h"
#include "term/palette.h"
#include "ui/colors.h"
#include "ui/view/figures.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"

enum {
    COLOR_WARNING = 89,
    COLOR_RAGE = 196,
    COLOR_BEAM = 201,
    COLOR_PYLON = 31,
    COLOR_FLAME = 202,
    WORM_LINE = 40,
    TRAIL = 3
};

static Point tile_along(const Actor *actor, Vector unit, int tiles)
{
    return vector_tile(vector_plus(vector_of(actor->at), vector_times(unit, tiles * FIXED_ONE)));
}

static void mark(const View *view, Point tile, Color tint, uint32_t glyph, Color ink)
{
    if (!grid_contains(&view->world->grid, tile))
        return;
    if (tint)
        view_tint(view, view_place(view, tile), tint);
    view_mark(view, view_middle_of(view, tile), glyph, ink);
}

/* Dots while it is still turning, and arrows once it is set. */
static void draw_worm_line(const View *view, const Actor *worm)
{
    const Vector course = worm_course(worm);
    const bool is_set = worm->state == STATE_AIM;
    for (int i = 1; i < WORM_LINE && (is_set || worm->state == STATE_ALERT); i += is_set ? 1 : 2)
        mark(view, tile_along(worm, course, i), is_set ? COLOR_WARNING : 0,
             is_set ? pointer_arrow(heading_of(course)) : U'•', INK_LOSS);
}

static void draw_beams(const View *view, ActorId id)
{
    const Actor *mind = &view->world->actors[id];
    Vector beams[MOST_BEAMS];
    const int count = mind_beams(mind, game_kind(view->game, id), beams);
    for (int i = 0; i < count * BEAM_LENGTH; i++) {
        const Point tile = tile_along(mind, beams[i / BEAM_LENGTH], 1 + i % BEAM_LENGTH);
        if (mind_burns(mind))
            mark(view, tile, COLOR_BEAM, U'✶', INK_WHITE);
        else
            mark(view, tile, 0, U'•', COLOR_BEAM);
    }
}

/* Sparks behind a drift, gold once it is charged, and flame behind a blaze. */
static void draw_trail(const View *view)
{
    const Run *run = &view->game->run;
    const Actor *cart = &run->world.actors[FIRST_PLAYER];
    const Vector back = heading_vector(cart->body.heading, -FIXED_ONE);
    const int charge = run->state.siege.charge;
    for (int i = 1; i <= TRAIL && cart->present; i++) {
        const Point tile = tile_along(cart, back, i);
        if (!grid_is_firm(&run->world.grid, tile))
            return;
        if (stunts_blazes(run))
            mark(view, tile, palette_scaled(COLOR_FLAME, 115 - 25 * i), i < TRAIL ? '*' : U'·',
                 INK_GOLD);
        else if (charge == FULL_CHARGE)
            mark(view, tile, 0, U'✦', INK_GOLD);
        else if (charge * TRAIL > (i - 1) * FULL_CHARGE)
            mark(view, tile, 0, U'·', INK_WHITE);
    }
}

void siege_marks_draw_ground(const View *view)
{
    const World *world = view->world;
    const AiContext *ai = &view->game->ai;
    draw_trail(view);
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        for (int i = 0; ai_is(ai, actor, KIND_GLOB) && i < 9; i++)
            mark(view, (Point){actor->at.x + i % 3 - 1, actor->at.y + i / 3 - 1}, COLOR_WARNING,
                 U'·', INK_LOSS);
        if (ai_is(ai, actor, KIND_WORM))
            draw_worm_line(view, actor);
        if (ai_is(ai, actor, KIND_MIND))
            draw_beams(view, id);
    }
}

static void draw_worm(const View *view, ActorId id)
{
    const Actor *worm = &view->world->actors[id];
    const Vector back = vector_times(worm_course(worm), -(int)view->size * FIXED_ONE);
    for (int i = WORM_LENGTH - 1; worm->state == STATE_CHARGE && i >= 0; i--) {
        SpriteDraw ring = figure_of(view, id);
        ring.sprite = i ? "worm's ring" : ring.sprite;
        /* On whole rows, so that each ring keeps its shape. */
        ring.place =
            place_plus(ring.place, (Point){back.x * i / FIXED_ONE, back.y * i / FIXED_ONE / 2 * 2});
        ring.frame = i;
        sprite_draw(view, ring);
    }
}

/* It lights up, with brackets for those who have no colour, while the hook would swing from it. */
static void draw_pylon(const View *view, ActorId id)
{
    SpriteDraw figure = figure_of(view, id);
    const bool is_in_reach = view->game->run.state.siege.pylon == id;
    const Point at = view->world->actors[id].at;
    figure.badge = is_in_reach ? COLOR_PYLON : INK_BAR;
    figure.color = is_in_reach ? INK_WHITE : figure.color;
    sprite_draw(view, figure);
    for (int side = -1; side <= 1 && is_in_reach; side += 2)
        mark(view, (Point){at.x + side, at.y}, 0, side < 0 ? '(' : ')', INK_WHITE);
}

/* Its body fills the nine tiles that the cart cannot enter. */
static void draw_mind(const View *view, ActorId id)
{
    const Actor *mind = &view->world->actors[id];
    SpriteDraw figure = figure_of(view, id);
    const bool is_hurt = view->world->tick < mind->stunned_until;
    const bool is_open = mind_is_awake(mind) && view->game->run.state.siege.crystals_left == 0;
    const Color body = palette_scaled(is_hurt ? INK_WHITE : figure.color, is_open ? 60 : 28);
    const uint32_t shell = mind_is_awake(mind) ? '#' : 'z';
    for (int i = 0; i < 9; i++)
        mark(view, (Point){mind->at.x + i % 3 - 1, mind->at.y + i / 3 - 1}, body,
             is_open ? 'x' : shell, figure.color);
    figure.frame = mind_burns(mind);
    figure.badge = is_open ? figure.badge : body;
    sprite_draw(view, figure);
}

bool siege_marks_draw_actor(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const AiContext *ai = &view->game->ai;
    if (id == FIRST_PLAYER)
        return true; /* the cart is drawn last */
    if (ai_is(ai, actor, KIND_WORM)) {
        draw_worm(view, id);
    } else if (ai_is(ai, actor, KIND_PYLON)) {
        draw_pylon(view, id);
    } else if (ai_is(ai, actor, KIND_MIND)) {
        draw_mind(view, id);
    } else if (actor->state == STATE_SWELL && actor->layer == LAYER_ENEMY) {
        const bool flashes = view->render.flashes && view->now / 3 % 2;
        sprite_draw(view, (SpriteDraw){.sprite = "raging amalgam",
                                       .place = motion_place(view, actor),
                                       .color = INK_WHITE,
                                       .badge = flashes ? COLOR_RAGE : COLOR_DANGER});
    } else {
        return false;
    }
    return true;
}
