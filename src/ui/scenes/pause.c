/* The pause menu. */
#include "modes/journey/journey.h"
#include "net/seating.h"
#include "ui/controls.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/direct.h"
#include "ui/together/gathering.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"

enum { CARD_WIDTH = 34 };

/* Rivals are given the time to get their hands back on the keys. */
static void choose_resume(Ui *ui, Choice choice)
{
    scene_choose_back(ui, choice);
    if (scene_is_top(ui, &play_scene) && ui->game_view->game->run.world.is_contested)
        scene_push(ui, &countdown_scene);
}

static void choose_restart(Ui *ui, Choice choice)
{
    (void)choice;
    flow_restart_room(ui);
}

static void choose_players(Ui *ui, Choice choice)
{
    flow_set_players(ui, choice.argument);
}

static void choose_give_up(Ui *ui, Choice choice)
{
    flow_act(ui, ACTION_GIVE_UP, 0);
    /* Guests stay for the ending, and for whatever is played next. */
    if (together_is_shared(ui))
        scene_switch(ui, &play_scene);
    else
        title_choose(ui, choice);
}

static void ask_give_up(Ui *ui, Choice choice)
{
    (void)choice;
    scene_confirm(ui,
                  (Confirmation){"GIVE UP THIS GAME?", "No, keep it", "Yes, give up",
                                 "It counts as lost, and its save is removed.", choose_give_up, 0});
}

static void add_company(const Ui *ui, Menu *menu)
{
    const bool alone = ui->launch.setup.players == 1;
    if (game_mode(ui->match->game)->is_drop_in)
        menu_add(menu, (MenuItem){
                           .label = alone ? "Second player joins" : "Second player leaves",
                           .choose = choose_players,
                           .argument = alone ? 2 : 1,
                           .shortcut = '2',
                           .is_costly = true,
                           .hint = alone ? "Shura plays on the same keyboard." : NULL,
                       });
    if (!ui->arcade && !ui->launch.setup.autoplay && seating_places_in(ui->match->game) > 1)
        menu_add(menu, (MenuItem){.label = "Invite a friend",
                                  .choose = direct_choose_invite,
                                  .shortcut = 'i',
                                  .is_costly = true,
                                  .hint = "To this game, from their own terminal."});
}

static void add_ways_out(const Ui *ui, Menu *menu)
{
    const bool is_guest = ui->match->is_copy;
    const char *hint = NULL;
    if (together_is_shared(ui))
        hint = is_guest ? "Your seat is kept, and the host has the save."
                        : "That ends it for your guests too.";
    if (!is_guest)
        menu_add(menu, (MenuItem){.label = "Give up",
                                  .choose = ask_give_up,
                                  .shortcut = 'g',
                                  .is_costly = true});
    if (ui->match->is_shared)
        menu_add(menu, (MenuItem){.label = "Another mode",
                                  .choose = gathering_choose,
                                  .shortcut = 'e',
                                  .is_costly = true,
                                  .hint = "This game is saved, and your guests stay."});
    if (ui->arcade)
        menu_add(menu,
                 (MenuItem){.label = is_guest ? "Leave for the lobby" : "Save and go to lobby",
                            .choose = lobby_screen_choose,
                            .shortcut = 'l',
                            .is_costly = true,
                            .hint = hint});
    menu_add(menu, (MenuItem){.label = is_guest ? "Leave for the title" : "Save and go to title",
                              .choose = title_choose,
                              .shortcut = 't',
                              .is_costly = true,
                              .hint = hint});
    menu_add(menu, (MenuItem){.label = is_guest ? "Leave and quit" : "Save and quit",
                              .choose = scene_choose_quit,
                              .shortcut = 'q',
                              .is_costly = true,
                              .hint = hint});
}

static void build_menu(const Ui *ui, Menu *menu)
{
    const Mode *mode = game_mode(ui->game_view->game);
    const char *restart = mode_ui_of(ui->game_view->game)->restart;
    const bool is_guest = ui->match->is_copy;
    menu_add(menu, (MenuItem){.label = "Resume",
                              .choose = choose_resume,
                              .shortcut = 'p',
                              .hint = "PgUp and PgDn, or [ and ], scroll the log."});
    const bool is_in_room = ui->match->game->run.status == RUN_PLAYING;
    if (!mode->is_final && !is_guest && is_in_room)
        menu_add(menu, (MenuItem){.label = restart ? restart : "Restart room",
                                  .choose = choose_restart,
                                  .shortcut = 'r',
                                  .is_costly = true,
                                  .hint = "With the lives and score you came in with."});
    if (journey_of(&ui->game_view->game->run) && is_in_room)
        menu_add(menu, (MenuItem){.label = "Map",
                                  .choose = travel_choose,
                                  .shortcut = 'm',
                                  .hint = "Go back to the camp, or to any room you have been in."});
    if (mode_ui_of(ui->game_view->game)->pause_menu)
        mode_ui_of(ui->game_view->game)->pause_menu(ui, menu);
    if (!together_is_shared(ui))
        add_company(ui, menu);
    menu_add(menu, (MenuItem){.label = "Options", .choose = options_choose, .shortcut = 'o'});
    menu_add(menu, (MenuItem){.label = "Help", .choose = help_choose, .shortcut = '?'});
    add_ways_out(ui, menu);
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, scene_layout(ui, canvas).map, CARD_WIDTH, "PAUSED");
    direct_draw_invitation(ui, canvas);
}

static bool take_key(Ui *ui, Key key)
{
    const int older = (key.symbol == KEYCODE_PAGE_DOWN || key.symbol == ']') -
                      (key.symbol == KEYCODE_PAGE_UP || key.symbol == '[');
    if (key.stroke != STROKE_RELEASE)
        ui->log_scroll =
            clamp_int(ui->log_scroll + 2 * older, 0, max_int(0, ui->narrator.log.count - 1));
    if (key_is(key, KEYCODE_TAB))
        controls_cycle_movement(ui);
    if (key_is(key, KEYCODE_ESCAPE))
        choose_resume(ui, (Choice){0});
    return key.symbol == KEYCODE_ESCAPE;
}

const Scene pause_scene = {.is_overlay = true, .draw = draw, .key = take_key, .menu = build_menu};
