/* Rebinding both players' keys. */
#include <string.h>

#include "match/settings.h"
#include "ui/controls.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

static const char *const labels[CONTROL_COUNT] = {"Right",
                                                  "Down",
                                                  "Left",
                                                  "Up",
                                                  "Hook",
                                                  "Hint",
                                                  "Punch, drift, or \"wait\"",
                                                  "Kick, hook up, or \"come\"",
                                                  "Spin, or \"hook that\"",
                                                  "Turn",
                                                  "Rewind"};

/* From the list beneath, whose first row is the hero. */
static Control control_asked(const Ui *ui)
{
    return (Control)(ui->scenes[ui->depth - 2].cursor - 1);
}

/* Why the last key was not taken. The card has no menu, so its cursor holds this. */
typedef enum { REFUSED_NOTHING, REFUSED_MODIFIER, REFUSED_UNNAMED, REFUSED_RESERVED } Refusal;

static void draw_asking(Ui *ui, Canvas *canvas)
{
    static const char *const reasons[] = {
        /* Most terminals send nothing for these, so it is said beforehand. */
        [REFUSED_NOTHING] = "(not Shift, Ctrl or Alt)",
        [REFUSED_MODIFIER] = "Shift, Ctrl, Alt and the locks cannot be bound, alone or with a key.",
        [REFUSED_UNNAMED] = "Few terminals report that key, so it cannot be bound.",
        [REFUSED_RESERVED] = "The game needs P, M, N, ?, Tab and Enter for itself. Choose another.",
    };
    const Refusal refused = (Refusal)scene_top(ui)->cursor;
    const Rect inside =
        draw_card(canvas, rect_centered(canvas_bounds(canvas), 44, 7), labels[control_asked(ui)]);
    draw_centered(canvas, rect_row(inside, 1), style_of(INK_TEXT, INK_CARD),
                  "Press the new key, or Esc");
    draw_wrapped(canvas, rect_below(inside, 2), ALIGN_CENTER,
                 style_of(refused ? INK_GOLD : INK_QUIET, INK_CARD), reasons[refused]);
}

/* Its place, unless that is one of the game's own on a US keyboard: Dvorak has L there. */
static uint32_t code_to_bind(Key key)
{
    const bool place_is_reserved =
        key_is_reserved((Key){.symbol = key.position, .position = key.position});
    return place_is_reserved ? key.symbol : key.position;
}

static Refusal refusal(Key key)
{
    if (key.symbol == KEYCODE_MODIFIER)
        return REFUSED_MODIFIER;
    if (key.symbol == KEYCODE_UNNAMED)
        return REFUSED_UNNAMED;
    char name[KEY_NAME_SIZE];
    key_name(name, code_to_bind(key));
    return key_is_reserved(key) || !key_code(name) ? REFUSED_RESERVED : REFUSED_NOTHING;
}

static bool take_new_key(Ui *ui, Key key)
{
    if (scene_key_escape(ui, key) || !(key_is(key, key.symbol) || key.symbol == KEYCODE_MODIFIER))
        return true;
    if (refusal(key)) {
        scene_top(ui)->cursor = (int)refusal(key);
        return true;
    }
    char(*keys)[CONTROL_COUNT][KEY_NAME_SIZE] = ui->profile.preferences.keys;
    char *wanted = keys[ui->menus.rebinding][control_asked(ui)];
    char name[KEY_NAME_SIZE];
    key_name(name, code_to_bind(key));
    KeySet set;
    Control control;
    if (bindings_find(&ui->bindings, key_code(name), &set, &control) &&
        keys[set][control] != wanted) {
        (void)FAIL(&ui->profile.notice, "%s was %s's \"%s\", which now has %s instead.",
                   key_label(key_code(name)).text, controls_hero(ui, set)->name, labels[control],
                   key_label(key_code(wanted)).text);
        memcpy(keys[set][control], wanted, KEY_NAME_SIZE);
    }
    memcpy(wanted, name, KEY_NAME_SIZE);
    ui->bindings = bindings_of(&ui->profile.preferences);
    scene_pop(ui);
    return true;
}

static void choose_key(Ui *ui, Choice choice)
{
    static const Scene asking_scene = {
        .is_overlay = true, .draw = draw_asking, .key = take_new_key};
    (void)choice;
    scene_push(ui, &asking_scene);
}

static void choose_standard(Ui *ui, Choice choice)
{
    (void)choice;
    const Preferences standard = settings_default();
    memcpy(ui->profile.preferences.keys, standard.keys, sizeof standard.keys);
    ui->bindings = bindings_of(&standard);
}

static void choose_hero(Ui *ui, Choice choice)
{
    ui->menus.rebinding = (KeySet)menu_cycle((int)ui->menus.rebinding, choice.step, KEY_SETS);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    menu_add_value(menu, (MenuItem){.label = "Whose keys", .choose = choose_hero}, "%s",
                   controls_hero(ui, ui->menus.rebinding)->name);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        menu_add_value(menu, (MenuItem){.label = labels[control], .choose = choose_key}, "%s",
                       ui->profile.preferences.keys[ui->menus.rebinding][control]);
    menu_add(menu, (MenuItem){.label = "Use the standard keys", .choose = choose_standard});
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas), 44, "KEYS");
}

void keys_choose(Ui *ui, Choice choice)
{
    static const Scene keys_scene = {
        .is_overlay = true, .draw = draw, .key = scene_key_escape, .menu = build_menu};
    (void)choice;
    scene_push(ui, &keys_scene);
}
