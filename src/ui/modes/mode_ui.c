#include "ui/modes/mode_ui.h"

#include "ui/scene.h"

const ModeUi *mode_ui_get(ModeId mode)
{
    static const ModeUi *const all[MODE_COUNT] = {
        [MODE_SOLO] = &solo_ui,       [MODE_VERSUS] = &versus_ui, [MODE_QUEST] = &quest_ui,
        [MODE_WILDS] = &wilds_ui,     [MODE_SIEGE] = &siege_ui,   [MODE_COURIER] = &courier_ui,
        [MODE_CAVE_IN] = &cave_in_ui,
    };
    return all[mode];
}

static void choose_players(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.players = ui->launch.setup.players == 1 ? 2 : 1;
}

void mode_ui_add_players(const Ui *ui, Menu *menu, const char *hint)
{
    menu_add_value(menu, (MenuItem){.label = "Players", .choose = choose_players, .hint = hint},
                   "%d", ui->launch.setup.players);
}
