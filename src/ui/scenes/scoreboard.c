#include "ui/scenes/scoreboard.h"

#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/panel.h"
#include "ui/widgets.h"

enum { FIGURES_WIDTH = 49 };

void scoreboard_tick(Ui *ui)
{
    if (scene_age(ui) <= SETTLE_TICKS)
        game_view_pass_time(ui->game_view, scene_render_options(ui));
}

Tick scoreboard_quiet_ticks(const Ui *ui)
{
    return scene_age(ui) < SETTLE_TICKS ? 0 : TICK_NEVER;
}

static int party_size(const Run *run)
{
    int count = 0;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        count += run_takes_part(run, id);
    return count;
}

int scoreboard_head_rows(const Ui *ui)
{
    const Game *game = ui->game_view->game;
    return mode_ui_of(game)->draw_figures ? mode_ui_of(game)->draw_figures(ui, NULL, (Rect){0})
                                          : party_size(&game->run);
}

static void draw_party(const Ui *ui, Canvas *canvas, Rect area)
{
    const Game *game = ui->game_view->game;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!run_takes_part(&game->run, id))
            continue;
        panel_draw_member(canvas, area, INK_CARD, game, id, ui->display->unicode);
        char gain[16];
        text_format(gain, sizeof gain, "%+d",
                    game->run.world.actors[id].score - game->run.on_entry[id].score);
        if (game->run.status == RUN_ROOM_OVER)
            draw_right_aligned(canvas, (Point){area.x + area.width - 8, area.y},
                               style_of(INK_GOLD, INK_CARD), gain);
        area = rect_below(area, 1);
    }
}

int scoreboard_width(const Game *game)
{
    return mode_ui_of(game)->draw_figures ? FIGURES_WIDTH : CARD_WIDTH;
}

Rect scoreboard_draw(Ui *ui, Canvas *canvas, const char *title, int rows, int width)
{
    const Game *game = ui->game_view->game;
    const Menu menu = scene_menu(ui);
    const int gap = rows > 0;
    const int height = scoreboard_head_rows(ui) + gap + rows + menu.count + 4;
    if (mode_ui_of(game)->fades_out && scene_render_options(ui).painted &&
        scene_render_options(ui).lively)
        draw_fade(canvas, scene_layout(ui, canvas).map,
                  max_int(55, 85 - (scene_age(ui) - APPEAR_TICKS) / BEAT_TICKS * 15));
    const Rect card = rect_centered(
        width == STORY_WIDTH ? canvas_bounds(canvas) : scene_layout(ui, canvas).map, width, height);
    Rect area = rect_below(draw_card(canvas, card, title), 1);
    if (mode_ui_of(game)->draw_figures)
        mode_ui_of(game)->draw_figures(ui, canvas, area);
    else
        draw_party(ui, canvas, area);
    area = rect_below(area, scoreboard_head_rows(ui));
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(area, gap + rows + 1));
    return (Rect){area.x, area.y + 1, area.width, rows};
}
