/* Going on with a saved game, which another copy may still have. */
#include "store/holder.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"

static void resume(Ui *ui, const Path *path)
{
    if (match_resume(ui->match, path))
        flow_resume(ui);
    else
        title_open(ui);
}

static void choose_take_over(Ui *ui, Choice choice)
{
    (void)choice;
    const Path *path = &ui->menus.saves.paths[ui->menus.chosen_save];
    if (holder_dismiss(path, &ui->profile.notice))
        resume(ui, path);
    else
        scene_pop(ui);
}

void continue_choose(Ui *ui, Choice choice)
{
    ui->menus.chosen_save = choice.argument;
    if (ui->menus.saves.in_use[choice.argument])
        scene_confirm(ui,
                      (Confirmation){"IN USE BY ANOTHER COPY", "No, leave it", "Yes, take it over",
                                     "This game is open elsewhere, perhaps on a connection that "
                                     "has dropped. That copy would save it and quit.",
                                     choose_take_over, 0});
    else
        resume(ui, &ui->menus.saves.paths[choice.argument]);
}
