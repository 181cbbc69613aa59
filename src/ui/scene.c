#include "ui/scene.h"

#include <assert.h>

#include "ui/widgets.h"

void scene_push(Ui *ui, const Scene *scene)
{
    assert(ui->depth < MAX_SCENES);
    ui->scenes[ui->depth++] = (OpenScene){.scene = scene};
}

void scene_pop(Ui *ui)
{
    assert(ui->depth > 1);
    ui->depth--;
}

void scene_switch(Ui *ui, const Scene *scene)
{
    ui->depth = 0;
    scene_push(ui, scene);
}

Menu scene_menu(const Ui *ui)
{
    const Scene *scene = ui->scenes[ui->depth - 1].scene;
    Menu menu = {.count = 0};
    if (scene->menu)
        scene->menu(ui, &menu);
    return menu;
}

void scene_draw_menu_card(Ui *ui, Canvas *canvas, Rect area, int width, const char *title)
{
    const Menu menu = scene_menu(ui);
    int hint_rows = 0;
    for (int i = 0; i < menu.count; i++)
        if (menu.items[i].hint)
            hint_rows = max_int(hint_rows, text_line_count(menu.items[i].hint, width - 6));
    /* In a small window the hint gives way, and then whatever is above the card. */
    hint_rows = clamp_int(area.height - menu.count - 4, 0, hint_rows);
    Rect card = rect_centered(area, width, min_int(menu.count + 4 + hint_rows, canvas->height));
    card.y = max_int(0, min_int(card.y, canvas->height - card.height));
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(draw_card(canvas, card, title), 1));
}

bool scene_key_escape(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE))
        scene_pop(ui);
    return key.symbol == KEYCODE_ESCAPE;
}

bool scene_key_too_early(Ui *ui, Key key)
{
    KeySet set;
    Control control;
    const bool from_play = bindings_match(&ui->bindings, key, &set, &control);
    return scene_age(ui) < (from_play ? LISTEN_TICKS : APPEAR_TICKS) ||
           (from_play && key.stroke == STROKE_REPEAT);
}

void scene_choose_back(Ui *ui, Choice choice)
{
    (void)choice;
    scene_pop(ui);
}

void scene_choose_quit(Ui *ui, Choice choice)
{
    (void)choice;
    ui->done = true;
}

void scene_fail(Ui *ui)
{
    ui->done = ui->failed = true;
}
