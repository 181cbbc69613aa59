#include "ui/bars.h"

#include "modes/dungeon.h"
#include "ui/controls.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

void bars_draw_top(const Ui *ui, Canvas *canvas, const Layout *layout)
{
    const Run *run = &ui->game_view->game->run;
    const Style quiet = style_of(INK_QUIET, INK_BAR);
    const int clock_end = layout->panel.x - 1;
    canvas_fill(canvas, layout->top, ' ', quiet);

    int x = 1;
    if (campaign_level_of(&run->map) && campaign_level_of(&run->map) <= CAMPAIGN_DUNGEONS)
        x = canvas_format(canvas, (Point){x, 0}, style_bold(INK_EMBER, INK_BAR), "%d  ",
                          campaign_level_of(&run->map));
    char name[MAP_NAME_SIZE];
    text_upper(name, sizeof name, run->map.name);
    draw_truncated(canvas, (Point){x, 0}, clock_end - 8 - x, style_bold(INK_TITLE, INK_BAR), name);
    char clock[48];
    text_format(clock, sizeof clock, "%s", clock_tenths(run->world.tick).text);
    if (ui->profile.preferences.speed < FULL_SPEED && ui->scenes[0].scene == &play_scene)
        text_format(clock, sizeof clock, " %d%%  %s", ui->profile.preferences.speed,
                    clock_tenths(run->world.tick).text);
    draw_right_aligned(canvas, (Point){clock_end, 0}, style_of(INK_WHITE, INK_BAR), clock);

    x = canvas_text(canvas, (Point){layout->panel.x + 2, 0}, quiet,
                    mode_get(run->setup.mode)->title);
    if (run->setup.room_limit)
        canvas_format(canvas, (Point){x, 0}, quiet, " %d/%d", run->rooms_entered,
                      run->setup.room_limit);
    char bonus[32];
    text_format(bonus, sizeof bonus, "bonus %d", dungeon_exit_bonus(run->world.tick));
    if (mode_walks(mode_get(run->setup.mode)))
        draw_right_aligned(canvas, (Point){canvas->width - 1, 0}, quiet, bonus);
}

static Style player_style(const Ui *ui, KeySet set, Color bg)
{
    return style_of(controls_hero(ui, set)->color, bg);
}

int bars_draw_player_keys(const Ui *ui, const ModeHelp *help, Canvas *canvas, Point at, KeySet set,
                          Color bg)
{
    const Style style = player_style(ui, set, bg);
    at.x = draw_key_hint(canvas, at, style, bindings_move_label(&ui->bindings, set).text,
                         help->steering);
    for (Control control = CONTROL_FIRE; control < CONTROL_COUNT; control++)
        if (help->actions[control] &&
            at.x + 2 + text_width(help->actions[control]) <= canvas->clip.x + canvas->clip.width)
            at.x = draw_key_hint(canvas, at, style, key_label(ui->bindings.keys[set][control]).text,
                                 help->actions[control]);
    return at.x;
}

/* Two players' close attacks fit the bar only as a group. */
static int draw_crowded_keys(const Ui *ui, Canvas *canvas, Point at, KeySet set)
{
    const Style style = player_style(ui, set, INK_BAR);
    const uint32_t *keys = ui->bindings.keys[set];
    at.x = canvas_text(canvas, at, style, bindings_move_label(&ui->bindings, set).text) + 2;
    at.x = draw_key_hint(canvas, at, style, key_label(keys[CONTROL_FIRE]).text, "hook");
    for (Control control = CONTROL_PUNCH; control < CONTROL_SPIN; control++)
        at.x = canvas_text(canvas, at, style, key_label(keys[control]).text);
    return draw_key_hint(canvas, at, style, key_label(keys[CONTROL_SPIN]).text, "fight");
}

void bars_draw_keys(const Ui *ui, Canvas *canvas, const Layout *layout)
{
    const Style key = style_of(INK_TEXT, INK_BAR);
    const ModeHelp *help = mode_ui_of(ui->game_view->game)->help;
    const bool is_crowded = ui->launch.setup.players > 1 && help->actions[CONTROL_SPIN];
    const bool walks = mode_walks(game_mode(ui->game_view->game));
    canvas_fill(canvas, layout->bottom, ' ', key);
    canvas_clip(canvas, (Rect){0, layout->bottom.y, layout->panel.x + 1, 1});
    Point at = {1, layout->bottom.y};
    for (KeySet set = 0; set < KEY_SETS && (int)set < ui->launch.setup.players; set++)
        at.x = 1 + (is_crowded ? draw_crowded_keys(ui, canvas, at, set)
                               : bars_draw_player_keys(ui, help, canvas, at, set, INK_BAR));
    if (walks && at.x + 10 < layout->panel.x)
        at.x =
            draw_key_hint(canvas, at, key, "Tab", movement_names[controls_movement(ui, KEYS_LEFT)]);
    if (walks && at.x + 7 < layout->panel.x)
        draw_key_hint(canvas, at, key, key_label(ui->bindings.keys[KEYS_LEFT][CONTROL_HINT]).text,
                      "hint");
    canvas_clip(canvas, canvas_bounds(canvas));
    at.x = draw_key_hint(canvas, (Point){layout->panel.x + 2, at.y}, key, "P", "pause");
    draw_key_hint(canvas, at, key, "?", "help");
}
