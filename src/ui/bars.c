#include "ui/bars.h"

#include "game/rewind.h"
#include "modes/dungeon.h"
#include "ui/controls.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

/* Ending just before `end`. Returns the column where it begins. */
static int draw_shots(const Ui *ui, Canvas *canvas, int end)
{
    const int shots = ui->game_view->game->run.world.shots;
    const int par = ui->game_view->watch.par;
    char text[48];
    text_format(text, sizeof text, par == NO_PAR ? "shots %d" : "shots %d  par %d", shots, par);
    draw_right_aligned(canvas, (Point){end, 0},
                       style_of(par != NO_PAR && shots > par ? INK_QUIET : INK_GOLD, INK_BAR),
                       text);
    return end - text_width(text);
}

/* Likewise. */
static int draw_clock(const Ui *ui, Canvas *canvas, int end)
{
    const ClockText time = clock_tenths(ui->game_view->game->run.world.tick);
    char clock[48];
    text_format(clock, sizeof clock, "%s", time.text);
    if (together_speed(ui) < FULL_SPEED && ui->scenes[0].scene == &play_scene)
        text_format(clock, sizeof clock, "%d%%  %s", together_speed(ui), time.text);
    draw_right_aligned(canvas, (Point){end, 0}, style_of(INK_WHITE, INK_BAR), clock);
    return end - text_width(clock);
}

void bars_draw_top(const Ui *ui, Canvas *canvas, const Layout *layout)
{
    const Run *run = &ui->game_view->game->run;
    const Style quiet = style_of(INK_QUIET, INK_BAR);
    const Mode *mode = game_mode(ui->game_view->game);
    canvas_fill(canvas, layout->top, ' ', quiet);
    int end = layout->panel.x - 1;
    if (game_has_clock(ui->game_view->game))
        end = draw_clock(ui, canvas, end) - 2;
    if (room_has_par(ui->game_view->game) && ui->game_view->watch.par != 0)
        end = draw_shots(ui, canvas, end) - 2;

    int x = 1;
    const CampaignRoom *room = campaign_room(run->map.number);
    if (room && dungeons[room->dungeon].number)
        x = canvas_format(canvas, (Point){x, 0}, style_bold(INK_EMBER, INK_BAR), "%d  ",
                          dungeons[room->dungeon].number);
    char name[MAP_NAME_SIZE];
    text_upper(name, sizeof name, run->map.name);
    draw_truncated(canvas, (Point){x, 0}, end - x, style_bold(INK_TITLE, INK_BAR), name);

    x = canvas_text(canvas, (Point){layout->panel.x + 2, 0}, quiet, mode->title);
    if (run->setup.room_limit)
        canvas_format(canvas, (Point){x, 0}, quiet, " %d/%d", run->rooms_entered,
                      run->setup.room_limit);
    char bonus[32];
    const int points = dungeon_bonus_now(run);
    text_format(bonus, sizeof bonus, "bonus %d", points);
    if (mode_walks(mode) && game_has_clock(ui->game_view->game) && run->status == RUN_PLAYING &&
        points > 0)
        draw_right_aligned(canvas, (Point){canvas->width - 1, 0}, quiet, bonus);
}

static Style player_style(const Ui *ui, KeySet set, Color bg)
{
    return style_of(controls_steered_hero(ui, set)->color, bg);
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

/* Each player's key for it, and what it does, if there is room. */
static int draw_shared_key(const Ui *ui, Canvas *canvas, Point at, Control control,
                           const char *action)
{
    const bool is_lit = control == CONTROL_TURN &&
                        (walk_input_only_turns(&ui->game_view->keyboard.walk[KEYS_LEFT]) ||
                         walk_input_only_turns(&ui->game_view->keyboard.walk[KEYS_RIGHT]));
    const bool is_for_two = controls_people(ui) > 1 && control != CONTROL_HINT;
    char keys[2 * sizeof(KeyLabel)];
    text_format(keys, sizeof keys, "%s%s", key_label(ui->bindings.keys[KEYS_LEFT][control]).text,
                is_for_two ? key_label(ui->bindings.keys[KEYS_RIGHT][control]).text : "");
    if (at.x + text_width(keys) + 1 + text_width(action) > canvas->clip.width)
        return at.x;
    if (is_lit)
        return canvas_format(canvas, at, style_of(INK_BLACK, INK_GOLD), "%s %s", keys, action) + 2;
    return draw_key_hint(canvas, at, style_of(INK_TEXT, INK_BAR), keys, action);
}

/* The most needed first, since the bar is short. */
static void draw_walking_keys(const Ui *ui, Canvas *canvas, Point at)
{
    const World *world = &ui->game_view->game->run.world;
    const bool has_pieces = world->grid.is_puzzle && !world->is_contested;
    if (rewind_is_offered(ui->game_view->game))
        at.x = draw_shared_key(ui, canvas, at, CONTROL_REWIND, "rewind");
    if (has_pieces)
        at.x = draw_shared_key(ui, canvas, at, CONTROL_TURN, "turn");
    else if (at.x + 11 < canvas->clip.width)
        at.x = draw_key_hint(canvas, at, style_of(INK_TEXT, INK_BAR), "Tab",
                             movement_names[controls_movement(ui, KEYS_LEFT)]);
    if (!world->is_contested)
        at.x = draw_shared_key(ui, canvas, at, CONTROL_HINT, "hint");
    if (!has_pieces)
        draw_shared_key(ui, canvas, at, CONTROL_TURN, "turn");
}

void bars_draw_keys(const Ui *ui, Canvas *canvas, const Layout *layout)
{
    const Style key = style_of(INK_TEXT, INK_BAR);
    const ModeHelp *help = mode_ui_help(ui->game_view->game);
    const bool is_crowded = controls_people(ui) > 1 && help->actions[CONTROL_SPIN];
    const bool walks = mode_walks(game_mode(ui->game_view->game));
    canvas_fill(canvas, layout->bottom, ' ', key);
    canvas_clip(canvas, (Rect){0, layout->bottom.y, layout->panel.x + 1, 1});
    Point at = {1, layout->bottom.y};
    for (KeySet set = 0; set < KEY_SETS && (int)set < controls_people(ui); set++)
        at.x = 1 + (is_crowded ? draw_crowded_keys(ui, canvas, at, set)
                               : bars_draw_player_keys(ui, help, canvas, at, set, INK_BAR));
    if (walks)
        draw_walking_keys(ui, canvas, at);
    canvas_clip(canvas, canvas_bounds(canvas));
    at.x = draw_key_hint(canvas, (Point){layout->panel.x + 2, at.y}, key, "P", "pause");
    draw_key_hint(canvas, at, key, "?", "help");
}
