/* Choosing a profile by typing its name. */
#include <string.h>

#include "level/map_reader.h"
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
        "Type a name, new or old, and press Enter. Next time, --profile NAME starts as it. Known:");
    const Path folder = files_data("profiles");
    glob_t found = files_newest(&folder, "*");
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (files_is_profile_name(map_file_name(found.gl_pathv[i])))
            bytes_format(&known, " %s", map_file_name(found.gl_pathv[i]));
    draw_wrapped(canvas, rect_below(inside, 2), ALIGN_LEFT, style_of(INK_QUIET, INK_CARD),
                 known.data);
    globfree(&found);
    bytes_free(&known);
}

static bool take_key(Ui *ui, Key key)
{
    const size_t length = strlen(ui->menus.typed);
    const char letter[2] = {(char)(key.symbol < 0x80 ? key.symbol : 0)};
    if (scene_key_escape(ui, key) || key.stroke == STROKE_RELEASE)
        return true;
    if (key_is(key, KEYCODE_ENTER)) {
        profile_store_settings(&ui->profile);
        flow_open_profile(ui, length ? ui->menus.typed : DEFAULT_PROFILE);
        title_open(ui);
    } else if (key.symbol == KEYCODE_BACKSPACE && length > 0) {
        ui->menus.typed[length - 1] = '\0';
    } else if (files_is_profile_name(letter) && length + 1 < PROFILE_SIZE) {
        memcpy(ui->menus.typed + length, letter, sizeof letter);
    }
    return true;
}

void profile_choose(Ui *ui, Choice choice)
{
    static const Scene profile_scene = {.is_overlay = true, .draw = draw, .key = take_key};
    (void)choice;
    ui->menus.typed[0] = '\0';
    scene_push(ui, &profile_scene);
}
