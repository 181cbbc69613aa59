#include "ui/session.h"

#include "ui/scenes/scenes.h"

static void open_room(Ui *ui)
{
    stage_room_changed(ui->stage);
    stage_set_movement(ui->stage, session_movement(ui));
    narrator_listen(&ui->narrator, ui->stage->game);
    scene_switch(ui, &play_scene);
    if (game_mode(ui->stage->game)->is_race)
        scene_push(ui, &countdown_scene);
}

void session_begin(Ui *ui)
{
    game_start(ui->stage->game, &ui->launch.setup, ui->map);
    narrator_start(&ui->narrator, ui->lines, &ui->story, ui->launch.setup.seed);
    open_room(ui);
}

void session_begin_afresh(Ui *ui)
{
    Launch *launch = &ui->launch;
    if (!launch->seed_is_fixed) {
        Rng rng = {launch->setup.seed};
        launch->setup.seed = rng_next(&rng) % SHAREABLE_SEEDS;
    }
    if (!atlas_first_room(ui->map, &launch->origin, ui->bestiary, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    session_begin(ui);
    if (launch->opening != OPEN_ON_PRACTICE)
        story_open(ui);
}

void session_next_room(Ui *ui)
{
    Game *game = ui->stage->game;
    if (!atlas_room(ui->map, &ui->launch.origin, run_next_room(&game->run), ui->bestiary,
                    &ui->failure)) {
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
    stage_set_movement(ui->stage, session_movement(ui));
}

Movement session_movement(const Ui *ui)
{
    return movement_resolve(ui->launch.preferences.movement, ui->display->reports_releases,
                            ui->launch.setup.players);
}

void session_settle_movement(Ui *ui)
{
    Stage *const stages[] = {ui->stage, ui->sideshow};
    for (int i = 0; i < COUNT_OF(stages); i++)
        if (stages[i]->steering[LIDIA].movement != session_movement(ui))
            stage_set_movement(stages[i], session_movement(ui));
}

void session_cycle_movement(Ui *ui, int step)
{
    const int first = ui->display->reports_releases ? MOVEMENT_HOLD : MOVEMENT_GLIDE;
    ui->launch.preferences.movement =
        (Movement)(first +
                   menu_cycle((int)session_movement(ui) - first, step, MOVEMENT_COUNT - first));
    session_settle_movement(ui);
}

const char *session_movement_advice(const Ui *ui)
{
    static const char *const advice[MOVEMENT_COUNT] = {
        [MOVEMENT_HOLD] = "Hold: you move while your key is down.",
        [MOVEMENT_GLIDE] = "Glide: tap to go, tap the opposite key to halt.",
        [MOVEMENT_STEP] = "Step: each tap is one tile.",
    };
    return advice[session_movement(ui)];
}

bool session_steer(Ui *ui, Stage *stage, Key key)
{
    ActorId seat;
    Control control;
    if (bindings_match(&ui->bindings, key, &seat, &control))
        stage_key(stage, seat, control, key.stroke);
    else if (key_is(key, KEYCODE_TAB))
        session_cycle_movement(ui, 1);
    else
        return false;
    return true;
}

void session_open_sideshow(Ui *ui, const char *path, const Setup *setup)
{
    if (!atlas_read_built_in(ui->map, path, ui->bestiary, &ui->failure)) {
        scene_fail(ui);
        return;
    }
    game_start(ui->sideshow->game, setup, ui->map);
    ui->sideshow->endless = false;
    stage_room_changed(ui->sideshow);
    session_settle_movement(ui);
}

void session_settle_chat(Ui *ui)
{
    Narrator *narrator = &ui->narrator;
    if (!ui->launch.preferences.chat) {
        chat_free(narrator->chat);
        narrator->chat = NULL;
    } else if (scene_is_top(ui, &play_scene)) {
        if (!narrator->chat)
            narrator->chat = chat_new(&(Endpoint){getenv("OPENAI_BASE_URL"),
                                                  getenv("OPENAI_API_KEY"), ui->launch.chat_model},
                                      &ui->story);
        chat_work(narrator->chat, ui->stage->game, &narrator->log);
    }
}
