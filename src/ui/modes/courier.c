#include "modes/courier/courier.h"

#include "modes/courier/course.h"
#include "modes/courier/skiff.h"
#include "modes/vehicle.h"
#include "ui/modes/mode_ui.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"
#include "ui/view/vehicles.h"
#include "ui/widgets.h"

#define COLOR_FUEL COLOR(0xd8964c, 179)

enum { LATE_TICKS = 10 * 60 * TICKS_PER_SECOND, LOW_FUEL = FULL_TANK * 3 / 10 };

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "tower", "tower: fly over it"},
    {TILE_FLOOR, ITEM_NONE, "base", "home base"},
    {TILE_FLOOR, ITEM_NONE, "balloon", "balloon: % of a tank"},
    {TILE_FLOOR, ITEM_NONE, "bird", "bird: slight damage"},
    {TILE_CLIFF, ITEM_NONE, NULL, "the edge: stops you"},
    {TILE_FLOOR, ITEM_NONE, "racer", "racer: beat it"},
    {TILE_FLOOR, ITEM_NONE, "rammer", "rammer: outrun it"},
    {TILE_FLOOR, ITEM_NONE, "circler", "circler: keep clear"},
    {0},
};

static const ModeHelp help = {
    .steering = "fly",
    .actions = {[CONTROL_FIRE] = "swing"},
    .advice = "Up and down set the speed; left and right turn.",
    .rules = "Fly over the towers to land on them, in order, before the racer does. One tank is "
             "not enough, so pass over a balloon. Near a tower, the hook swings you round it and "
             "lets go when you face the next. A crash or an empty tank starts the race again.",
    .legend = legend,
};

static void setup_menu(const Ui *ui, Menu *menu)
{
    mode_ui_add_players(ui, menu, "Two race each other, and the racer too.");
}

static const Actor *next_tower(const Game *game, ActorId seat)
{
    return course_tower(&game->run.world, &game->ai,
                        courier_part(&game->run.world.actors[seat])->towers_served + 1);
}

static int draw_cockpit(const Game *game, Canvas *canvas, Rect area, ActorId seat)
{
    static const char *const points[HEADINGS] = {"E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW",
                                                 "W", "WNW", "NW", "NNW", "N", "NNE", "NE", "ENE"};
    const Actor *skiff = &game->run.world.actors[seat];
    const Color color = game_kind(game, seat)->color;
    char label[32];
    int row = 0;
    text_format(label, sizeof label, "%s's towers", game_kind(game, seat)->name);
    draw_reading(canvas, rect_row(area, row++), game->run.setup.players > 1 ? label : "last tower",
                 color, "%d/%d", courier_part(skiff)->towers_served, COURIER_TOWERS);
    if (courier_part(skiff)->towers_served < COURIER_TOWERS)
        pointer_draw_reading(canvas, rect_row(area, row), "to the next", skiff->at,
                             next_tower(game, seat)->at, color);
    row++;
    draw_reading(canvas, rect_row(area, row++), "heading", color, "%s",
                 points[skiff->body.heading]);
    draw_gauge(canvas, rect_row(area, row++),
               (Gauge){courier_part(skiff)->fuel < LOW_FUEL ? "FUEL LOW" : "fuel",
                       courier_part(skiff)->fuel, FULL_TANK,
                       courier_part(skiff)->fuel < LOW_FUEL ? INK_HEART : COLOR_FUEL});
    draw_gauge(canvas, rect_row(area, row++),
               (Gauge){"damage", FULL_HULL - vehicle_of(skiff)->hull, FULL_HULL, INK_LOSS});
    vehicles_draw_throttle(canvas, rect_row(area, row++), &skiff->body,
                           skiff_chassis(skiff).forward);
    return row;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    const Run *run = &game->run;
    draw_reading(canvas, area, "clock", run->world.tick < LATE_TICKS ? INK_GOOD : INK_LOSS, "%s",
                 clock_hundredths(tick_hundredths(run->status == RUN_PLAYING
                                                      ? run->world.tick / BEAT_TICKS * BEAT_TICKS
                                                      : run->world.tick))
                     .text);
    draw_reading(canvas, rect_row(area, 1), "the racer", INK_GOLD, "%d/%d",
                 run->state.courier.racer_towers, COURIER_TOWERS);
    int row = 2;
    for (ActorId seat = 0; seat < run->setup.players; seat++)
        row += draw_cockpit(game, canvas, rect_below(area, row), seat);
    return row;
}

/* A platform the size of the place where a landing counts. */
static void draw_platform(const View *view, const Actor *tower, Color color, const char *label)
{
    const Point middle = view_middle_of(view, tower->at);
    const Color ground = view->render.painted ? INK_BAR : INK_BLACK;
    const Style style = style_bold(color, ground);
    const int reach = (int)view->size + (view->size == SIZE_LARGE);
    draw_frame(view->canvas,
               (Rect){middle.x - reach, middle.y - reach / 2, 2 * reach + 1, reach / 2 * 2 + 1},
               style);
    canvas_text(view->canvas, middle, style, label);
}

