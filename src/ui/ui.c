#include "match/scoring.h"
#include "term/palette.h"
#include "ui/controls.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"
#include "ui/together/arcade.h"
#include "ui/together/direct.h"
#include "ui/together/together.h"
#include "ui/together/waiting.h"
#include "ui/widgets.h"

/* Whatever can fail does so before the terminal is taken over. */
static bool load_start(Ui *ui, Problem *problem)
{
    const Launch *launch = &ui->launch;
    if (launch->start == START_AT_PRACTICE)
        return flow_start_match(ui, problem);
    if (launch->start == START_AT_REPLAY)
        return replay_viewer_open(&ui->replay.viewer, launch->replay, ui->bestiary, problem);
    if (launch->start != START_AT_SAVE)
        return true;
    scoring_catch_up(&ui->match->persistence);
    save_list_read(&ui->menus.saves, launch->profile, LIST_SAVES);
    if (ui->menus.saves.count == 0)
        return FAIL(problem, PACKAGE ": there is no game to continue");
    ui->menus.chosen_save = save_list_newest(&ui->menus.saves);
    return ui->menus.saves.in_use[ui->menus.chosen_save] ||
           match_resume(ui->match, &ui->menus.saves.paths[ui->menus.chosen_save]) ||
           FAIL(problem, PACKAGE ": %s", ui->profile.notice.text);
}

static bool prepare_network(Ui *ui, Problem *problem)
{
    const NetworkUse use = ui->launch.network.use;
    Problem cause;
    return use == NETWORK_NONE ||
           (use == NETWORK_ARCADE ? arcade_prepare : direct_prepare)(ui, &cause) ||
           FAIL(problem, PACKAGE ": %s", cause.text);
}

Ui *ui_new(const Launch *launch, const Bestiary *bestiary, Problem *problem)
{
    Ui *ui = allocate(1, sizeof(Ui));
    ui->launch = *launch;
    ui->bestiary = bestiary;
    profile_use(ui, *launch->profile ? launch->profile : DEFAULT_PROFILE);
    ui->match = match_new(bestiary, &ui->profile);
    ui->demo_match = match_new(bestiary, NULL);
    ui->game_view = game_view_new(ui->match->game, &ui->sprites);
    ui->demo = game_view_new(ui->demo_match->game, &ui->sprites);
    ui->lines = lines_new();
    if (sprites_load(&ui->sprites, problem) && story_load(&ui->story, problem) &&
        load_start(ui, problem) && prepare_network(ui, problem))
        return ui;
    ui_free(ui, &(Problem){0});
    return NULL;
}

void ui_free(Ui *ui, Problem *news)
{
    ui->profile.notice.text[0] = '\0';
    together_leave(ui);
    if (ui->together.host)
        session_close(&ui->together.host->session);
    match_free(ui->match);
    match_free(ui->demo_match);
    profile_store_settings(&ui->profile);
    arcade_close(ui);
    *news = ui->profile.notice;
    replay_viewer_free(&ui->replay.viewer);
    if (ui->sound)
        sound_thread_stop(ui->sound);
    chat_free(ui->narrator.chat);
    game_view_free(ui->game_view);
    game_view_free(ui->demo);
    lines_free(ui->lines);
    sprites_free(&ui->sprites);
    story_free(&ui->story);
    progress_free(&ui->menus.progress);

    free(ui);
}

static void show_save(Ui *ui)
{
    if (!ui->menus.saves.in_use[ui->menus.chosen_save]) {
        flow_resume(ui);
        return;
    }
    title_open(ui);
    continue_choose(ui, (Choice){.argument = ui->menus.chosen_save});
}

void ui_begin(Ui *ui, const Display *display)
{
    ui->display = display;
    if (ui->arcade)
        arcade_begin(ui);
    else if (ui->launch.network.use != NETWORK_NONE)
        direct_begin(ui);
    else if ((ui->launch.start == START_AT_PRACTICE && ui->launch.setup.width) ||
             (ui->launch.start == START_AT_GAME && mode_get(ui->launch.setup.mode)->is_contest))
        flow_begin_afresh(ui);
    else if (ui->launch.start == START_AT_PRACTICE)
        flow_begin(ui);
    else if (ui->launch.start == START_AT_GAME)
        warmup_open(ui);
    else if (ui->launch.start == START_AT_SAVE)
        show_save(ui);
    else if (ui->launch.start == START_AT_REPLAY)
        replay_open(ui);
    else
        title_open(ui);
}

static bool is_cramped(const Ui *ui)
{
    return ui->display->width < UI_MIN_WIDTH || ui->display->height < UI_MIN_HEIGHT;
}

static void take_key(Ui *ui, Key key)
{
    OpenScene *top = scene_top(ui);
    arcade_note_key(ui);
    if (key.stroke == STROKE_PRESS)
        ui->profile.notice.text[0] = '\0';
    if (is_cramped(ui)) {
        ui->done = key_is(key, 'q') && !together_is_shared(ui);
    } else if (waiting_key(ui, key) || scene_guard_swallows(ui, key)) {
        return;
    } else if (!top->scene->key || !top->scene->key(ui, key)) {
        const Menu menu = scene_menu(ui);
        menu_key(&menu, &top->cursor, ui, key);
    }
}

void ui_input(Ui *ui, const Input *input)
{
    if (ui->done)
        return;
    if (input->type == INPUT_KEY)
        take_key(ui, input->key);
    else if (input->type == INPUT_QUIT)
        ui->done = true;
    else if (input->type == INPUT_DISPLAY)
        controls_settle_movement(ui);

    const Scene *scene = scene_top(ui)->scene;
    if ((input->type == INPUT_ABSENCE || is_cramped(ui)) && scene->absence)
        scene->absence(ui);
}

