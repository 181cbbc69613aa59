#include "ui/game_flow.h"

#include "term/clock.h"
#include "ui/controls.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/persistence.h"
#include "ui/scenes/scenes.h"

static void open_room(Ui *ui)
{
    game_view_room_changed(ui->game_view);
    controls_settle_movement(ui);
    persistence_room_opened(ui);
    narrator_listen(&ui->narrator, ui->game_view->game);
    scene_switch(ui, &play_scene);
    if (game_mode(ui->game_view->game)->is_race && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, &countdown_scene);
    if (mode_ui_of(ui->game_view->game)->entrance && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, mode_ui_of(ui->game_view->game)->entrance);
}

void flow_begin(Ui *ui)
{
    persistence_begin(ui, false);
    narrator_start(&ui->narrator, ui->lines, &ui->story, ui->launch.setup.seed);
    open_room(ui);
}

void flow_begin_again(Ui *ui)
{
    Launch *launch = &ui->launch;
    const ModeUi *mode_ui = mode_ui_get(launch->setup.mode);
    const Canvas window = {.width = ui->display->width, .height = ui->display->height};
    if (mode_ui->width_for)
        launch->setup.width = launch->fixed_width
                                  ? launch->fixed_width
                                  : clamp_int(mode_ui->width_for(layout_of(&window).map),
                                              NARROWEST_ROOM, WIDEST_ROOM);
    if (launch->is_daily) {
        launch->setup.seed = clock_today();
    } else if (launch->seed_is_fixed) {
        launch->setup.seed = launch->fixed_seed;
    } else {
        Rng rng = {launch->setup.seed};
        launch->setup.seed = rng_next(&rng) % SHAREABLE_SEEDS;
    }
    persistence_put_away(ui);
    launch->setup.difficulty = launch->preferences.difficulty;
    if (!map_load_and_start(ui->game_view->game, &launch->origin, &launch->setup, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    flow_begin(ui);
}

void flow_begin_afresh(Ui *ui)
{
    flow_begin_again(ui);
    if (!ui->failed && ui->launch.start != START_AT_PRACTICE)
        story_open(ui);
}

bool flow_load(Ui *ui, const Path *path)
{
    Problem news = {""};
    const bool resumed = save_resume(&ui->keeping.save, path, ui->game_view->game, &news);
    persistence_tell(ui, &news);
    return resumed;
}

void flow_resume(Ui *ui)
{
    const SaveHeader *header = &ui->keeping.save.header;
    const Run *run = &ui->game_view->game->run;
    ui->launch.setup = run->setup;
    ui->launch.setup.players = run_count_players(run, CONTROLLER_PERSON);
    ui->launch.is_daily = false;
    ui->launch.origin = (Origin){*header->map ? ui->origin_path.text : NULL, header->level};
    text_format(ui->origin_path.text, PATH_SIZE, "%s", header->map);
    ui->launch.start = header->ranked ? START_AT_GAME : START_AT_PRACTICE;
    ui->game_view->game->finder = map_finder(&ui->launch.origin);
    persistence_begin(ui, true);
    narrator_start(&ui->narrator, ui->lines, &ui->story, run->setup.seed + (uint64_t)run->ticks);
    open_room(ui);
    ui->game_view->revealing = false;
    scene_push(ui, run->status == RUN_ROOM_OVER ? &results_scene : &pause_scene);
}

bool flow_act(Ui *ui, ActionType type, int choice)
{
    Game *game = ui->game_view->game;
    return game_act(game, action_now(game, key_set_seat(&game->run, KEYS_LEFT), type, choice),
                    &ui->failure);
}

void flow_next_room(Ui *ui)
{
    if (flow_act(ui, ACTION_NEXT_ROOM, 0))
        open_room(ui);
    else
        scene_push(ui, &broken_room_scene);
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
    Game *game = ui->game_view->game;
    game_act(game, action_now(game, FIRST_PLAYER + 1, players > 1 ? ACTION_JOIN : ACTION_LEAVE, 0),
             &ui->failure);
    persistence_party_changed(ui);
    controls_settle_movement(ui);
}

void flow_open_demo(Ui *ui, const char *path, const Setup *setup)
{
    if (!map_load_built_in(ui->map, path, ui->bestiary, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    game_start(ui->demo->game, setup, ui->map);
    ui->demo->endless = false;
    game_view_room_changed(ui->demo);
    controls_settle_movement(ui);
}

void flow_settle_chat(Ui *ui)
{
    Narrator *narrator = &ui->narrator;
    if (!ui->launch.preferences.chat) {
        chat_free(narrator->chat);
        narrator->chat = NULL;
    } else if (scene_is_top(ui, &play_scene)) {
        if (!narrator->chat)
            narrator->chat =
                chat_new(&(Endpoint){getenv("OPENAI_BASE_URL"), getenv("OPENAI_API_KEY"),
                                     ui->launch.preferences.chat_model},
                         &ui->story);
        chat_work(narrator->chat, ui->game_view->game, &narrator->log);
    }
}
