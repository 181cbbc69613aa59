#include "modes/courier/courier.h"

#include "modes/courier/cup.h"
#include "modes/courier/swing.h"
#include "store/scores.h"
#include "ui/modes/courier_card.h"
#include "ui/modes/courier_city.h"
#include "ui/modes/courier_cockpit.h"
#include "ui/modes/courier_marks.h"
#include "ui/modes/mode_ui.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"
#include "ui/view/vehicles.h"

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "tower", "tower: swing round it"},
    {TILE_FLOOR, ITEM_NONE, "mast", "mast: swing round it"},
    {TILE_FLOOR, ITEM_NONE, "balloon", "balloon: % of a tank"},
    {TILE_WALL, ITEM_NONE, NULL, "too tall to fly over"},
    {TILE_FLOOR, ITEM_NONE, "bird", "bird: slight damage"},
    {TILE_FLOOR, ITEM_NONE, "rammer", "rammer: dodge it"},
    {TILE_FLOOR, ITEM_NONE, "circler", "circler: keep clear"},
    {TILE_FLOOR, ITEM_NONE, "racer", "racer: quickest rival"},
    {TILE_FLOOR, ITEM_NONE, "clipper", "clipper: a rival"},
    {TILE_FLOOR, ITEM_NONE, "plodder", "plodder: a rival"},
    {0},
};

static const ModeHelp help = {
    .steering = "steer",
    .actions = {[CONTROL_FIRE] = "hook, let go"},
    .advice = "Hook each tower as it lights; let go on the green mark.",
    .rules = "Reach the nine towers in order. Hook one as it lights and you swing round it. Press "
             "again on the green mark to be slung at the next, or on an F for a balloon. "
             "One tank is not enough. Left and right turn; up and down set the speed. A wreck or "
             "an empty tank costs a "
             "life.",
    .legend = legend,
};

static void choose_course(Ui *ui, Choice choice)
{
    Launch *launch = &ui->launch;
    launch->origin.level = menu_cycle(launch->origin.level, choice.step, COURIER_COURSES + 1);
    launch->start = launch->origin.level ? START_AT_PRACTICE : START_AT_GAME;
}

/* A menu only points to its hints. */
static const char *describe_course(const Ui *ui, int course)
{
    static char hint[128];
    if (course == 0)
        return "All five courses, for points.";
    const Plan *plan = plan_get(course);
    const ScoreTable table =
        scores_course_table(MODE_COURIER, course, ui->profile.preferences.difficulty);
    const Tick best = progress_of(&ui->menus.progress, table.key).best_ticks;
    const Medal medal = plan_medal(plan, best);
    if (best)
        text_format(hint, sizeof hint, "%s Best %s%s%s.", plan->idea,
                    clock_hundredths(tick_hundredths(best)).text, medal == MEDAL_NONE ? "" : ", ",
                    medal == MEDAL_NONE ? "" : medal_names[medal]);
    return best ? hint : plan->idea;
}

static void setup_menu(const Ui *ui, Menu *menu)
{
    const int course = ui->launch.origin.level;
    menu_add_value(menu,
                   (MenuItem){.label = course ? "Try" : "Race",
                              .choose = choose_course,
                              .hint = describe_course(ui, course)},
                   "%s", course ? plan_get(course)->name : "The cup");
    mode_ui_add_players(ui, menu, "Two race each other, and the rivals too.");
}

static Color platform_ground(const View *view)
{
    return view->render.painted ? INK_BAR : INK_BLACK;
}

