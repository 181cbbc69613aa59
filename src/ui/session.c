#include "ui/session.h"

#include "term/clock.h"
#include "ui/controls.h"
#include "ui/keeper.h"
#include "ui/layout.h"
#include "ui/modes/face.h"
#include "ui/scenes/scenes.h"

static void open_room(Ui *ui)
{
    stage_room_changed(ui->stage);
    controls_settle_movement(ui);
    keeper_room_opened(ui);
    narrator_listen(&ui->narrator, ui->stage->game);
    scene_switch(ui, &play_scene);
    if (game_mode(ui->stage->game)->is_race && ui->stage->game->run.world.tick == 0)
        scene_push(ui, &countdown_scene);
    if (face_of(ui->stage->game)->entrance && ui->stage->game->run.world.tick == 0)
        scene_push(ui, face_of(ui->stage->game)->entrance);
}

void session_begin(Ui *ui)
{
    keeper_put_away(ui);
    ui->launch.setup.difficulty = ui->launch.preferences.difficulty;
    game_start(ui->stage->game, &ui->launch.setup, ui->map);
    keeper_begin(ui, false);
    narrator_start(&ui->narrator, ui->lines, &ui->story, ui->launch.setup.seed);
    open_room(ui);
}

void session_begin_again(Ui *ui)
{
    Launch *launch = &ui->launch;
    const Face *face = face_get(launch->setup.mode);
    const Canvas window = {.width = ui->display->width, .height = ui->display->height};
    if (face->width_for)
        launch->setup.width =
            launch->fixed_width
                ? launch->fixed_width
                : clamp_int(face->width_for(layout_of(&window).map), NARROWEST_ROOM, WIDEST_ROOM);
    if (launch->is_daily) {
        launch->setup.seed = clock_today();
    } else if (launch->seed_is_fixed) {
        launch->setup.seed = launch->fixed_seed;
    } else {
        Rng rng = {launch->setup.seed};
        launch->setup.seed = rng_next(&rng) % SHAREABLE_SEEDS;
    }
    if (!map_load_first(ui->map, &launch->origin, &launch->setup, ui->bestiary, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    session_begin(ui);
}

void session_begin_afresh(Ui *ui)
{
    session_begin_again(ui);
    if (!ui->failed && ui->launch.opening != OPEN_ON_PRACTICE)
        story_open(ui);
}

bool session_load(Ui *ui, const Path *path)
{
    Problem news = {""};
    const bool resumed = save_resume(&ui->keeping.save, path, ui->stage->game, &news);
    keeper_tell(ui, &news);
    return resumed;
}

void session_resume(Ui *ui)
{
    const SaveHeader *header = &ui->keeping.save.header;
    const Run *run = &ui->stage->game->run;
    ui->launch.setup = run->setup;
    ui->launch.is_daily = false;
    ui->launch.origin = (Origin){*header->map ? ui->origin_path.text : NULL, header->level};
    text_format(ui->origin_path.text, PATH_SIZE, "%s", header->map);
    ui->launch.opening = header->ranked ? OPEN_ON_GAME : OPEN_ON_PRACTICE;
    keeper_begin(ui, true);
    narrator_start(&ui->narrator, ui->lines, &ui->story, run->setup.seed + (uint64_t)run->ticks);
    open_room(ui);
    ui->stage->opening = false;
    scene_push(ui, run->status == RUN_ROOM_OVER ? &results_scene : &pause_scene);
}

void session_next_room(Ui *ui)
{
    Game *game = ui->stage->game;
    if (!map_load_next(ui->map, &ui->launch.origin, game, &ui->failure)) {
        scene_push(ui, &broken_room_scene);
        return;
    }
    game_enter_room(game, ui->map);
    open_room(ui);
}

void session_restart_room(Ui *ui)
{
    game_restart_room(ui->stage->game);
    open_room(ui);
}

void session_retry_room(Ui *ui)
{
    game_retry_room(ui->stage->game);
    open_room(ui);
}

void session_set_players(Ui *ui, int players)
{
    ui->launch.setup.players = players;
    game_set_players(ui->stage->game, players);
    keeper_party_changed(ui);
    controls_settle_movement(ui);
}

void session_open_sideshow(Ui *ui, const char *path, const Setup *setup)
{
    if (!map_load_built_in(ui->map, path, ui->bestiary, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    game_start(ui->sideshow->game, setup, ui->map);
    ui->sideshow->endless = false;
    stage_room_changed(ui->sideshow);
    controls_settle_movement(ui);
}

void session_settle_chat(Ui *ui)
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
        chat_work(narrator->chat, ui->stage->game, &narrator->log);
    }
}
