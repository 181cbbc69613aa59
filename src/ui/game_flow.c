#include "ui/game_flow.h"

#include "net/seating.h"
#include "term/clock.h"
#include "ui/controls.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"
#include "ui/together/together.h"

static TileSize tile_size(const Ui *ui)
{
    return scene_layout(ui, &(Canvas){.width = ui->display->width, .height = ui->display->height})
        .size;
}

/* Once, since a newcomer could take the same things for others. */
static void tell_of_closer_view(Ui *ui)
{
    const Game *game = ui->game_view->game;
    const TileSize size = tile_size(ui);
    if (game->run.rooms_entered == 2 && game->run.map.number && ui->last_size &&
        size > ui->last_size)
        notes_announce(&ui->narrator.log, game, "Closer",
                       "A small room is drawn larger. ? shows what is what.");
    ui->last_size = size;
}

static void open_room(Ui *ui)
{
    const Session *session = together_is_shared(ui) ? together_session(ui) : NULL;
    game_view_show(ui->game_view, session ? session->rollback->guess : ui->match->game);
    if (session && session->seat != NO_ACTOR)
        game_view_own(ui->game_view, session->seat);
    controls_settle_movement(ui);
    narrator_listen(&ui->narrator, ui->match->game);
    tell_of_closer_view(ui);
    ui->unread.count = 0;
    scene_switch(ui, together_is_watching(ui) ? &watch_scene : &play_scene);
    if (together_is_watching(ui))
        return;
    if (game_mode(ui->game_view->game)->is_race && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, &countdown_scene);
    if (mode_ui_of(ui->game_view->game)->entrance && ui->game_view->game->run.world.tick == 0)
        scene_push(ui, mode_ui_of(ui->game_view->game)->entrance);
}

static void show_choice(Ui *ui)
{
    narrator_listen(&ui->narrator, ui->match->game);
    if (scene_top(ui)->scene->is_offer)
        scene_pop(ui);
}

void flow_show(Ui *ui, MatchChange change, bool with_opening)
{
    const Run *run = &ui->match->game->run;
    if (change == CHANGE_GAME)
        narrator_start(&ui->narrator, ui->lines, !talk_is_shown(ui),
                       run->setup.seed + (uint64_t)run->ticks);
    if (change >= CHANGE_RESTART)
        open_room(ui);
    else
        light_survey(&ui->game_view->light, &run->world.grid);
    if (change >= CHANGE_ROOM && run->world.tick == 0)
        talk_on_arrival(ui, change == CHANGE_GAME && with_opening);
    if (change == CHANGE_CHOICE)
        show_choice(ui);
}

/* In a shared game the session calls `flow_show`, for the host as for the guests. */
static void show_change(Ui *ui, MatchChange change, bool with_opening)
{
    if (!ui->match->is_shared)
        flow_show(ui, change, with_opening);
    else if (change == CHANGE_GAME)
        seating_share(ui->together.host);
    else
        host_announce(ui->together.host);
}

void flow_set_mode(Ui *ui, ModeId mode)
{
    Setup *setup = &ui->launch.setup;
    const Skill rival_skill = setup->rival_skill;
    *setup = mode_setup(mode, setup->seed);
    setup->rival_skill = rival_skill;
    ui->launch.origin = (Origin){.level = mode_first_level(mode_get(mode))};
    ui->launch.start = START_AT_GAME;
    Problem news = {0};
    progress_load(&ui->menus.progress, ui->profile.name, &news);
    profile_tell(&ui->profile, &news);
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

void flow_begin(Ui *ui)
{
    show_change(ui, CHANGE_GAME, false);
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
    show_change(ui, CHANGE_GAME, with_opening);
}

static void choose_again(Ui *ui, Choice choice)
{
    if (!together_waits_for_all(ui, choose_again, choice))
        begin_with_new_seed(ui, false);
}

void flow_begin_again(Ui *ui)
{
    choose_again(ui, (Choice){0});
}

void flow_begin_afresh(Ui *ui)
{
    begin_with_new_seed(ui, ui->launch.start != START_AT_PRACTICE);
}

void flow_resume(Ui *ui)
{
    const SaveHeader *header = &ui->match->persistence.save.header;
    const Run *run = &ui->match->game->run;
    /* One keyboard cannot play all who played from their own. */
    for (ActorId seat = KEY_SETS; seat < MAX_PLAYERS && (ui->arcade || !ui->together.host); seat++)
        match_act(ui->match, action_now(ui->match->game, seat, ACTION_HAND_OVER, 0), &(Problem){0});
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

static void change_room(Ui *ui, Choice choice)
{
    const ActionType type = (ActionType)choice.step;
    if (together_waits_for_all(ui, change_room, choice))
        return;
    ui->last_move = choice;
    if (flow_act(ui, type, choice.argument))
        show_change(ui,
                    type == ACTION_RESTART || type == ACTION_RETRY ? CHANGE_RESTART : CHANGE_ROOM,
                    false);
    else
        scene_push(ui, &broken_room_scene);
}

void flow_try_room_again(Ui *ui)
{
    change_room(ui, ui->last_move);
}

void flow_next_room(Ui *ui)
{
    change_room(ui, (Choice){0, ACTION_NEXT_ROOM});
}

void flow_travel(Ui *ui, int room)
{
    change_room(ui, (Choice){room, ACTION_TRAVEL});
}

void flow_restart_room(Ui *ui)
{
    change_room(ui, (Choice){0, ACTION_RESTART});
}

void flow_retry_room(Ui *ui)
{
    change_room(ui, (Choice){0, ACTION_RETRY});
}

void flow_choose(Ui *ui, Choice choice)
{
    if (together_is_shared(ui)) {
        session_choose(together_session(ui), choice.argument);
        return;
    }
    flow_act(ui, ACTION_CHOOSE, choice.argument);
    game_view_animate(ui->game_view, scene_render_options(ui));
    sound_hear(ui);
    show_choice(ui);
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
