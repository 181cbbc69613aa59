#include "ui/scene.h"

#include <assert.h>

#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { GUARD_TICKS = 54, QUIET_TICKS = 48 };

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
    /* In a small window the hint moves to the last row, and whatever is above the card gives way.
     */
    const bool has_room = menu.count + 4 + hint_rows <= area.height;
    hint_rows = has_room ? hint_rows : 0;
    const int margin = menu.count + 4 < area.height || has_room;
    Rect card = rect_centered(area, width,
                              min_int(menu.count + 2 + 2 * margin + hint_rows, canvas->height));
    card.y = max_int(0, min_int(card.y, canvas->height - card.height));
    menu_draw(&menu, scene_top(ui)->cursor, canvas,
              rect_below(draw_card(canvas, card, title), margin));
    const char *hint =
        menu.items[clamp_int(scene_top(ui)->cursor, 0, max_int(menu.count - 1, 0))].hint;
    const bool is_told =
        menu.items[clamp_int(scene_top(ui)->cursor, 0, max_int(menu.count - 1, 0))].gloss;
    if (has_room || !hint || text_width(hint) > canvas->width ||
        (is_told && card.y + card.height >= canvas->height))
        return;
    const Rect last_row = rect_row(canvas_bounds(canvas), canvas->height - 1);
    canvas_fill(canvas, last_row, ' ', style_of(INK_TEXT, INK_BAR));
    draw_centered(canvas, last_row, style_of(INK_TEXT, INK_BAR), hint);
}

bool scene_key_escape(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE))
        scene_pop(ui);
    return key.symbol == KEYCODE_ESCAPE;
}

void scene_push_unasked(Ui *ui, const Scene *scene)
{
    scene_push(ui, scene);
    scene_top(ui)->guarded_until = GUARD_TICKS;
}

bool scene_guard_swallows(Ui *ui, Key key)
{
    OpenScene *top = scene_top(ui);
    KeySet set;
    Control control;
    const bool from_play = bindings_match(&ui->bindings, key, &set, &control);
    /* A key that is still held is no answer, however long ago it went down. */
    const bool is_held = from_play && key.stroke == STROKE_REPEAT && top->guarded_until > 0;
    if (!scene_is_guarded(ui) && !is_held) {
        top->guarded_until = key.stroke == STROKE_RELEASE ? top->guarded_until : 0;
        return false;
    }
    if (from_play && key.stroke != STROKE_RELEASE && !top->scene->is_harmless)
        top->play_ends_at = top->age + QUIET_TICKS;
    top->guarded_until = max_int(top->guarded_until, top->play_ends_at);
    const bool is_seen = top->age >= GUARD_TICKS;
    if (from_play)
        return !is_seen || is_held || control >= CONTROL_FIRE;
    if (key_is(key, 'p') || key_is(key, KEYCODE_ESCAPE))
        return false;
    const bool is_amid_play = top->age < top->play_ends_at;
    /* R plays on, and so may be pressed as soon as the card shows. */
    const bool is_hasty = top->scene->appears_late && !is_seen && !key_is(key, 'r');
    return (top->scene->appears_late && top->age < APPEAR_TICKS) ||
           ((is_amid_play || is_hasty) && !key_is(key, KEYCODE_ENTER));
}

static void build_confirmation_menu(const Ui *ui, Menu *menu)
{
    const Confirmation *asked = &ui->menus.confirmation;
    menu_add(menu, (MenuItem){.label = asked->no,
                              .choose = scene_choose_back,
                              .shortcut = 'n',
                              .hint = asked->consequence});
    menu_add(menu, (MenuItem){.label = asked->yes,
                              .choose = asked->choose,
                              .argument = asked->argument,
                              .shortcut = 'y',
                              .is_costly = true,
                              .hint = asked->consequence});
}

static void draw_confirmation(Ui *ui, Canvas *canvas)
{
    const bool in_game = ui->scenes[0].scene == &play_scene;
    scene_draw_menu_card(ui, canvas, in_game ? scene_layout(ui, canvas).map : canvas_bounds(canvas),
                         40, ui->menus.confirmation.title);
}

void scene_confirm(Ui *ui, Confirmation confirmation)
{
    static const Scene scene = {.is_overlay = true,
                                .draw = draw_confirmation,
                                .key = scene_key_escape,
                                .menu = build_confirmation_menu};
    ui->menus.confirmation = confirmation;
    scene_push(ui, &scene);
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
