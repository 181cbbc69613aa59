/* The title menu and the choices before a game, over the computer at play. */
#include <string.h>

#include "ui/demo.h"
#include "ui/game_flow.h"
#include "ui/logo.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/direct.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

enum { MENU_WIDTH = 34, GLOSSED_WIDTH = 50 };

static const Scene setup_scene;

Rect title_menu_area(const Canvas *canvas)
{
    const Rect all =
        rect_centered(canvas_bounds(canvas), canvas->width, min_int(canvas->height, 24));
    return rect_below(all, LOGO_HEIGHT + (canvas->height >= 24));
}

static void choose_start(Ui *ui, Choice choice)
{
    (void)choice;
    warmup_open(ui);
}

static void choose_mode(Ui *ui, Choice choice)
{
    flow_set_mode(ui, (ModeId)choice.argument);
    const ModeUi *mode_ui = mode_ui_get(ui->launch.setup.mode);
    if (mode_ui->lobby || mode_ui->setup_menu)
        scene_push(ui, mode_ui->lobby ? mode_ui->lobby : &setup_scene);
    else
        warmup_open(ui);
}

static void add_modes(Menu *menu, bool trials)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (mode_ui_get(mode)->is_trial == trials)
            menu_add(menu, (MenuItem){.label = mode_get(mode)->title,
                                      .choose = choose_mode,
                                      .argument = (int)mode,
                                      .gloss = mode_ui_get(mode)->gloss,
                                      .hint = mode_ui_get(mode)->blurb});
}

static void build_trials_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    add_modes(menu, true);
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw_trials(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, title_menu_area(canvas), GLOSSED_WIDTH, "Trials");
}

static void choose_trials(Ui *ui, Choice choice)
{
    static const Scene trials_scene = {.is_overlay = true,
                                       .draw = draw_trials,
                                       .key = scene_key_escape,
                                       .menu = build_trials_menu};
    (void)choice;
    scene_push(ui, &trials_scene);
}

static void build_records_menu(const Ui *ui, Menu *menu)
{
    menu_add(menu, (MenuItem){.label = "Level select",
                              .choose = levels_choose,
                              .hint = "Practise any room you have reached."});
    menu_add(menu, (MenuItem){.label = "High scores", .choose = scores_choose});
    menu_add(menu, (MenuItem){.label = "Replays",
                              .choose = save_list_choose,
                              .argument = LIST_REPLAYS,
                              .hint = "Watch a recent game."});
    if (!ui->arcade)
        menu_add(menu, (MenuItem){.label = "Profile",
                                  .choose = profile_choose,
                                  .hint = "Keep each person's games and settings apart."});
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw_records(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, title_menu_area(canvas), MENU_WIDTH, ui->profile.name);
}

static void choose_records(Ui *ui, Choice choice)
{
    static const Scene records_scene = {.is_overlay = true,
                                        .draw = draw_records,
                                        .key = scene_key_escape,
                                        .menu = build_records_menu};
    (void)choice;
    scene_push(ui, &records_scene);
}

static void build_title_menu(const Ui *ui, Menu *menu)
{
    if (ui->menus.has_saves)
        menu_add(menu, (MenuItem){.label = "Continue",
                                  .choose = save_list_choose,
                                  .argument = LIST_SAVES,
                                  .gloss = "from the moment you left"});
    add_modes(menu, false);
    menu_add(menu, (MenuItem){.label = "Trials",
                              .choose = choose_trials,
                              .shortcut = 't',
                              .gloss = "three arcade games",
                              .hint = "Drive, fly and climb."});
    if (ui->arcade)
        menu_add(menu, (MenuItem){.label = "Lobby",
                                  .choose = lobby_screen_choose,
                                  .shortcut = 'l',
                                  .gloss = "who else is here",
                                  .hint = "See who is on, to play them or to watch."});
    else
        menu_add(menu, (MenuItem){.label = "Together",
                                  .choose = direct_choose,
                                  .shortcut = 'g',
                                  .gloss = "play over a network",
                                  .hint = "Play with friends, each at their own terminal."});
    menu_add(menu, (MenuItem){.label = "Records",
                              .choose = choose_records,
                              .shortcut = 'r',
                              .hint = ui->arcade ? "Levels, scores and replays."
                                                 : "Levels, scores, replays and profiles."});
    menu_add(menu, (MenuItem){.label = "Options", .choose = options_choose, .shortcut = 'o'});
    menu_add(menu, (MenuItem){.label = "Help",
                              .choose = help_choose,
                              .shortcut = '?',
                              .hint = "The keys, the hook, and what everything is."});
    menu_add(menu, (MenuItem){.label = "Quit", .choose = scene_choose_quit, .shortcut = 'q'});
}

