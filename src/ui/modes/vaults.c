#include "ui/modes/vaults.h"

#include "modes/siege/siege.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/modes/vault_plan.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { FLICKER_BEATS = 48, LOADED = 54, GATE_OPENS = 96, GATE_IS_OPEN = 126, GATE_STEP_TICKS = 3 };

/* Each rune lights, dims and changes in its own time. `shift` carries the pattern sideways. */
static void draw_runes(Canvas *canvas, Rect area, int shift, int beat)
{
    static const uint32_t runes[] = U"ΔΘΛΞΠΣΦΨ";
    static const Color glow[] = {123, 37, 30, 23, 23, 236};
    for (int i = 0; i < area.width * area.height; i++) {
        const Point at = {area.x + i % area.width, area.y + i / area.width};
        const Point place = {at.x + shift, at.y};
        const int age = beat + rng_noise(place, 0);
        const bool is_rune = (place.x + 2 * place.y) % 4 == 0;
        canvas_put(
            canvas, at,
            is_rune ? runes[rng_noise(place, 1 + age / FLICKER_BEATS) % (COUNT_OF(runes) - 1)]
                    : ' ',
            style_of(glow[is_rune ? min_int(age % FLICKER_BEATS / 3, COUNT_OF(glow) - 1) : 0],
                     INK_BLACK));
    }
}

static void choose_vault(Ui *ui, Choice choice)
{
    ui->launch.origin.level = choice.argument;
    ui->launch.start = choice.argument > 1 ? START_AT_PRACTICE : START_AT_GAME;
    flow_begin_afresh(ui);
}

/* Its hint says why. */
static void refuse(Ui *ui, Choice choice)
{
    scene_top(ui)->cursor = choice.argument - 1;
}

static void build_menu(const Ui *ui, Menu *menu)
{
    /* A menu only points to its labels. */
    static char labels[SIEGE_VAULTS][MAP_NAME_SIZE + 32];
    bool is_open = true;
    for (int vault = 1; vault <= SIEGE_VAULTS; vault++) {
        char id[MAP_ID_SIZE];
        siege_vault_id(id, vault);
        const RoomRecord record = progress_of(&ui->menus.progress, id);
        const char *use = vault > 1 ? "Practise from here; it is not ranked."
                                    : "All six vaults, for a high score.";
        char unnamed[16];
        text_format(unnamed, sizeof unnamed, is_open ? "Vault %d" : "sealed", vault);
        text_format(labels[vault - 1], sizeof labels[0], "%s %6s",
                    text_fit(is_open && *record.name ? record.name : unnamed, 24).text,
                    record.best_ticks ? clock_tenths(record.best_ticks).text : "");
        menu_add(menu, (MenuItem){
                           .label = labels[vault - 1],
                           .choose = is_open ? choose_vault : refuse,
                           .argument = vault,
                           .shortcut = (char)('0' + vault),
                           .hint = is_open ? use : "Clear the vault before it to break the seal."});
        is_open = record.best_ticks > 0;
    }
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static bool flickers(const Ui *ui)
{
    return scene_render_options(ui).shimmer_period == 1;
}

static void draw_select(Ui *ui, Canvas *canvas)
{
    draw_runes(canvas, canvas_bounds(canvas), 0, flickers(ui) ? scene_age(ui) / BEAT_TICKS : 0);
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas), 44, "THE VAULTS");
}

static Tick select_quiet_ticks(const Ui *ui)
{
    return flickers(ui) ? BEAT_TICKS - 1 - scene_age(ui) % BEAT_TICKS : TICK_NEVER;
}

const Scene vault_select_scene = {
    .draw = draw_select,
    .key = scene_key_escape,
    .menu = build_menu,
    .quiet_ticks = select_quiet_ticks,
};

static const char *going(Theme theme)
{
    const int friction = siege_friction(theme);
    if (friction == siege_friction(THEME_GRASS))
        return "good grip";
    return friction < siege_friction(THEME_GRASS) ? "you will slide" : "heavy going";
}

/* The vault is read in from the top, which is also the driver's one look at all of it. */
static void draw_loading(const Ui *ui, Canvas *canvas, Rect area)
{
    enum { WIDTH = 44, HEIGHT = 18, TEXT_ROWS = 4 };
    const Game *game = ui->game_view->game;
    const Map *map = &game->run.map;
    const RenderOptions render = scene_render_options(ui);
    const int percent = render.moves ? min_int(100, scene_age(ui) * 100 / LOADED) : 100;
    const Rect inside =
        draw_card(canvas, rect_centered(area, WIDTH, min_int(HEIGHT, area.height)), map->name);
    const Rect foot = rect_below(inside, inside.height - TEXT_ROWS + 1);
    vault_plan_draw(game, canvas,
                    (Rect){inside.x, inside.y, inside.width, inside.height - TEXT_ROWS + 1},
                    INK_CARD, render, percent);
    char line[64];
    text_format(line, sizeof line, "%s: %s; %d crystals", theme_names[map->theme],
                going(map->theme), game->run.state.siege.crystals_left);
    draw_centered(canvas, rect_row(foot, 1), style_of(INK_TEXT, INK_CARD), line);
    const int x = canvas_text(canvas, (Point){foot.x, foot.y + 2}, style_of(INK_QUIET, INK_CARD),
                              percent < 100 ? "loading " : "ready   ");
    Rect bar = {x, foot.y + 2, foot.x + foot.width - x, 1};
    canvas_fill(canvas, bar, U'·', style_of(INK_RULE, INK_CARD));
    bar.width = bar.width * percent / 100;
    canvas_fill(canvas, bar, U'■', style_of(INK_GOOD, INK_CARD));
}

/* The gate parts, and the vault brightens behind it. */
static void draw_entrance(Ui *ui, Canvas *canvas)
{
    const RenderOptions render = scene_render_options(ui);
    const Rect area = scene_layout(ui, canvas).map;
    const int opened = render.lively && render.flashes
                           ? max_int(0, scene_age(ui) - GATE_OPENS) / GATE_STEP_TICKS *
                                 GATE_STEP_TICKS * 100 / (GATE_IS_OPEN - GATE_OPENS)
                           : 0;
    const int gap = area.width / 2 * opened / 100;
    const int leaf = (area.width + 1) / 2 - gap;
    draw_fade(canvas, area, render.painted ? 20 + opened * 4 / 5 : 100);
    draw_runes(canvas, (Rect){area.x, area.y, leaf, area.height}, gap, 0);
    draw_runes(canvas, (Rect){area.x + area.width - leaf, area.y, leaf, area.height}, -gap, 0);
    if (!opened)
        draw_loading(ui, canvas, area);
}

/* Any key ends it, and counts. */
static bool skip_entrance(Ui *ui, Key key)
{
    if (key.stroke != STROKE_PRESS && key.stroke != STROKE_UNSURE)
        return true;
    scene_pop(ui);
    return play_scene.key(ui, key);
}

static void entrance_tick(Ui *ui)
{
    if (scene_age(ui) >= GATE_IS_OPEN)
        scene_pop(ui);
}

static Tick entrance_quiet_ticks(const Ui *ui)
{
    return GATE_STEP_TICKS - 1 - scene_age(ui) % GATE_STEP_TICKS;
}

static void entrance_absence(Ui *ui)
{
    scene_pop(ui);
    play_scene.absence(ui);
}

const Scene vault_entrance_scene = {
    .is_overlay = true,
    .draw = draw_entrance,
    .key = skip_entrance,
    .tick = entrance_tick,
    .quiet_ticks = entrance_quiet_ticks,
    .absence = entrance_absence,
};
