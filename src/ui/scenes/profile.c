/* Choosing a profile by typing its name. */
#include <string.h>
#include <utf8proc.h>

#include "store/profile_names.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

static void draw(Ui *ui, Canvas *canvas)
{
    const Rect inside =
        rect_below(draw_card(canvas, rect_centered(canvas_bounds(canvas), 50, 10), "PROFILE"), 1);
    canvas_format(canvas, rect_corner(inside), style_bold(INK_WHITE, INK_CARD), "Name: %s_",
                  ui->menus.typed);
    Bytes known = {0};
    bytes_append_text(
        &known,
        "Type a name, new or old, and press Enter. The game will start as it next time. Known:");
    profile_names_list(&known);
    draw_wrapped(canvas, rect_below(inside, 2), ALIGN_LEFT, style_of(INK_QUIET, INK_CARD),
                 known.data);
    bytes_free(&known);
}

static void open_typed(Ui *ui)
{
    char name[PROFILE_SIZE];
    if (!profile_name_find(name, *ui->menus.typed ? ui->menus.typed : DEFAULT_PROFILE)) {
        (void)FAIL(&ui->profile.notice, "A name takes " PROFILE_NAME_RULE ".");
        return;
    }
    profile_store_settings(&ui->profile);
    flow_open_profile(ui, name);
    Problem news;
    if (!profile_name_remember(name, &news))
        profile_tell(&ui->profile, &news);
    title_open(ui);
}

static void erase_last(char *text)
{
    const char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = next;
    text[last - text] = '\0';
}

static void append(Ui *ui, uint32_t character)
{
    char longer[PROFILE_SIZE + 4] = "";
    const size_t length = strlen(ui->menus.typed);
    memcpy(longer, ui->menus.typed, length);
    utf8proc_encode_char((int32_t)character, (uint8_t *)longer + length);
    if (files_is_profile_name(longer))
        memcpy(ui->menus.typed, longer, PROFILE_SIZE);
    else
        (void)FAIL(&ui->profile.notice, "A name takes " PROFILE_NAME_RULE ".");
}

static bool take_key(Ui *ui, Key key)
{
    if (scene_key_escape(ui, key) || key.stroke == STROKE_RELEASE)
        return true;
    if (key_is(key, KEYCODE_ENTER))
        open_typed(ui);
    else if (key.symbol == KEYCODE_BACKSPACE)
        erase_last(ui->menus.typed);
    else if (key.symbol >= ' ' && key.symbol < KEYCODE_UP)
        append(ui, key.capital ? (uint32_t)utf8proc_toupper((int32_t)key.symbol) : key.symbol);
    return true;
}

void profile_choose(Ui *ui, Choice choice)
{
    static const Scene profile_scene = {.is_overlay = true, .draw = draw, .key = take_key};
    (void)choice;
    ui->menus.typed[0] = '\0';
    scene_push(ui, &profile_scene);
}
