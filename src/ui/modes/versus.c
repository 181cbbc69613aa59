
#include "ui/modes/mode_ui.h"
#include "ui/scene.h"

static void choose_rival(Ui *ui, Choice choice)
{
    Setup *setup = &ui->launch.setup;
    setup->rival_skill = (Skill)menu_cycle((int)setup->rival_skill, choice.step, SKILL_COUNT);
}

static void choose_length(Ui *ui, Choice choice)
{
    static const int limits[] = {3, 5, 0};
    int index = 0;
    while (index < COUNT_OF(limits) - 1 && limits[index] != ui->launch.setup.room_limit)
        index++;
    ui->launch.setup.room_limit = limits[menu_cycle(index, choice.step, COUNT_OF(limits))];
}

static void setup_menu(const Ui *ui, Menu *menu)
{
    const Setup *setup = &ui->launch.setup;
    mode_ui_add_players(ui, menu, "Two share the keyboard; one races the computer.");
    const MenuItem length = {.label = "Rooms",
                             .choose = choose_length,
                             .hint = "The higher score after the last room wins."};
    if (setup->room_limit)
        menu_add_value(menu, length, "%d", setup->room_limit);
    else
        menu_add_value(menu, length, "all");
    if (setup->players == 1)
        menu_add_value(menu,
                       (MenuItem){.label = "Rival",
                                  .choose = choose_rival,
                                  .hint = "How quick and how ruthless the computer is."},
                       "%s", skill_names[setup->rival_skill]);
}

static const char *member_status(const Game *game, ActorId id)
{
    static const char *const rivals[SKILL_COUNT] = {"computer: novice", "computer: adept",
                                                    "computer: master"};
    const char *status = solo_ui.member_status(game, id);
    return !status && game_is_computer(game, id) ? rivals[game->bots[id].skill] : status;
}

static Ending ending(const Game *game)
{
    const ActorId leader = run_leader(&game->run);
    Ending ending = {"A DRAW", "Not a coin between them.", "Rematch"};
    if (leader != NO_ACTOR) {
        static const char *const boasts[MAX_PLAYERS] = {
            "She will try not to mention it.", "She will be mentioning it for years.",
            "He thinks it had a good ring to it.", "She would like her winnings now."};
        mode_ui_name_winner(&ending, game, leader);
        text_format(ending.line, sizeof ending.line, "%s", boasts[leader]);
    }
    if (game->run.status == RUN_LOST)
        text_format(ending.line, sizeof ending.line,
                    "Nobody has a life left, so the scores stand.");
    return ending;
}

const ModeUi versus_ui = {
    .blurb = "Race a friend or the computer for the higher score.",
    .setup_menu = setup_menu,
    .help = &campaign_help,
    .member_status = member_status,
    .ending = ending,
};
