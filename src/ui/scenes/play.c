/* The room in play. */
#include "ui/bars.h"
#include "ui/controls.h"
#include "ui/keeper.h"
#include "ui/modes/face.h"
#include "ui/panel.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"
#include "ui/widgets.h"

enum { PINNED_ADVICE_TICKS = 20 * TICKS_PER_SECOND };

static void draw(Ui *ui, Canvas *canvas)
{
    const Layout layout = layout_of(canvas);
    const Run *run = &ui->stage->game->run;
    Panel panel = {.game = ui->stage->game,
                   .log = &ui->narrator.log,
                   .look = scene_look(ui),
                   .scroll = scene_is_top(ui, &pause_scene) ? ui->log_scroll : 0};

    /* The advice goes under the room if there is space, and for a while in the panel if not. */
    Rect map = layout.map;
    const Rect advice = rect_inset(map, 2, 0);
    const int advice_rows = text_line_count(run->map.advice, advice.width);
    const int room_rows = run->world.grid.height * stage_scale(ui->stage, map);
    if (advice_rows > 0 && room_rows + advice_rows < map.height) {
        map.height -= advice_rows + 1;
        const int first_row = rect_centered(map, 0, room_rows).y - map.y + room_rows + 1;
        draw_wrapped(canvas, rect_below(advice, first_row), ALIGN_CENTER,
                     style_of(INK_TITLE, INK_BLACK), run->map.advice);
    } else if (advice_rows > 0 && run->world.tick < PINNED_ADVICE_TICKS) {
        panel.pinned = run->map.advice;
    }
    stage_draw(ui->stage, canvas, map, scene_look(ui), &ui->narrator.log);
    panel_draw(&panel, canvas, layout.panel);
    bars_draw_top(ui, canvas, &layout);
    bars_draw_keys(ui, canvas, &layout);
}

static void pause_play(Ui *ui)
{
    stage_let_go(ui->stage);
    ui->log_scroll = 0;
    scene_push(ui, &pause_scene);
}

static bool take_key(Ui *ui, Key key)
{
    if (controls_steer(ui, ui->stage, key) || sound_key(ui, key))
        return true;
    if (key_is(key, 'p') || key_is(key, KEYCODE_ESCAPE) || key_is(key, 'q')) {
        pause_play(ui);
    } else if (key_is(key, '?')) {
        stage_let_go(ui->stage);
        scene_push(ui, &help_scene);
    }
    return true;
}

static const Scene *interruption_due(const Ui *ui)
{
    const Face *face = face_of(ui->stage->game);
    return face->interruption && !ui->launch.setup.autoplay
               ? face->interruption(&ui->stage->game->run)
               : NULL;
}

static void tick(Ui *ui)
{
    keeper_settle(ui);
    const Scene *interruption = interruption_due(ui);
    if (interruption) {
        stage_let_go(ui->stage);
        scene_push(ui, interruption);
        return;
    }

    stage_tick(ui->stage, scene_look(ui));
    keeper_after_tick(ui);
    narrator_listen(&ui->narrator, ui->stage->game);
    sound_hear(ui);
    const RunStatus status = ui->stage->game->run.status;
    if (status != RUN_PLAYING)
        scene_push(ui, status == RUN_ROOM_OVER ? &results_scene : &ending_scene);
    if (status == RUN_WON && !ui->launch.origin.path)
        story_open(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    return interruption_due(ui) ? 0 : stage_quiet_ticks(ui->stage);
}

const Scene play_scene = {
    .draw = draw,
    .key = take_key,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
    .absence = pause_play,
};