static void build_setup_menu(const Ui *ui, Menu *menu)
{
    const ModeUi *mode_ui = mode_ui_get(ui->launch.setup.mode);
    menu_add(menu, (MenuItem){.label = "Start", .choose = choose_start, .hint = mode_ui->blurb});
    mode_ui->setup_menu(ui, menu);
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static const Scene title_scene;

static void draw_backdrop(Ui *ui, Canvas *canvas)
{
    game_view_draw(ui->demo, canvas, canvas_bounds(canvas),
                   layout_tile_size(canvas_bounds(canvas), game_view_room_size(ui->demo),
                                    scene_render_options(ui)),
                   scene_render_options(ui), NULL);
}

static void draw_title(Ui *ui, Canvas *canvas)
{
    draw_backdrop(ui, canvas);
    const Rect below = title_menu_area(canvas);
    logo_draw(canvas, (Rect){0, below.y - LOGO_HEIGHT, canvas->width, LOGO_HEIGHT},
              ui->display->unicode);
    if (scene_is_top(ui, &title_scene))
        scene_draw_menu_card(ui, canvas, below, GLOSSED_WIDTH,
                             strcmp(ui->profile.name, DEFAULT_PROFILE) == 0 ? NULL
                                                                            : ui->profile.name);
}

static void draw_setup(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, title_menu_area(canvas), MENU_WIDTH,
                         mode_get(ui->launch.setup.mode)->title);
}

static void start_demo(Ui *ui, uint64_t seed)
{
    Setup setup = mode_setup(MODE_SOLO, seed);
    setup.autoplay = true;
    demo_open(ui, "maps/title.map", &setup);
    ui->demo->endless = true;
}

/* On a strained link the demo holds still, so that the menu answers at once; and for reduced
 * motion. */
static bool demo_runs(const Ui *ui)
{
    return scene_render_options(ui).lively && scene_render_options(ui).flashes;
}

static void tick(Ui *ui)
{
    const Run *run = &ui->demo->game->run;
    if (demo_runs(ui))
        game_view_tick(ui->demo, ui->demo_match, scene_render_options(ui));
    if (run->status != RUN_PLAYING)
        start_demo(ui, run->setup.seed + 1);
}

static Tick quiet_ticks(const Ui *ui)
{
    return demo_runs(ui) ? game_view_quiet_ticks(ui->demo) : TICK_NEVER;
}

static const Scene title_scene = {
    .draw = draw_title,
    .menu = build_title_menu,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
};

static const Scene setup_scene = {
    .is_overlay = true,
    .draw = draw_setup,
    .key = scene_key_escape,
    .menu = build_setup_menu,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
};

void title_show_backdrop(Ui *ui)
{
    static const Scene backdrop_scene = {.draw = draw_backdrop};
    match_close(ui->match);
    ui->series = (Series){0};
    scene_switch(ui, &backdrop_scene);
    start_demo(ui, ui->launch.setup.seed);
}

void title_open(Ui *ui)
{
    together_leave(ui);
    title_show_backdrop(ui);
    ui->menus.has_saves = !save_list_is_empty(ui->profile.name, LIST_SAVES);
    scene_switch(ui, &title_scene);
}

void title_choose(Ui *ui, Choice choice)
{
    (void)choice;
    title_open(ui);
}
