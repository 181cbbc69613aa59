/* The cards of the camp: what the rescued sell, and what Old Tallow asks for. */
#include <string.h>

#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { STALL_WIDTH = 40, LIST_WIDTH = 48 };

static void choose_ware(Ui *ui, Choice choice)
{
    if (wares_can_buy(&ui->game_view->game->run, choice.argument))
        flow_choose(ui, choice);
}

static void build_stall_menu(const Ui *ui, Menu *menu)
{
    const Ware ware = ui->menus.ware;
    const bool can_buy = wares_can_buy(&ui->game_view->game->run, (int)ware);
    /* First, since the Enter that ends the talk is easily pressed twice. */
    menu_add(menu, (MenuItem){.label = can_buy ? "Not now" : "Back", .choose = scene_choose_back});
    if (can_buy)
        menu_add(menu, (MenuItem){.label = "Buy",
                                  .choose = choose_ware,
                                  .argument = (int)ware,
                                  .shortcut = 'b',
                                  .is_costly = true});
}

static void draw_stall(Ui *ui, Canvas *canvas)
{
    const Run *run = &ui->game_view->game->run;
    const WareKind *kind = &ware_kinds[ui->menus.ware];
    const Menu menu = scene_menu(ui);
    const Rect map = scene_layout(ui, canvas).map;
    char title[KIND_NAME_SIZE];
    text_upper(title, sizeof title, kind->name);
    Rect area = rect_below(
        draw_card(canvas, rect_centered(map, min_int(STALL_WIDTH, map.width), 9 + menu.count),
                  title),
        1);
    draw_wrapped(canvas, area, ALIGN_CENTER, style_of(INK_WHITE, INK_CARD), kind->effect);
    char price[64];
    text_format(price, sizeof price, "%d coins; you have %d", kind->price, journey_coins(run));
    const char *unwanted = ui->menus.ware == WARE_PIE ? "Nobody has room for it." : "It is yours.";
    const bool is_wanted = wares_is_wanted(run, ui->menus.ware);
    draw_centered(
        canvas, rect_row(area, 3),
        style_of(is_wanted && journey_coins(run) < kind->price ? INK_LOSS : INK_GOLD, INK_CARD),
        is_wanted ? price : unwanted);
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(area, 5));
}

static void build_list_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw_list(Ui *ui, Canvas *canvas)
{
    const JourneyState *journey = &ui->game_view->game->run.state.journey;
    const Rect area = rect_below(
        draw_card(canvas, rect_centered(canvas_bounds(canvas), LIST_WIDTH, FAVOUR_COUNT + 6),
                  "TALLOW'S LIST"),
        1);
    for (Favour favour = 0; favour < FAVOUR_COUNT; favour++) {
        const FavourKind *kind = &favour_kinds[favour];
        const bool is_paid = journey->favours_paid >> favour & 1;
        const Rect row = rect_row(area, (int)favour);
        canvas_text(canvas, rect_corner(row), style_of(is_paid ? INK_QUIET : INK_WHITE, INK_CARD),
                    kind->text);
        char state[32];
        if (is_paid)
            text_format(state, sizeof state, "paid %d", kind->coins);
        else
            text_format(state, sizeof state, "%d/%d  ● %d", favour_progress(journey, favour),
                        kind->wanted, kind->coins);
        draw_right_aligned(canvas, (Point){row.x + row.width, row.y},
                           style_of(is_paid ? INK_GOOD : INK_GOLD, INK_CARD), state);
    }
    const Menu menu = scene_menu(ui);
    menu_draw(&menu, 0, canvas, rect_below(area, FAVOUR_COUNT + 1));
}

void camp_open(Ui *ui, KindId teller)
{
    static const Scene stall_scene = {.is_overlay = true,
                                      .is_offer = true,
                                      .draw = draw_stall,
                                      .key = scene_key_escape,
                                      .menu = build_stall_menu};
    static const Scene list_scene = {
        .is_overlay = true, .draw = draw_list, .key = scene_key_escape, .menu = build_list_menu};
    const char *id = ui->bestiary->kinds[teller].id;
    if (strcmp(id, "guide") == 0)
        scene_push(ui, &list_scene);
    for (Ware ware = 0; ware < WARE_COUNT; ware++) {
        if (strcmp(id, dungeons[ware_kinds[ware].seller].captive) == 0) {
            ui->menus.ware = ware;
            scene_push(ui, &stall_scene);
        }
    }
}
