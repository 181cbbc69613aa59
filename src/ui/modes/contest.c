#include "ui/modes/contest.h"

static int computers_of(const Setup *setup)
{
    return clamp_int(setup->computers, 2 - setup->players, MAX_PLAYERS - setup->players);
}

static void choose_people(Ui *ui, Choice choice)
{
    (void)choice;
    Setup *setup = &ui->launch.setup;
    const int heroes = setup->players + computers_of(setup);
    setup->players = 3 - setup->players;
    setup->computers = heroes - setup->players;
}

static void choose_heroes(Ui *ui, Choice choice)
{
    Setup *setup = &ui->launch.setup;
    const int least = max_int(0, 2 - setup->players);
    setup->computers = least + menu_cycle(computers_of(setup) - least, choice.step,
                                          MAX_PLAYERS - setup->players - least + 1);
}

static void choose_rival(Ui *ui, Choice choice)
{
    Setup *setup = &ui->launch.setup;
    setup->rival_skill = (Skill)menu_cycle((int)setup->rival_skill, choice.step, SKILL_COUNT);
}

static void choose_helped(Ui *ui, Choice choice)
{
    ui->launch.setup.helped = menu_cycle(ui->launch.setup.helped, choice.step, 1 + KEY_SETS);
}

void contest_add_choices(const Ui *ui, Menu *menu, const char *handicap_hint)
{
    const Setup *setup = &ui->launch.setup;
    if (!ui->match->is_shared)
        menu_add_value(menu,
                       (MenuItem){.label = "Players",
                                  .choose = choose_people,
                                  .hint = "Two share the keyboard; one plays the computer."},
                       "%d", setup->players);
    menu_add_value(menu,
                   (MenuItem){.label = "Computers",
                              .choose = choose_heroes,
                              .hint = "Up to four heroes in all."},
                   "%d", computers_of(setup));
    if (computers_of(setup) > 0)
        menu_add_value(menu,
                       (MenuItem){.label = "Rival",
                                  .choose = choose_rival,
                                  .hint = "How quick and how ruthless the computer is."},
                       "%s", skill_names[setup->rival_skill]);
    menu_add_value(
        menu, (MenuItem){.label = "Handicap", .choose = choose_helped, .hint = handicap_hint},
        setup->helped ? "help %s" : "%s",
        setup->helped ? ui->bestiary->kinds[run_usual_kind(ui->bestiary, setup->helped - 1)].name
                      : "none");
}

const char *contest_computer_status(const Game *game, ActorId id)
{
    static const char *const rivals[SKILL_COUNT] = {"computer: novice", "computer: adept",
                                                    "computer: master"};
    return game_is_computer(game, id) ? rivals[game->bots[id].skill] : NULL;
}

Ending contest_ending(const Game *game)
{
    static const char *const boasts[MAX_PLAYERS] = {
        "She will try not to mention it.", "She will be mentioning it for years.",
        "He thinks it had a good ring to it.", "She would like her winnings now."};
    const ActorId leader = run_leader(&game->run);
    Ending ending = {"A DRAW", "There is nothing between them.", "Rematch"};
    if (leader != NO_ACTOR) {
        mode_ui_name_winner(&ending, game, leader);
        text_format(ending.line, sizeof ending.line, "%s", boasts[leader]);
    }
    if (game->run.status == RUN_LOST)
        text_format(ending.line, sizeof ending.line,
                    run_has_hero(&game->run) ? "The match is given up, so the scores stand."
                                             : "Nobody has a life left, so the scores stand.");
    return ending;
}
