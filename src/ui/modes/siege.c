#include "modes/siege/siege.h"

#include "modes/siege/cart.h"
#include "modes/siege/mind.h"
#include "modes/siege/parts.h"
#include "modes/siege/stunts.h"
#include "modes/vehicle.h"
#include "ui/modes/mode_ui.h"
#include "ui/modes/siege_marks.h"
#include "ui/modes/vault_plan.h"
#include "ui/modes/vaults.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"
#include "ui/view/sprite_draw.h"
#include "ui/view/vehicles.h"
#include "ui/widgets.h"

enum { COLOR_CRYSTAL = 147, PLAN_ROWS = 7 };

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "crystal", "crystal: smash it"},
    {TILE_FLOOR, ITEM_NONE, "sealed", "sealed: blaze into it"},
    {TILE_FLOOR, ITEM_NONE, "pylon", "pylon: swing round it"},
    {TILE_FLOOR, ITEM_NONE, "transistor", "transistor: a blaze"},
    {TILE_FLOOR, ITEM_NONE, "capacitor", "capacitor: a bomb"},
    {TILE_FLOOR, ITEM_NONE, "resistor", "resistor: stills foes"},
    {TILE_FLOOR, ITEM_NONE, "chip", "chip: mends. Or a nest"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: mends the cart"},
    {TILE_FLOOR, ITEM_NONE, "ant", "ant: run it over"},
    {TILE_FLOOR, ITEM_NONE, "amalgam", "Amalgam: hook, not ram"},
    {TILE_FLOOR, ITEM_NONE, "mote", "mote: they pile up"},
    {TILE_FLOOR, ITEM_NONE, "swooper", "Swooper: flee shadows"},
    {TILE_FLOOR, ITEM_NONE, "worm", "Worm: leave its line"},
    {0},
};

static const ModeHelp help = {
    .steering = "drive",
    .actions = {[CONTROL_FIRE] = "hook", [CONTROL_PUNCH] = "drift"},
    .advice = "Up and down set the throttle; left and right turn.",
    .rules =
        "Smash every crystal. The hook yanks the cart toward what it bites, and strikes defences. "
        "To BLAZE, drift through a right angle and end the drift once charged; or hook a lit "
        "pylon, "
        "swing, and hook again. "
        "A blazing cart breaks anything. Quick hits build a combo.",
    .legend = legend,
};

static const Actor *nearest_target(const Game *game)
{
    const ActorId id = siege_nearest_target(&game->ai, &game->run.world);
    return id == NO_ACTOR ? NULL : &game->run.world.actors[id];
}

