#include "ui/modes/face.h"

#include "ui/scene.h"

const Face *face_get(ModeId mode)
{
    static const Face *const faces[MODE_COUNT] = {
        [MODE_SOLO] = &solo_face,       [MODE_VERSUS] = &versus_face,
        [MODE_QUEST] = &quest_face,     [MODE_WILDS] = &wilds_face,
        [MODE_SIEGE] = &siege_face,     [MODE_COURIER] = &courier_face,
        [MODE_CAVE_IN] = &cave_in_face,
    };
    return faces[mode];
}

static void choose_players(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.players = ui->launch.setup.players == 1 ? 2 : 1;
}

void face_add_players(const Ui *ui, Menu *menu, const char *hint)
{
    menu_add_value(menu, (MenuItem){.label = "Players", .choose = choose_players, .hint = hint},
                   "%d", ui->launch.setup.players);
}
