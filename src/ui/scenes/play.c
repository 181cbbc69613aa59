/* The room in play. */
#include <string.h>

#include "game/rewind.h"
#include "ui/bars.h"
#include "ui/controls.h"
#include "ui/modes/mode_ui.h"
#include "ui/panel.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

enum { PINNED_ADVICE_TICKS = 20 * TICKS_PER_SECOND };

static bool is_dead_end(const Ui *ui)
{
    return ui->scenes[0].scene == &play_scene &&
           room_watch_is_dead_end(&ui->game_view->watch, ui->game_view->game);
}

static Problem dead_end_notice(const Ui *ui)
{
    Problem notice;
    if (rewind_is_offered(ui->game_view->game) && ui->game_view->game->run.history.count > 0)
        (void)FAIL(&notice, "There is no way out from here. %s takes a shot back.",
                   key_label(ui->bindings.keys[KEYS_LEFT][CONTROL_REWIND]).text);
    else
        (void)FAIL(&notice, "There is no way out from here. %s restart the room.",
                   ui->match->is_copy ? "The host can" : "Pause to");
    return notice;
}

/* The bottom bar has no room for them. */
static void describe_orders(const Ui *ui, char *text, size_t size)
{
    const bool is_partner = world_is_of_pair(&ui->game_view->game->run.world, COMPANION);
    const char *const orders[MODE_BUTTONS] = {
        "wait here, ", "come, ", is_partner ? "hook that, or try her own idea" : "hook that"};
    *text = '\0';
    for (int i = 0; i < MODE_BUTTONS; i++) {
        const Control control = (Control)(CONTROL_PUNCH + i);
        text_format(text + strlen(text), size - strlen(text), "%s%s %s",
                    key_label(ui->bindings.keys[KEYS_LEFT][control]).text,
                    controls_people(ui) > 1 ? key_label(ui->bindings.keys[KEYS_RIGHT][control]).text
                                            : "",
                    orders[i]);
    }
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Layout layout = scene_layout(ui, canvas);
    const Run *run = &ui->game_view->game->run;
    Panel panel = {.game = ui->game_view->game,
                   .log = &ui->narrator.log,
                   .sprites = &ui->sprites,
                   .size = layout.size,
                   .render = scene_render_options(ui),
                   .is_brief = game_mode(ui->game_view->game)->handling == HANDLING_DRIVE &&
                               scene_is_top(ui, &play_scene),
                   .is_watched = ui->scenes[0].scene != &play_scene,
                   .scroll = scene_is_top(ui, &pause_scene) ? ui->log_scroll : 0};

    together_label(ui, &panel);
    char orders[128];
    if (game_mode(panel.game)->has_companion && !panel.is_watched) {
        describe_orders(ui, orders, sizeof orders);
        panel.orders = orders;
    }

    /* The advice goes under the room if there is space, and for a while in the panel if not. */
    Rect map = layout.map;
    const Rect advice = rect_inset(map, 2, 0);
    const int advice_rows = text_line_count(run->map.advice, advice.width);
    const int room_rows = (run->world.grid.height * (int)layout.size + 1) / 2;
    if (advice_rows > 0 && room_rows + advice_rows <= map.height) {
        map.height -= advice_rows + (room_rows + advice_rows < map.height);
        draw_wrapped(canvas, rect_below(advice, map.height), ALIGN_CENTER,
                     style_of(INK_TITLE, INK_BLACK), run->map.advice);
    } else if (advice_rows > 0 && !panel.pinned && run->world.tick < PINNED_ADVICE_TICKS) {
        panel.pinned = run->map.advice;
    }
    char sign[256];
    if (!panel.pinned && mode_ui_of(panel.game)->sign)
        panel.pinned = mode_ui_of(panel.game)->sign(run, sign, sizeof sign);
    const bool has_bubbles = scene_is_top(ui, &play_scene) || panel.is_watched;
    game_view_draw(ui->game_view, canvas, map, layout.size, scene_render_options(ui),
                   has_bubbles ? &ui->narrator.log : NULL);
    panel_draw(&panel, canvas, layout.panel);
    bars_draw_top(ui, canvas, &layout);
    bars_draw_keys(ui, canvas, &layout);
    if (is_dead_end(ui))
        draw_banner(canvas, layout.bottom, INK_GOLD, dead_end_notice(ui).text);
}

static void pause_play(Ui *ui, bool is_meant)
{
    keyboard_let_go(&ui->game_view->keyboard);
    ui->log_scroll = 0;
    (is_meant ? scene_push : scene_push_unasked)(ui, &pause_scene);
}

/* A look at another window is no reason to stop everyone else. */
static void pause_for_absence(Ui *ui)
{
    if (together_is_shared(ui))
        keyboard_let_go(&ui->game_view->keyboard);
    else
        pause_play(ui, false);
}

static bool take_key(Ui *ui, Key key)
{
    if (controls_steer(ui, ui->game_view, key) || sound_key(ui, key))
        return true;
    if (key_is(key, 'p') || key_is(key, KEYCODE_ESCAPE)) {
        pause_play(ui, true);
    } else if (key_is(key, '?')) {
        keyboard_let_go(&ui->game_view->keyboard);
        scene_push(ui, &help_scene);
    }
    return true;
}

static const Scene *interruption_due(const Ui *ui)
{
    const ModeUi *mode_ui = mode_ui_of(ui->game_view->game);
    return mode_ui->interruption && !ui->launch.setup.autoplay
               ? mode_ui->interruption(&ui->match->game->run)
               : NULL;
}

static void run_tick(Ui *ui)
{
    if (together_is_shared(ui)) {
        if (ui->match->game->run.status == RUN_PLAYING && ui->unread.count == 0)
            together_tick(ui);
        return;
    }
    game_view_tick(ui->game_view, ui->match, scene_render_options(ui));
    narrator_listen(&ui->narrator, ui->match->game);
    sound_hear(ui);
    talk_hear(ui);
}

static void tick(Ui *ui)
{
    const Scene *interruption = interruption_due(ui);
    if (interruption) {
        keyboard_let_go(&ui->game_view->keyboard);
        scene_push_unasked(ui, interruption);
        return;
    }

    run_tick(ui);
    if (is_dead_end(ui) && !ui->has_told_dead_end)
        notes_announce(&ui->narrator.log, ui->game_view->game, "Dead end",
                       dead_end_notice(ui).text);
    ui->has_told_dead_end = is_dead_end(ui);
    const ModeUi *mode_ui = mode_ui_of(ui->game_view->game);
    if (mode_ui->share_line)
        mode_ui->share_line(ui->game_view->game, ui->parting_line, sizeof ui->parting_line);
    if (ui->match->game->run.status != RUN_PLAYING)
        results_open(ui, scene_push_unasked);
    talk_show_unread(ui);
    /* These stop or hurry the clock, which is not one player's to do. */
    if (mode_ui->after_tick && !together_is_shared(ui))
        mode_ui->after_tick(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    if (interruption_due(ui) || ui->unread.count > 0 || ui->match->game->run.status != RUN_PLAYING)
        return 0;
    return together_is_shared(ui) ? together_quiet_ticks(ui) : game_view_quiet_ticks(ui->game_view);
}

const Scene play_scene = {
    .draw = draw,
    .key = take_key,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
    .absence = pause_for_absence,
};
