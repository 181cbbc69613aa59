#include "ui/modes/relic_choice.h"

#include "modes/wilds/relics.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/scenes/scenes.h"

static void build_menu(const Ui *ui, Menu *menu)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (relics_on_offer(&ui->game_view->game->run, relic))
            menu_add(menu, (MenuItem){.label = relic_texts[relic].name,
                                      .choose = flow_choose,
                                      .argument = (int)relic,
                                      .hint = relic_texts[relic].effect});
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, scene_layout(ui, canvas).map, 38, "TAKE ONE RELIC");
}

/* The offer stands, and comes up again after a pause. */
static bool take_key(Ui *ui, Key key)
{
    if (!key_is(key, 'p') && !key_is(key, 'q') && !key_is(key, KEYCODE_ESCAPE))
        return false;
    scene_pop(ui);
    return play_scene.key(ui, key);
}

const Scene relic_choice_scene = {
    .is_overlay = true,
    .draw = draw,
    .key = take_key,
    .menu = build_menu,

};
