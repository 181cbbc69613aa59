/* Watching a recorded game. */
#include <stdio.h>

#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { FASTEST = 8 };

static void show_room(Ui *ui)
{
    const Game *game = ui->replay.viewer.game;
    game_view_show(ui->game_view, game);
    ui->game_view->revealing = false;
    narrator_start(&ui->narrator, ui->lines, true, game->run.setup.seed);
}

static bool go_to_room(Ui *ui, int room, Problem *problem)
{
    if (!replay_viewer_go_to(&ui->replay.viewer, room, problem))
        return false;
    show_room(ui);
    return true;
}

static bool has_ended(const Ui *ui)
{
    return replay_viewer_room_has_ended(&ui->replay.viewer);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Replay *replay = &ui->replay;
    const Rect bar = scene_layout(ui, canvas).bottom;
    const Style key = style_of(INK_TEXT, INK_BAR);
    play_scene.draw(ui, canvas);
    if (replay_viewer_has_ended(&replay->viewer))
        ending_draw(ui, canvas);
    canvas_fill(canvas, bar, ' ', key);
    const char *state = replay->paused ? "paused" : "replay";
    Point at = {1, bar.y};
    at.x = canvas_format(canvas, at, style_bold(INK_GOLD, INK_BAR), "%s %d/%d x%d  ",
                         has_ended(ui) ? "ended" : state, replay->viewer.room + 1,
                         replay->viewer.room_count, replay->speed);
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
        (skip && !go_to_room(ui, replay->viewer.room + skip, &ui->profile.notice)))
        leave(ui);
    return true;
}

static void tick(Ui *ui)
{
    Replay *replay = &ui->replay;
    bool sound = true;
    for (int i = 0; i < replay->speed && sound && !replay->paused && !has_ended(ui); i++) {
        sound = replay_viewer_tick(&replay->viewer, &ui->profile.notice);
        game_view_animate(ui->game_view, scene_render_options(ui));
        narrator_listen(&ui->narrator, ui->game_view->game);
    }
    if (sound && has_ended(ui) && replay->viewer.room + 1 < replay->viewer.room_count)
        sound = go_to_room(ui, replay->viewer.room + 1, &ui->profile.notice);
    if (!sound)
        leave(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    return ui->replay.paused || replay_viewer_has_ended(&ui->replay.viewer) ? TICK_NEVER : 0;
}

void replay_open(Ui *ui)
{
    static const Scene replay_scene = {
        .draw = draw, .key = take_key, .tick = tick, .quiet_ticks = quiet_ticks};
    ui->replay.speed = 1;
    ui->replay.paused = false;
    show_room(ui);
    scene_switch(ui, &replay_scene);
}