static bool time_runs(const Ui *ui)
{
    return !ui->done && !is_cramped(ui) &&
           (ui->scenes[ui->depth - 1].scene->quiet_ticks || scene_is_guarded(ui));
}

void ui_tick(Ui *ui)
{
    if (!time_runs(ui))
        return;
    scene_top(ui)->age++;
    if (scene_top(ui)->scene->tick)
        scene_top(ui)->scene->tick(ui);
}

bool ui_exchange(Ui *ui)
{
    if (ui->done)
        return false;
    const bool has_changed = together_exchange(ui, is_cramped(ui));
    return arcade_exchange(ui) || has_changed;
}

void ui_watch(const Ui *ui, Watchlist *list)
{
    together_watch(ui, list);
    watchlist_wake_by(list, arcade_next_look(ui));
}

Tick ui_quiet_ticks(const Ui *ui)
{
    if (!time_runs(ui))
        return TICK_NEVER;
    const OpenScene *top = &ui->scenes[ui->depth - 1];
    const Tick own = top->scene->quiet_ticks ? top->scene->quiet_ticks(ui) : TICK_NEVER;
    return scene_is_guarded(ui) ? min_int(own, top->guarded_until - top->age - 1) : own;
}

static void draw_size_request(Canvas *canvas)
{
    char text[96];
    text_format(text, sizeof text, "Needs %dx%d: the window is too small (%dx%d). Paused.",
                UI_MIN_WIDTH, UI_MIN_HEIGHT, canvas->width, canvas->height);
    const int rows = min_int(text_line_count(text, canvas->width), canvas->height);
    draw_wrapped(canvas, rect_centered(canvas_bounds(canvas), canvas->width, rows), ALIGN_CENTER,
                 style_of(INK_TEXT, INK_BLACK), text);
}

/* A card hides the cards under it, but not the scene they lie on. */
static int base_scene(const Ui *ui)
{
    int base = ui->depth - 1;
    while (base > 0 && ui->scenes[base].scene->is_overlay)
        base--;
    return base;
}

void ui_draw(Ui *ui, Canvas *canvas)
{
    if (is_cramped(ui)) {
        draw_size_request(canvas);
        return;
    }
    const int base = base_scene(ui);
    /* In a game the log carries a notice; elsewhere it shows until the next key. */
    if (*ui->profile.notice.text && ui->scenes[base].scene == &play_scene) {
        notes_announce(&ui->narrator.log, ui->game_view->game, "Notice", ui->profile.notice.text);
        ui->profile.notice.text[0] = '\0';
    }
    ui->scenes[base].scene->draw(ui, canvas);
    if (base < ui->depth - 1)
        scene_top(ui)->scene->draw(ui, canvas);
    waiting_draw(ui, canvas);
    arcade_draw(ui, canvas);
    const Rect foot = rect_below(
        canvas_bounds(canvas),
        canvas->height - min_int(3, text_line_count(ui->profile.notice.text, canvas->width)));
    canvas_fill(canvas, foot, ' ', style_of(INK_GOLD, INK_BAR));
    draw_wrapped(canvas, foot, ALIGN_CENTER, style_of(INK_GOLD, INK_BAR), ui->profile.notice.text);
    for (int i = 0; ui->profile.preferences.color_blind && i < canvas->width * canvas->height;
         i++) {
        Style *style = &canvas->cells[i].style;
        *style =
            (Style){palette_color_blind(style->fg), palette_color_blind(style->bg), style->bold};
    }
}

/* Starts or stops the language model to match the options, and lets its request get on. */
static void settle_chat(Ui *ui)
{
    Narrator *narrator = &ui->narrator;
    if (!ui->profile.preferences.chat) {
        chat_free(narrator->chat);
        narrator->chat = NULL;
    } else if (scene_is_top(ui, &play_scene)) {
        if (!narrator->chat)
            narrator->chat =
                chat_new(&(Endpoint){getenv("OPENAI_BASE_URL"), getenv("OPENAI_API_KEY"),
                                     ui->profile.preferences.chat_model},
                         &ui->story);
        chat_work(narrator->chat, ui->game_view->game, &narrator->log);
    }
}

bool ui_after_frame(Ui *ui)
{
    match_settle(ui->match);
    if (ui->scenes[0].scene == &play_scene || ui->scenes[0].scene == &watch_scene ||
        ui->game_view->game == ui->replay.viewer.game)
        room_watch_think(&ui->game_view->watch, ui->game_view->game);
    profile_store_settings(&ui->profile);
    sound_settle(ui);
    settle_chat(ui);
    arcade_after_frame(ui);
    const bool ring = ui->bell_due;
    ui->bell_due = false;
    return ring;
}

bool ui_has_news(const Ui *ui)
{
    return *ui->profile.notice.text && !is_cramped(ui) &&
           ui->scenes[base_scene(ui)].scene == &play_scene;
}

int ui_speed(const Ui *ui)
{
    const bool is_in_play =
        ui->depth > 0 && (scene_is_top(ui, &play_scene) || scene_is_top(ui, &watch_scene));
    return is_in_play ? together_speed(ui) : FULL_SPEED;
}

const Preferences *ui_preferences(const Ui *ui)
{
    return &ui->profile.preferences;
}

bool ui_is_done(const Ui *ui)
{
    return ui->done;
}

const Problem *ui_failure(const Ui *ui)
{
    return ui->failed ? &ui->failure : NULL;
}

const char *ui_parting_line(const Ui *ui)
{
    return ui->parting_line;
}
