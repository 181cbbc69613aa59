/* Watching somebody else's game as it is played. */
#include "ui/colors.h"
#include "ui/scenes/scenes.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

static void draw(Ui *ui, Canvas *canvas)
{
    const Rect bar = scene_layout(ui, canvas).bottom;
    const Style key = style_of(INK_TEXT, INK_BAR);
    play_scene.draw(ui, canvas);
    if (ui->game_view->game->run.status >= RUN_WON && scene_is_top(ui, &watch_scene))
        ending_draw(ui, canvas);
    canvas_fill(canvas, bar, ' ', key);
    const int x =
        canvas_format(canvas, (Point){1, bar.y}, style_bold(INK_GOLD, INK_BAR), "watching %s  ",
                      together_session(ui)->roster.seats[HOST_SEAT].name);
    draw_key_hint(canvas, (Point){x, bar.y}, key, "Esc", "leave");
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE) || key_is(key, 'q'))
        (ui->arcade ? lobby_screen_open : title_open)(ui);
    return true;
}

const Scene watch_scene = {
    .draw = draw, .key = take_key, .tick = together_tick, .quiet_ticks = together_quiet_ticks};
