#include "ui/modes/mode_ui.h"

#include <string.h>

#include "ui/scene.h"

const ModeUi *mode_ui_get(ModeId mode)
{
#define UI_OF(id, prefix, ...) &prefix##_ui,
    static const ModeUi *const all[MODE_COUNT] = {MODE_LIST(UI_OF)};
    return all[mode];
}

static void choose_players(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.players = ui->launch.setup.players == 1 ? 2 : 1;
}

void mode_ui_add_players(const Ui *ui, Menu *menu, const char *hint)
{
    if (!ui->match->is_shared)
        menu_add_value(menu, (MenuItem){.label = "Players", .choose = choose_players, .hint = hint},
                       "%d", ui->launch.setup.players);
}

void mode_ui_name_in_title(char *title, size_t size, const Game *game, ActorId id, const char *rest)
{
    char name[KIND_NAME_SIZE];
    text_upper(name, sizeof name, game_kind(game, id)->name);
    text_format(title, size, "%s %s", name, rest);
}

void mode_ui_name_winner(Ending *ending, const Game *game, ActorId winner)
{
    mode_ui_name_in_title(ending->title, sizeof ending->title, game, winner, "WINS");
}

const char *mode_ui_partner_status(const Leg *leg)
{
    if (leg->status == PAR_NONE || leg->status == PAR_GAVE_UP)
        return "sees no way out";
    return leg_awaits_partner(leg) ? "your move; try a hint" : "doing her part";
}

bool run_reached_end(const Run *run)
{
    return run->status == RUN_WON && strcmp(run->next_room, MAP_END) == 0;
}

Ending mode_ui_ending(const Game *game)
{
    const Run *run = &game->run;
    if (run->status != RUN_WON && run->status != RUN_LOST)
        return (Ending){"TO BE CONTINUED", "The game was saved here.", NULL};
    if (run->status != RUN_WON || run_reached_end(run) || game_mode(game)->is_contest)
        return mode_ui_of(game)->ending(game);
    Ending ending = {.title = "WELL PLAYED", .again = "Play again"};
    text_format(ending.line, sizeof ending.line,
                "You set out to clear %d room%s, and did. The way goes on from here.",
                run->rooms_entered, text_plural(run->rooms_entered));
    return ending;
}