/* A platform the size of the place where a landing counts. */
static void draw_platform(const View *view, const Actor *tower, Style style, const char *label)
{
    const Point middle = view_middle_of(view, tower->at);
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

/* It lights up while the hook can reach it. */
static void draw_anchor(const View *view, ActorId id, bool is_lit)
{
    enum { COLOR_SERVED = 71 };
    const Actor *anchor = &view->world->actors[id];
    const int served = courier_part(&view->world->actors[view->hero])->towers_served;
    const int number = courier_part(anchor)->tower_number;
    const char label[] = {(char)(number ? '0' + number : '+'), '\0'};
    const Color color = number == served + 1 || !number ? INK_GOLD : INK_QUIET;
    if (number && number <= served)
        draw_platform(view, anchor, style_bold(COLOR_SERVED, platform_ground(view)), "·");
    else
        draw_platform(view, anchor,
                      is_lit ? style_bold(INK_BLACK, color)
                             : style_bold(color, platform_ground(view)),
                      label);
}

static void draw_course(const View *view)
{
    const AiContext *ai = &view->game->ai;
    const ActorId in_reach =
        swing_anchor_in_reach(view->world, ai, &view->world->actors[view->hero]);
    FOR_EACH_CREATURE (id, view->world) {
        const Actor *actor = &view->world->actors[id];
        if (ai_is(ai, actor, KIND_TOWER) || ai_is(ai, actor, KIND_MAST))
            draw_anchor(view, id, id == in_reach);
        else if (ai_is(ai, actor, KIND_BASE))
            draw_platform(view, actor, style_bold(INK_TEXT, platform_ground(view)), "H");
    }
}

/* Behind a skiff that has been slung. */
static void draw_wake(const View *view, const Actor *skiff, Point cell)
{
    const int length = swing_sling(skiff, view->world->tick) / TILES_PER_SECOND(1);
    for (int i = 2; i < 2 + length; i++) {
        const Vector back = heading_vector(skiff->body.heading, -i * (int)view->size * FIXED_HALF);
        view_mark(view, (Point){cell.x + back.x * 2 / FIXED_ONE, cell.y + back.y / FIXED_ONE}, U'≈',
                  courier_part(skiff)->streak ? INK_GOOD : INK_QUIET);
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
        if (skiff_is_racing(actor) && !skiff_is_swinging(actor))
            draw_wake(view, actor, cell);
        vehicles_draw(view, id, "skiff", figures_glyph(ai_kind(ai, actor), view->render.unicode));
        if (vehicle_is_running(actor) && !(view->size == SIZE_LARGE && view->render.painted))
            view_marks(view, (Point){cell.x, cell.y - 1}, turns % 2 ? "><" : "──", INK_WHITE);
    } else if (actor->body.floats) {
        vehicles_draw(view, id, ai_kind(ai, actor)->id, (uint32_t)ai_kind(ai, actor)->ascii);
    }
    return true;
}

static void draw_marks(const View *view)
{
    courier_marks_draw_line(view);
    courier_marks_draw_notices(view);
}

static Ending ending(const Game *game)
{
    const Run *run = &game->run;
    const Order order = cup_standings(run);
    const ActorId winner = order.entrants[0].id;
    const bool is_cup = run->state.courier.is_cup;
    const char *again = is_cup ? "Another cup" : "Race again";
    if (!run_has_hero(run))
        return (Ending){"GROUNDED", "That was the last skiff the post office had.", again};
    Ending ending = {"THE POST IS IN", "Every tower served, and nobody there before you.", again};
    if (run->status == RUN_LOST)
        text_format(ending.line, sizeof ending.line, "%s",
                    is_cup ? "The Regent's contract goes to another bag."
                           : "The letters arrive, in somebody else's bag.");
    else if (is_cup)
        text_format(ending.line, sizeof ending.line, "The cup, and the Regent's contract, in %s.",
                    clock_hundredths(run->world.actors[winner].score).text);
    if (is_cup)
        text_format(ending.title, sizeof ending.title, "★ THE CUP IS YOURS ★");
    if (run->status == RUN_LOST || run_takes_part(run, FIRST_PLAYER + 1))
        mode_ui_name_winner(&ending, game, winner);
    return ending;
}

const ModeUi courier_ui = {
    .gloss = "an air race, with a swing",
    .blurb = "Fly the post over the city, in a cup of five races.",
    .is_trial = true,
    .help = &help,
    .setup_menu = setup_menu,
    .draw_gauges = courier_cockpit_draw,
    .draw_backdrop = courier_city_draw,
    .draw_under = draw_course,
    .draw_actor = draw_actor,
    .draw_over = draw_marks,
    .restart = "Restart race",
    .cleared = "RACE OVER",
    .draw_figures = courier_card_draw,
    .ending = ending,
};
