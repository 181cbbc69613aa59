/* Choosing a profile by typing its name. */
#include "store/profile_names.h"
#include "ui/scenes/scenes.h"

void profile_use(Ui *ui, const char *name)
{
    profile_open(&ui->profile, name, &ui->launch.overrides);
    ui->bindings = bindings_of(&ui->profile.preferences);
}

static void open_typed(Ui *ui, const char *typed)
{
    char name[PROFILE_SIZE];
    if (!profile_name_find(name, *typed ? typed : DEFAULT_PROFILE)) {
        (void)FAIL(&ui->profile.notice, "A name takes " PROFILE_NAME_RULE ".");
        return;
    }
    profile_store_settings(&ui->profile);
    profile_use(ui, name);
    Problem news;
    if (!profile_name_remember(name, &news))
        profile_tell(&ui->profile, &news);
    title_open(ui);
}

void profile_choose(Ui *ui, Choice choice)
{
    (void)choice;
    question_ask(ui,
                 (Question){.title = "PROFILE",
                            .label = "Name",
                            .advice = "Type a name, new or old, and press Enter. The game will "
                                      "start as it next time. Known:",
                            .list_known = profile_names_list,
                            .is_for_name = true,
                            .answer = open_typed},
                 "");
}
