/* The options screen, reached from the title and from pause. */
#include <stddef.h>

#include "ui/scenes/scenes.h"
#include "ui/session.h"

static void choose_difficulty(Ui *ui, Choice choice)
{
    Difficulty *difficulty = &ui->launch.setup.difficulty;
    *difficulty = (Difficulty)menu_cycle((int)*difficulty, choice.step, DIFFICULTY_COUNT);
    game_set_difficulty(ui->stage->game, *difficulty);
}

static void choose_movement(Ui *ui, Choice choice)
{
    session_cycle_movement(ui, choice.step);
}

static void choose_glyphs(Ui *ui, Choice choice)
{
    GlyphChoice *glyphs = &ui->launch.preferences.glyphs;
    *glyphs = (GlyphChoice)menu_cycle((int)*glyphs, choice.step, GLYPHS_COUNT);
}

/* The argument is the place of a flag in Preferences. */
static void choose_switch(Ui *ui, Choice choice)
{
    bool *flag = (bool *)((char *)&ui->launch.preferences + choice.argument);
    *flag = !*flag;
}

static void build_menu(const Ui *ui, Menu *menu)
{
    static const char *const glyph_names[GLYPHS_COUNT] = {"auto", "unicode", "ascii"};
    static const MenuItem switches[] = {
        {"Colour-blind palette", choose_switch, offsetof(Preferences, color_blind), 0,
         "Amber and blue in place of red and green.", ""},
        {"Reduced motion", choose_switch, offsetof(Preferences, reduced_motion), 0,
         "No flashes and no shimmer.", ""},
        {"Music", choose_switch, offsetof(Preferences, music), 0, "M switches it in play.", ""},
        {"Effects", choose_switch, offsetof(Preferences, effects), 0, "N switches them in play.",
         ""},
        {"Terminal bell", choose_switch, offsetof(Preferences, bell), 0,
         "Rings for a lost life and an exit. It works over ssh.", ""},
        {"Language model", choose_switch, offsetof(Preferences, chat), 0,
         "Lines written by the server that OPENAI_BASE_URL names.", ""},
    };
    const Preferences *preferences = &ui->launch.preferences;
    menu_add_value(menu,
                   (MenuItem){.label = "Difficulty",
                              .choose = choose_difficulty,
                              .hint = "How fast enemies react, and how far they see."},
                   "%s", difficulty_names[ui->launch.setup.difficulty]);
    menu_add_value(menu,
                   (MenuItem){.label = "Movement",
                              .choose = choose_movement,
                              .hint = session_movement_advice(ui)},
                   "%s", movement_names[session_movement(ui)]);
    menu_add_value(menu,
                   (MenuItem){.label = "Glyphs",
                              .choose = choose_glyphs,
                              .hint = "Try ascii if the picture has gaps or boxes in it."},
                   "%s", glyph_names[preferences->glyphs]);
    for (int i = 0; i < COUNT_OF(switches); i++)
        menu_add_value(menu, switches[i], "%s",
                       *(const bool *)((const char *)preferences + switches[i].argument) ? "on"
                                                                                         : "off");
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
