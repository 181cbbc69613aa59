/* Watching a recorded game. */
#include <stdio.h>

#include "content/json.h"
#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { FASTEST = 8 };

static const cJSON *rooms_of(const Replay *replay)
{
    return json_member(replay->file, "rooms");
}

static bool go_to_room(Ui *ui, int room, Problem *problem)
{
    Replay *replay = &ui->replay;
    Game *game = ui->game_view->game;
    replay->room = clamp_int(room, 0, cJSON_GetArraySize(rooms_of(replay)) - 1);
    if (!playback_begin(&replay->playback, game, cJSON_GetArrayItem(rooms_of(replay), replay->room),
                        problem))
        return false;
    game->run.status = RUN_PLAYING;
    game_view_room_changed(ui->game_view);
    ui->game_view->revealing = ui->game_view->shows_ghost = false;
    narrator_start(&ui->narrator, ui->lines, &ui->story, game->run.setup.seed);
    return true;
}

bool replay_load(Ui *ui, const char *path, Problem *problem)
{
    Path file;
    snprintf(file.text, sizeof file.text, "%s", path);
    CheckedFile opened = checked_peek(&file);
    cJSON_Delete(ui->replay.file);
    ui->replay = (Replay){.file = opened.data, .speed = 1};
    const bool is_replay = opened.data && (cJSON_GetArraySize(rooms_of(&ui->replay)) > 0 ||
                                           FAIL(&opened.news, "it is not a replay"));
    return (is_replay && go_to_room(ui, 0, &opened.news)) ||
           FAIL(problem, "%s: %s", path, opened.news.text);
}

static bool has_ended(const Ui *ui)
{
    return ui->game_view->game->run.world.tick >= ui->replay.playback.end;
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Replay *replay = &ui->replay;
    const Rect bar = layout_of(canvas).bottom;
    const Style key = style_of(INK_TEXT, INK_BAR);
    play_scene.draw(ui, canvas);
    canvas_fill(canvas, bar, ' ', key);
    const char *state = replay->paused ? "paused" : "replay";
    Point at = {1, bar.y};
    at.x = canvas_format(canvas, at, style_bold(INK_GOLD, INK_BAR), "%s %d/%d x%d  ",
                         has_ended(ui) ? "ended" : state, replay->room + 1,
                         cJSON_GetArraySize(rooms_of(replay)), replay->speed);
    at.x = draw_key_hint(canvas, at, key, "P", "pause");
    at.x = draw_key_hint(canvas, at, key, "↑↓", "speed");
    at.x = draw_key_hint(canvas, at, key, "←→", "room");
    draw_key_hint(canvas, at, key, "Esc", "leave");
}

/* Back to the list that it was chosen from. */
static void leave(Ui *ui)
{
    title_open(ui);
    if (ui->launch.start != START_AT_REPLAY)
        save_list_choose(ui, (Choice){.argument = LIST_REPLAYS});
}

static bool take_key(Ui *ui, Key key)
{
    Replay *replay = &ui->replay;
    const int skip = (key_is(key, KEYCODE_RIGHT) || key_is(key, 'd')) -
                     (key_is(key, KEYCODE_LEFT) || key_is(key, 'a'));
    if (key_is(key, 'p') || key_is(key, ' '))
        replay->paused = !replay->paused;
    if (key_is(key, KEYCODE_UP) || key_is(key, 'w'))
        replay->speed = min_int(replay->speed * 2, FASTEST);
    if (key_is(key, KEYCODE_DOWN) || key_is(key, 's'))
        replay->speed = max_int(replay->speed / 2, 1);
    if (key_is(key, KEYCODE_ESCAPE) || key_is(key, 'q') ||
        (skip && !go_to_room(ui, replay->room + skip, &ui->notice)))
        leave(ui);
    return true;
}

static void tick(Ui *ui)
{
    Replay *replay = &ui->replay;
    bool sound = true;
    for (int i = 0; i < replay->speed && sound && !replay->paused && !has_ended(ui); i++) {
        sound = playback_tick(&replay->playback, ui->game_view->game, &ui->notice);
        game_view_animate(ui->game_view, scene_render_options(ui));
        narrator_listen(&ui->narrator, ui->game_view->game);
    }
    if (sound && has_ended(ui) && replay->room + 1 < cJSON_GetArraySize(rooms_of(replay)))
        sound = go_to_room(ui, replay->room + 1, &ui->notice);
    if (!sound)
        leave(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    const bool is_last = ui->replay.room + 1 == cJSON_GetArraySize(rooms_of(&ui->replay));
    return ui->replay.paused || (is_last && has_ended(ui)) ? TICK_NEVER : 0;
}

void replay_open(Ui *ui)
{
    static const Scene replay_scene = {
        .draw = draw, .key = take_key, .tick = tick, .quiet_ticks = quiet_ticks};
    scene_switch(ui, &replay_scene);
}
