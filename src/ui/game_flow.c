#include "ui/game_flow.h"

#include "term/clock.h"
#include "ui/controls.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"

static void open_room(Ui *ui)
{
    game_view_show(ui->game_view, ui->match->game);
    controls_settle_movement(ui);

    narrator_listen(&ui->narrator, ui->game_view->game);
    scene_switch(ui, &play_scene);
    if (game_mode(ui->game_view->game)->is_race && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, &countdown_scene);
    if (mode_ui_of(ui->game_view->game)->entrance && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, mode_ui_of(ui->game_view->game)->entrance);
}

bool flow_start_match(Ui *ui, Problem *problem)
{
    Launch *launch = &ui->launch;
    launch->setup.difficulty = ui->profile.preferences.difficulty;
    if (launch->origin.path)
        ui->reload.file = file_watch_begin(launch->origin.path);
    return match_start(ui->match, &launch->setup, &launch->origin,
                       launch->start != START_AT_PRACTICE, problem);
}

static void show_new_game(Ui *ui, bool with_opening)
{
    narrator_start(&ui->narrator, ui->lines, !talk_is_shown(ui), ui->launch.setup.seed);
    open_room(ui);
    talk_on_arrival(ui, with_opening);
}

void flow_begin(Ui *ui)
{
    show_new_game(ui, false);
}

static void begin_with_new_seed(Ui *ui, bool with_opening)
{
    Launch *launch = &ui->launch;
    const ModeUi *mode_ui = mode_ui_get(launch->setup.mode);

    if (mode_ui->width_for)
        launch->setup.width =
            launch->fixed_width
                ? launch->fixed_width
                : clamp_int(mode_ui->width_for(&(Canvas){.width = ui->display->width,
                                                         .height = ui->display->height},
                                               scene_render_options(ui)),
                            NARROWEST_ROOM, WIDEST_ROOM);
    if (launch->setup.is_daily) {
        launch->setup.seed = clock_today();
    } else if (launch->seed_is_fixed) {
        launch->setup.seed = launch->fixed_seed;
    } else {
        Rng rng = {launch->setup.seed};
        launch->setup.seed = rng_next(&rng) % SHAREABLE_SEEDS;
    }
    if (!flow_start_match(ui, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    show_new_game(ui, with_opening);
}

void flow_begin_again(Ui *ui)
{
    begin_with_new_seed(ui, false);
}

void flow_begin_afresh(Ui *ui)
{
    begin_with_new_seed(ui, ui->launch.start != START_AT_PRACTICE);
}

void flow_resume(Ui *ui)
{
    const SaveHeader *header = &ui->match->persistence.save.header;
    const Run *run = &ui->match->game->run;
    ui->launch.setup = run->setup;
    ui->launch.setup.players = run_count_players(run, CONTROLLER_PERSON);
    ui->launch.origin = ui->match->origin;
    ui->launch.start = header->ranked ? START_AT_GAME : START_AT_PRACTICE;
    ui->reload.file = file_watch_begin(header->map);

    narrator_start(&ui->narrator, ui->lines, !talk_is_shown(ui),
                   run->setup.seed + (uint64_t)run->ticks);
    open_room(ui);
    ui->game_view->revealing = false;
    if (run->status == RUN_PLAYING)
        scene_push(ui, &pause_scene);
    else
        results_open(ui, scene_push);
}

bool flow_act(Ui *ui, ActionType type, int choice)
{
    const Game *game = ui->match->game;
    return match_act(ui->match, action_now(game, key_set_seat(&game->run, KEYS_LEFT), type, choice),
                     &ui->failure);
}

static void go_to_room(Ui *ui, ActionType type, int choice)
{
    if (!flow_act(ui, type, choice)) {
        scene_push(ui, &broken_room_scene);
        return;
    }
    open_room(ui);
    talk_on_arrival(ui, false);
}

void flow_next_room(Ui *ui)
{
    go_to_room(ui, ACTION_NEXT_ROOM, 0);
}

void flow_travel(Ui *ui, int room)
{
    go_to_room(ui, ACTION_TRAVEL, room);
}

void flow_choose(Ui *ui, Choice choice)
{
    flow_act(ui, ACTION_CHOOSE, choice.argument);
    game_view_animate(ui->game_view, scene_render_options(ui));
    narrator_listen(&ui->narrator, ui->game_view->game);
    sound_hear(ui);
    scene_pop(ui);
}

void flow_restart_room(Ui *ui)
{
    flow_act(ui, ACTION_RESTART, 0);
    open_room(ui);
}

void flow_retry_room(Ui *ui)
{
    flow_act(ui, ACTION_RETRY, 0);
    open_room(ui);
}

void flow_set_players(Ui *ui, int players)
{
    ui->launch.setup.players = players;
    const Game *game = ui->match->game;
    match_act(ui->match,
              action_now(game, FIRST_PLAYER + 1, players > 1 ? ACTION_JOIN : ACTION_LEAVE, 0),
              &ui->failure);

    controls_settle_movement(ui);
}

void flow_open_demo(Ui *ui, const char *path, const Setup *setup)
{
    Map *map = allocate(1, sizeof(Map));
    if (map_load_built_in(map, path, ui->bestiary, &ui->failure)) {
        match_start_in(ui->demo_match, setup, map);
        ui->demo->endless = false;
        game_view_show(ui->demo, ui->demo_match->game);
        controls_settle_movement(ui);
    } else {
        scene_fail(ui);
    }
    free(map);
}

void flow_open_profile(Ui *ui, const char *name)
{
    profile_open(&ui->profile, name, &ui->launch.overrides);
    ui->bindings = bindings_of(&ui->profile.preferences);
}

void flow_settle_chat(Ui *ui)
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
