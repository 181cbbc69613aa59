/* The options screen, reached from the title and from pause. */
#include <stddef.h>

#include "ui/controls.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"

/* That of the game in progress, which may have been continued from before the setting changed. */
static Difficulty difficulty_shown(const Ui *ui)
{
    return ui->scenes[0].scene == &play_scene ? ui->game_view->game->run.setup.difficulty
                                              : ui->profile.preferences.difficulty;
}

static void choose_difficulty(Ui *ui, Choice choice)
{
    ui->profile.preferences.difficulty =
        (Difficulty)menu_cycle((int)difficulty_shown(ui), choice.step, DIFFICULTY_COUNT);
    if (ui->scenes[0].scene == &play_scene)
        flow_act(ui, ACTION_SET_DIFFICULTY, (int)ui->profile.preferences.difficulty);
}

static void choose_speed(Ui *ui, Choice choice)
{
    enum { STEP = 10, CHOICES = (FULL_SPEED - SLOWEST_SPEED) / STEP + 1 };
    int32_t *speed = &ui->profile.preferences.speed;
    *speed =
        SLOWEST_SPEED + STEP * menu_cycle((*speed - SLOWEST_SPEED) / STEP, choice.step, CHOICES);
}

static void choose_movement(Ui *ui, Choice choice)
{
    Movement *movement = &ui->profile.preferences.movement[choice.argument];
    *movement = (Movement)menu_cycle((int)*movement, choice.step, MOVEMENT_COUNT);
    controls_settle_movement(ui);
}

static void choose_glyphs(Ui *ui, Choice choice)
{
    GlyphChoice *glyphs = &ui->profile.preferences.glyphs;
    *glyphs = (GlyphChoice)menu_cycle((int)*glyphs, choice.step, GLYPHS_COUNT);
}

/* The argument is the place of a flag in Preferences. */
static void choose_switch(Ui *ui, Choice choice)
{
    bool *flag = (bool *)((char *)&ui->profile.preferences + choice.argument);
    *flag = !*flag;
}

static void choose_sound(Ui *ui, Choice choice)
{
    if (!sound_is_barred(ui))
        choose_switch(ui, choice);
}

static void add_switch(const Ui *ui, Menu *menu, MenuItem item)
{
    if (item.choose == choose_sound && sound_is_barred(ui))
        item.hint = SOUND_BARRED;
    const bool *flag = (const bool *)((const char *)&ui->profile.preferences + item.argument);
    menu_add_value(menu, item, "%s", *flag ? "on" : "off");
}

static void build_menu(const Ui *ui, Menu *menu)
{
    static const MenuItem switches[] = {
        {.label = "Colour-blind palette",
         .choose = choose_switch,
         .argument = offsetof(Preferences, color_blind),
         .hint = "Amber and blue in place of red and green."},
        {.label = "Reduced motion",
         .choose = choose_switch,
         .argument = offsetof(Preferences, reduced_motion),
         .hint = "No flashes and no shimmer."},
        {.label = "Ghost",
         .choose = choose_switch,
         .argument = offsetof(Preferences, ghost),
         .hint = "Your best run of a room races beside you."},
        {.label = "Music",
         .choose = choose_sound,
         .argument = offsetof(Preferences, music),
         .hint = "M switches it in play."},
        {.label = "Effects",
         .choose = choose_sound,
         .argument = offsetof(Preferences, effects),
         .hint = "N switches them in play."},
        {.label = "Terminal bell",
         .choose = choose_switch,
         .argument = offsetof(Preferences, bell),
         .hint = "Rings for a lost life and an exit. It works over ssh."},
        {.label = "Language model",
         .choose = choose_switch,
         .argument = offsetof(Preferences, chat),
         .hint = "Lines written by the server that OPENAI_BASE_URL names."},
    };
    const Preferences *preferences = &ui->profile.preferences;
    /* These two are the host's. */
    const bool is_guest = ui->match->is_copy;
    if (!is_guest)
        menu_add_value(menu,
                       (MenuItem){.label = "Difficulty",
                                  .choose = choose_difficulty,
                                  .hint = "How fast enemies react, and how far they see."},
                       "%s", difficulty_names[difficulty_shown(ui)]);
    /* A menu only points to its labels. */
    static char labels[KEY_SETS][KIND_NAME_SIZE + 16];
    for (KeySet set = 0; set < KEY_SETS; set++) {
        text_format(labels[set], sizeof labels[set], "%s moves by", controls_hero(ui, set)->name);
        menu_add_value(menu,
                       (MenuItem){.label = labels[set],
                                  .choose = choose_movement,
                                  .argument = (int)set,
                                  .hint = "Hold needs a terminal that reports releases."},
                       "%s", movement_names[preferences->movement[set]]);
    }
    menu_add(menu, (MenuItem){.label = "Keys", .choose = keys_choose, .shortcut = 'k'});
    menu_add_value(menu,
                   (MenuItem){.label = "Glyphs",
                              .choose = choose_glyphs,
                              .hint = "Try ascii if the picture has gaps or boxes in it."},
                   "%s", glyph_names[preferences->glyphs]);
    for (int i = 0; i < COUNT_OF(switches); i++)
        if (!ui->arcade || switches[i].argument != offsetof(Preferences, chat))
            add_switch(ui, menu, switches[i]);
    if (!is_guest)
        menu_add_value(menu,
                       (MenuItem){.label = "Game speed",
                                  .choose = choose_speed,
                                  .hint = "More time to think. A score made below 100% says so."},
                       "%d%%", preferences->speed);
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas), 44, "OPTIONS");
}

static const Scene options_scene = {
    .is_overlay = true, .draw = draw, .key = scene_key_escape, .menu = build_menu};

void options_choose(Ui *ui, Choice choice)
{
    (void)choice;
    scene_push(ui, &options_scene);
}