static void draw_balloon(const View *view, const Actor *balloon)
{
    const Point middle = view_middle_of(view, balloon->at);
    const int width = 3 + courier_part(balloon)->balloon_size;
    const Rect body = {middle.x + 1 - width / 2, middle.y, width, 1};
    const Style style = view->render.painted ? style_bold(INK_BLACK, COLOR_FUEL)
                                             : style_bold(COLOR_FUEL, INK_BLACK);
    for (int x = body.x + 1; x < body.x + width - 1; x++) {
        view_mark(view, (Point){x, body.y - 1}, view->render.unicode ? U'▄' : '_', COLOR_FUEL);
        view_mark(view, (Point){x, body.y + 1}, view->render.unicode ? U'▀' : '"', COLOR_FUEL);
    }
    char amount[16];
    text_format(amount, sizeof amount, "%d%%", courier_part(balloon)->fuel * 100 / FULL_TANK);
    canvas_fill(view->canvas, body, ' ', style);
    draw_centered(view->canvas, body, style, amount);
}

static void draw_tower(const View *view, const Actor *tower)
{
    enum { COLOR_SERVED = 71 };
    const int landed = courier_part(&view->world->actors[view->hero])->towers_served;
    const char number[] = {(char)('0' + courier_part(tower)->tower_number % 10), '\0'};
    if (courier_part(tower)->tower_number <= landed)
        draw_platform(view, tower, COLOR_SERVED, "·");
    else
        draw_platform(view, tower,
                      courier_part(tower)->tower_number == landed + 1 ? INK_GOLD : INK_QUIET,
                      number);
}

static void draw_course(const View *view)
{
    FOR_EACH_CREATURE (id, view->world) {
        const Actor *actor = &view->world->actors[id];
        if (ai_is(&view->game->ai, actor, KIND_TOWER))
            draw_tower(view, actor);
        else if (ai_is(&view->game->ai, actor, KIND_BASE))
            draw_platform(view, actor, INK_TEXT, "H");
    }
}

static bool draw_actor(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    const AiContext *ai = &view->game->ai;
    if (ai_is(ai, actor, KIND_BIRD))
        return false;
    if (ai_is(ai, actor, KIND_BALLOON)) {
        draw_balloon(view, actor);
    } else if (actor_in_party(id)) {
        const int turns = view->render.lively ? view->now % 72 * actor->body.throttle / 36 : 0;
        const Point cell = view_middle(view, motion_place(view, actor));
        vehicles_draw(view, id, "skiff", figures_glyph(ai_kind(ai, actor), view->render.unicode));
        if (vehicle_is_running(actor) && !(view->size == SIZE_LARGE && view->render.painted))
            view_marks(view, (Point){cell.x, cell.y - 1}, turns % 2 ? "><" : "──", INK_WHITE);
    } else if (actor->layer == LAYER_ENEMY) {
        vehicles_draw(view, id, ai_kind(ai, actor)->id, (uint32_t)ai_kind(ai, actor)->ascii);
    }
    return true;
}

static void draw_pointers(const View *view)
{
    const Actor *skiff = &view->world->actors[view->hero];
    const Actor *tower = next_tower(view->game, view->hero);
    const ActorId balloon = ai_nearest(&view->game->ai, view->world, KIND_BALLOON, skiff->at);
    if (balloon != NO_ACTOR && courier_part(skiff)->fuel < FULL_TANK * 3 / 4)
        pointer_draw(view, skiff->at, view->world->actors[balloon].at, "fuel", COLOR_FUEL);
    char number[16];
    text_format(number, sizeof number, " %d ", courier_part(tower)->tower_number);
    pointer_draw(view, skiff->at, tower->at, number, INK_GOLD);
}

static Ending ending(const Game *game)
{
    const Run *run = &game->run;

    if (run->status == RUN_LOST && run_has_hero(run))
        return (Ending){"THE RACER WINS", "The letters arrive, in somebody else's bag.",
                        "Race again"};
    if (run->status == RUN_LOST)
        return (Ending){"GROUNDED", "That was the last skiff the post office had.", "Race again"};
    Ending ending = {"THE POST IS IN", "", "Race again"};
    /* Only those who finished have a time. */
    if (run->setup.players > 1 && run_leader(run) != NO_ACTOR)
        mode_ui_name_winner(&ending, game, run_leader(run));
    text_format(ending.line, sizeof ending.line,
                "Every tower served, while the racer had reached %d of %d.",
                run->state.courier.racer_towers, COURIER_TOWERS);
    return ending;
}

const ModeUi courier_ui = {
    .blurb = "Fly the post from tower to tower, ahead of a rival.",
    .is_trial = true,
    .help = &help,
    .setup_menu = setup_menu,
    .draw_gauges = draw_gauges,
    .draw_under = draw_course,
    .draw_actor = draw_actor,
    .draw_over = draw_pointers,
    .restart = "Restart race",
    .ending = ending,
};
