/* The keys, the hook, and a legend drawn with the real glyphs. */
#include "ui/bars.h"
#include "ui/scenes/scenes.h"
#include "ui/session.h"
#include "ui/view/legend.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 64, CARD_HEIGHT = 20 };

static int draw_keys(const Ui *ui, Canvas *canvas, Rect area)
{
    const Style text = style_of(INK_TEXT, INK_CARD);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        Point at = {area.x + seat * area.width / 2, area.y};
        at.x = canvas_text(canvas, at, text, seat == LIDIA ? "Lidia  " : "Shura  ");
        bars_draw_player_keys(ui, canvas, at, seat, INK_CARD);
    }
    Point at = {area.x, area.y + 1};
    at.x = draw_key_hint(canvas, at, text, "P/Esc", "pause");
    at.x = draw_key_hint(canvas, at, text, "Tab", "movement");
    at.x = draw_key_hint(canvas, at, text, "H or /", "hint, -25");
    draw_key_hint(canvas, at, text, "M N", "sound");
    canvas_text(canvas, (Point){area.x, area.y + 2}, style_of(INK_QUIET, INK_CARD),
                session_movement_advice(ui));
    return 3;
}

static void draw(Ui *ui, Canvas *canvas)
{
    Rect area =
        draw_card(canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, CARD_HEIGHT), "HELP");
    area = rect_below(area, draw_keys(ui, canvas, area) + 1);
    const int rows =
        draw_wrapped(canvas, area, ALIGN_LEFT, style_of(INK_TEXT, INK_CARD),
                     "The hook flies six tiles the way you face. If it bites, it pulls you to the "
                     "tile just before the anchor, even if that is lava. It also fetches items and "
                     "strikes enemies.");
    legend_draw(canvas, rect_below(area, rows + 1), ui->bestiary, &ui->sprites, scene_look(ui));
    draw_centered(canvas, rect_row(area, area.height), style_of(INK_QUIET, INK_CARD),
                  " any key closes ");
}

static bool take_key(Ui *ui, Key key)
{
    if (key.stroke == STROKE_PRESS || key.stroke == STROKE_UNSURE)
        scene_pop(ui);
    return true;
}

const Scene help_scene = {.is_overlay = true, .draw = draw, .key = take_key};

void help_choose(Ui *ui, Choice choice)
{
    (void)choice;
    scene_push(ui, &help_scene);
}
