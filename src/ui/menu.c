#include "ui/menu.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "match/settings.h"
#include "ui/scene.h"
#include "ui/widgets.h"

void menu_add(Menu *menu, MenuItem item)
{
    assert(menu->count < MENU_MAX_ITEMS);
    menu->items[menu->count++] = item;
}

void menu_add_value(Menu *menu, MenuItem item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item.value, sizeof item.value, format, arguments);
    va_end(arguments);
    menu_add(menu, item);
}

static bool is_enter(Key key)
{
    return key.position == KEYCODE_ENTER || key.position == ' ';
}

/* Menus keep to the standard keys, whatever the players have bound. */
static Control control_of(Key key)
{
    const Preferences usual = settings_default();
    const Bindings standard = bindings_of(&usual);
    KeySet set;
    Control control;
    if (is_enter(key))
        return CONTROL_FIRE;
    return bindings_match(&standard, key, &set, &control) && control <= CONTROL_FIRE
               ? control
               : CONTROL_COUNT;
}

void menu_key(const Menu *menu, int *cursor, Ui *ui, Key key)
{
    if (key.stroke == STROKE_RELEASE || key.inert || menu->count == 0)
        return;
    *cursor = min_int(*cursor, menu->count - 1);
    /* First, since on some layouts the letter shown lies where a US keyboard has a movement key. */
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->shortcut && key_is(key, (uint32_t)item->shortcut)) {
            item->choose(ui, (Choice){item->argument, 1});
            return;
        }
    }
    const Control control = control_of(key);
    const bool sideways = control == CONTROL_LEFT || control == CONTROL_RIGHT;
    const MenuItem *item = &menu->items[*cursor];
    if (control == CONTROL_UP || control == CONTROL_DOWN) {
        const int step = control == CONTROL_UP ? -1 : 1;
        /* A key still held from play runs to the end of the list, not round and round it. */
        *cursor = key.stroke == STROKE_REPEAT ? clamp_int(*cursor + step, 0, menu->count - 1)
                                              : menu_cycle(*cursor, step, menu->count);
    } else if (key.stroke == STROKE_REPEAT || (item->is_costly && !is_enter(key))) {
        return;
    } else if (control == CONTROL_FIRE || (sideways && item->value[0])) {
        item->choose(ui, (Choice){item->argument, control == CONTROL_LEFT ? -1 : 1});
    }
}

enum { GLOSS_COLUMN = 13 };

static void draw_item(const MenuItem *item, bool chosen, Canvas *canvas, Rect row)
{
    const Color bg = chosen ? 237 : INK_CARD;
    const Style label = {chosen ? INK_WHITE : 250, bg, chosen};
    const Point end = {row.x + row.width - 1, row.y};
    canvas_fill(canvas, row, ' ', label);
    canvas_put(canvas, rect_corner(row), chosen ? U'▸' : ' ', style_bold(INK_EMBER, bg));
    draw_truncated(canvas, (Point){row.x + 2, row.y}, row.width - 2, label, item->label);
    if (item->gloss)
        canvas_text(canvas, (Point){row.x + GLOSS_COLUMN, row.y},
                    style_of(chosen ? INK_TITLE : INK_QUIET, bg), item->gloss);
    if (item->value[0]) {
        char value[sizeof item->value + 8];
        text_format(value, sizeof value, chosen ? "‹ %s ›" : "%s  ", item->value);
        draw_right_aligned(canvas, end, style_of(INK_TITLE, bg), value);
    } else if (item->is_costly && chosen) {
        char keys[32];
        text_format(keys, sizeof keys, "Enter %s", key_label((uint32_t)item->shortcut).text);
        draw_right_aligned(canvas, end, style_of(INK_TITLE, bg), keys);
    } else if (item->shortcut) {
        draw_right_aligned(canvas, end, style_of(INK_FAINT, bg),
                           key_label((uint32_t)item->shortcut).text);
    }
}

void menu_draw(const Menu *menu, int cursor, Canvas *canvas, Rect area)
{
    cursor = min_int(cursor, menu->count - 1);
    const Style quiet = style_of(INK_QUIET, INK_CARD);
    const int rows =
        menu->count > area.height ? max_int(1, area.height - 1) : max_int(1, menu->count);
    const int first = max_int(cursor, 0) / rows * rows;
    if (menu->heading)
        canvas_text(canvas, (Point){area.x + 2, area.y - 1}, quiet, menu->heading);
    for (int i = first; i < min_int(menu->count, first + rows); i++)
        draw_item(&menu->items[i], i == cursor, canvas, rect_row(area, i - first));
    if (rows < menu->count)
        canvas_format(canvas, (Point){area.x + 2, area.y + rows}, quiet, "page %d of %d",
                      first / rows + 1, (menu->count + rows - 1) / rows);
    if (cursor >= 0 && menu->items[cursor].hint)
        draw_wrapped(canvas, rect_below(area, menu->count + 1), ALIGN_CENTER,
                     style_of(INK_QUIET, INK_CARD), menu->items[cursor].hint);
}
