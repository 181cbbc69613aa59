/* The opening and the ending, a page at a time over the room. Esc skips the rest. */
#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 46 };

static const char *page_of(const Ui *ui, int page)
{
    const Game *game = ui->game_view->game;
    return story_page(&ui->story, game->run.status == RUN_WON ? "ending" : "opening",
                      mode_names[game->run.setup.mode], page);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Rect map = scene_layout(ui, canvas).map;
    const int width = min_int(CARD_WIDTH, map.width);
    const char *page = page_of(ui, scene_top(ui)->cursor);
    const Rect inside =
        draw_card(canvas, rect_centered(map, width, text_line_count(page, width - 6) + 4), NULL);
    draw_wrapped(canvas, rect_below(inside, 1), ALIGN_LEFT, style_of(INK_TITLE, INK_CARD), page);
    draw_centered(canvas, rect_row(inside, inside.height), style_of(INK_QUIET, INK_CARD),
                  " Enter goes on, Esc skips ");
}

static bool take_key(Ui *ui, Key key)
{
    const bool onward = key_is(key, KEYCODE_ENTER) || key_is(key, ' ');
    if (key_is(key, KEYCODE_ESCAPE) || (onward && !page_of(ui, ++scene_top(ui)->cursor)))
        scene_pop(ui);
    return true;
}

static const Scene story_scene = {.is_overlay = true, .draw = draw, .key = take_key};

void story_open(Ui *ui)
{
    const bool is_ending = ui->game_view->game->run.status == RUN_WON;
    if (page_of(ui, 0) && !ui->launch.setup.autoplay)
        (is_ending ? scene_push_unasked : scene_push)(ui, &story_scene);
}
