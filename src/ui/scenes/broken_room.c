/* An exit led to a map that cannot be read. The run waits while its author mends the file. */
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 60, MOST_LINES = 10 };

static void choose_retry(Ui *ui, Choice choice)
{
    (void)choice;
    scene_pop(ui);
    flow_try_room_again(ui);
}

static void choose_give_up(Ui *ui, Choice choice)
{
    (void)choice;
    scene_fail(ui);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, (MenuItem){.label = "Read it again", .choose = choose_retry, .shortcut = 'r'});
    menu_add(menu, (MenuItem){.label = "Quit", .choose = choose_give_up, .shortcut = 'q'});
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Menu menu = scene_menu(ui);
    const int lines = min_int(text_line_count(ui->failure.text, CARD_WIDTH - 6), MOST_LINES);
    const Rect card = rect_centered(canvas_bounds(canvas), CARD_WIDTH, lines + menu.count + 4);
    const Rect inside = rect_below(draw_card(canvas, card, "THE NEXT ROOM WILL NOT OPEN"), 1);
    draw_wrapped(canvas, (Rect){inside.x, inside.y, inside.width, lines}, ALIGN_LEFT,
                 style_of(INK_TEXT, INK_CARD), ui->failure.text);
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(inside, lines + 1));
}

const Scene broken_room_scene = {.is_overlay = true, .draw = draw, .menu = build_menu};