static void draw_wheels(const Run *run, Canvas *canvas, Rect row)
{
    const SiegeState *state = &run->state.siege;
    if (stunts_blazes(run))
        draw_gauge(
            canvas, row,
            (Gauge){"BLAZING", state->blazes_until - run->world.tick, BLAZE_TICKS, INK_EMBER});
    else if (state->swing)
        draw_reading(canvas, row, "wheels", INK_GOLD, "SWINGING");
    else if (state->charge == FULL_CHARGE)
        draw_reading(canvas, row, "charged", INK_GOLD, "END THE DRIFT");
    else if (run->world.actors[FIRST_PLAYER].body.drifts)
        draw_gauge(canvas, row, (Gauge){"DRIFTING", state->charge, FULL_CHARGE, INK_WHITE});
    else
        draw_reading(canvas, row, "wheels", INK_QUIET, "gripping");
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    enum { GAUGE_ROWS = 5, ROWS_FOR_LOG = 5 };
    const SiegeState *state = &game->run.state.siege;
    const Actor *cart = &game->run.world.actors[FIRST_PLAYER];
    const ActorId mind_id = ai_nearest(&game->ai, &game->run.world, KIND_MIND, cart->at);
    const Actor *mind = mind_id == NO_ACTOR ? NULL : &game->run.world.actors[mind_id];
    draw_gauge(canvas, area,
               (Gauge){"health", vehicle_of(cart)->hull, FULL_HULL,
                       vehicle_of(cart)->hull > FULL_HULL / 3 ? INK_GOOD : INK_LOSS});
    vehicles_draw_throttle(canvas, rect_row(area, 1), &cart->body,
                           siege_chassis(game->run.map.theme).forward);
    draw_wheels(&game->run, canvas, rect_row(area, 2));
    char combo[16];
    text_format(combo, sizeof combo, "combo ×%d", parts_multiple(state));
    draw_gauge(canvas, rect_row(area, 3),
               (Gauge){combo, state->combo ? state->combo_ends_at - game->run.world.tick : 0,
                       COMBO_TICKS, INK_GOLD});
    if (mind && mind_is_awake(mind))
        draw_gauge(canvas, rect_row(area, 4),
                   (Gauge){state->crystals_left ? "shielded" : "the Mind", mind->lives,
                           ai_kind(&game->ai, mind)->health,
                           state->crystals_left ? COLOR_CRYSTAL : INK_HEART});
    else
        draw_reading(canvas, rect_row(area, 4), "crystals left", COLOR_CRYSTAL, "%d",
                     state->crystals_left);
    const int rows = min_int(PLAN_ROWS, area.height - GAUGE_ROWS - ROWS_FOR_LOG);
    if (rows < 4)
        return GAUGE_ROWS;
    vault_plan_draw(game, canvas, (Rect){area.x, area.y + GAUGE_ROWS, area.width, rows}, INK_BLACK,
                    render, 100);
    return GAUGE_ROWS + rows;
}

static void draw_health(const View *view, const Actor *actor, const Kind *kind)
{
    const Point cell = place_cell(motion_place(view, actor));
    const int width = max_int(3, (int)view->size);
    const int full = (width * actor->lives + kind->health - 1) / kind->health;
    for (int i = 0; i < width; i++)
        view_mark(view, (Point){cell.x + i, cell.y - 1 - (view->size == SIZE_LARGE)},
                  i < full ? U'▂' : U'.', full == width ? INK_GOOD : INK_LOSS);
}

static void draw_over(const View *view)
{
    const World *world = view->world;
    const Actor *cart = &world->actors[FIRST_PLAYER];
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        const Kind *kind = game_kind(view->game, id);
        const bool is_defence = actor->layer == LAYER_ENEMY && kind->health > 1 && !actor->armoured;
        if ((is_defence || actor->lives < kind->health) &&
            !ai_is(&view->game->ai, actor, KIND_MIND))
            draw_health(view, actor, kind);
    }
    if (cart->present)
        vehicles_draw(view, FIRST_PLAYER, "cart",
                      figures_glyph(game_kind(view->game, FIRST_PLAYER), view->render.unicode));
    const Actor *crystal = nearest_target(view->game);
    if (crystal)
        pointer_draw(view, cart->at, crystal->at, "◆", COLOR_CRYSTAL);
}

static Ending ending(const Game *game)
{
    const SiegeState *state = &game->run.state.siege;
    const bool has_won = game->run.status == RUN_WON;
    Ending ending = has_won ? (Ending){.title = "THE MACHINE SLEEPS", .again = "Drive again"}
                            : (Ending){.title = "THE VAULT HOLDS", .again = "New game"};
    text_format(ending.line, sizeof ending.line, "%s Longest combo: %d.",
                has_won ? "Its last thought goes out, and the vaults are only caves again."
                        : "The cart is scrap.",
                state->best_combo);
    return ending;
}

const ModeUi siege_ui = {
    .gloss = "drift, and smash crystals",
    .blurb = "Drive a rune cart, and smash a machine's memory.",
    .is_trial = true,
    .help = &help,
    .lobby = &vault_select_scene,
    .entrance = &vault_entrance_scene,
    .fades_out = true,
    .draw_gauges = draw_gauges,
    .draw_backdrop = siege_marks_draw_ground,
    .draw_actor = siege_marks_draw_actor,
    .draw_over = draw_over,

    .cleared = "VAULT CLEARED",
    .restart = "Restart vault",
    .ending = ending,
};
