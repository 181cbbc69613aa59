/* The keys, the hook, and a legend drawn with the real glyphs. */
#include "ui/bars.h"
#include "ui/controls.h"
#include "ui/scenes/scenes.h"
#include "ui/view/legend.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 64, CARD_HEIGHT = 20, CAMPAIGN_LEGEND_ROWS = 10 };

static bool is_in_game(const Ui *ui)
{
    return ui->scenes[0].scene == &play_scene;
}

/* There are then no hints, and no puzzles to explain. */
static bool is_among_rivals(const Ui *ui)
{
    return is_in_game(ui) && ui->game_view->game->run.world.is_contested;
}

static int draw_keys(const Ui *ui, const Mode *mode, const ModeHelp *help, Canvas *canvas,
                     Rect area)
{
    const Style text = style_of(INK_TEXT, INK_CARD);
    Point at = rect_corner(area);
    const int sets = is_in_game(ui)
                         ? run_count_players(&ui->game_view->game->run, CONTROLLER_PERSON)
                         : mode->max_players;
    for (KeySet set = 0; set < KEY_SETS && (int)set < sets; set++, at.y++) {
        const int x = canvas_format(canvas, at, text, "%s  ", controls_steered_hero(ui, set)->name);
        bars_draw_player_keys(ui, help, canvas, (Point){x, at.y}, set, INK_CARD);
    }
    /* The bottom bar has no room for it. */
    if (help->actions[CONTROL_SPIN] || is_among_rivals(ui))
        canvas_format(canvas, (Point){at.x, at.y++}, text,
                      "%s or %s, and then a direction, turns without a step.",
                      key_label(ui->bindings.keys[KEYS_LEFT][CONTROL_TURN]).text,
                      key_label(ui->bindings.keys[KEYS_RIGHT][CONTROL_TURN]).text);
    at.x = draw_key_hint(canvas, at, text, "P", "pause");
    if (mode_walks(mode))
        at.x = draw_key_hint(canvas, at, text, "Tab", "movement");
    if (mode_walks(mode) && !is_among_rivals(ui)) {
        char keys[32];
        text_format(keys, sizeof keys, sets > 1 ? "%s or %s" : "%s",
                    key_label(ui->bindings.keys[KEYS_LEFT][CONTROL_HINT]).text,
                    key_label(ui->bindings.keys[KEYS_RIGHT][CONTROL_HINT]).text);
        at.x = draw_key_hint(canvas, at, text, keys, "hint");
    }
    at.x = draw_key_hint(canvas, at, text, "M", "music");
    draw_key_hint(canvas, at, text, "N", "effects");
    canvas_text(canvas, (Point){area.x, at.y + 1}, style_of(INK_QUIET, INK_CARD),
                help->advice ? help->advice : controls_movement_advice(ui));
    return at.y + 2 - area.y;
}

static ModeId mode_shown(const Ui *ui)
{
    return is_in_game(ui) ? ui->launch.setup.mode : MODE_SOLO;
}

static bool has_two_pages(const Ui *ui)
{
    return mode_walks(mode_get(mode_shown(ui))) && !is_among_rivals(ui);
}

/* It opens on the page that suits the room. The card has no menu, so its cursor counts the turns of
 * the page. */
static bool shows_pieces(Ui *ui)
{
    const bool has_pieces = is_in_game(ui) && ui->game_view->game->run.world.grid.is_puzzle;
    return has_two_pages(ui) && has_pieces != scene_top(ui)->cursor;
}

static void draw(Ui *ui, Canvas *canvas)
{
    const ModeId mode = mode_shown(ui);
    const ModeHelp *basics =
        is_in_game(ui) ? mode_ui_help(ui->game_view->game) : mode_ui_get(mode)->help;
    const ModeHelp *help = shows_pieces(ui) ? &pieces_help : basics;
    Rect area =
        draw_card(canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, CARD_HEIGHT), "HELP");
    area = rect_below(area, draw_keys(ui, mode_get(mode), help, canvas, area));
    const int rows =
        draw_wrapped(canvas, area, ALIGN_LEFT, style_of(INK_TEXT, INK_CARD), help->rules);
    /* The campaign has many things, so in a room of it only that room's are listed. */
    LegendEntry in_room[LEGEND_MOST + 1] = {{0}};
    const bool lists_room = is_in_game(ui) && help->legend == campaign_legend;
    const int count =
        lists_room
            ? legend_of_room(ui->game_view->game,
                             (const LegendEntry *[]){in_room + LEGEND_MOST, help->legend}, in_room)
            : 0;
    const int spare = area.height - rows - (lists_room ? (count + 1) / 2 : CAMPAIGN_LEGEND_ROWS);
    /* Where there is space, they are as large as they are in the room. */
    const bool is_large = is_in_game(ui) && scene_layout(ui, canvas).size == SIZE_LARGE &&
                          (shows_pieces(ui) || (lists_room && spare > (count + 1) / 2));
    const Legend legend = {ui->bestiary,
                           &ui->sprites,
                           scene_render_options(ui),
                           THEME_KEEP,
                           is_large ? SIZE_LARGE : SIZE_SMALL,
                           style_of(INK_TEXT, INK_CARD),
                           help->paint_over};
    const bool is_full = help->legend == campaign_legend && spare <= 0;
    legend_draw(&legend, canvas, rect_below(area, rows + !is_full),
                lists_room ? in_room : help->legend);
    const char *other_page = shows_pieces(ui) ? " Tab: the basics; any key closes "
                                              : " Tab: the pieces; any key closes ";
    draw_centered(canvas, rect_row(area, area.height), style_of(INK_QUIET, INK_CARD),
                  has_two_pages(ui) ? other_page : " any key closes ");
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_TAB) && has_two_pages(ui))
        scene_top(ui)->cursor = !scene_top(ui)->cursor;
    else if (key.stroke == STROKE_PRESS || key.stroke == STROKE_UNSURE)
        scene_pop(ui);
    return true;
}

const Scene help_scene = {.is_overlay = true, .draw = draw, .key = take_key};

void help_choose(Ui *ui, Choice choice)
{
    (void)choice;
    scene_push(ui, &help_scene);
}
