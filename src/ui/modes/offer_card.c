#include "ui/modes/offer_card.h"

#include "modes/wilds/offers.h"
#include "modes/wilds/things.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 50, KEY_WIDTH = 9 };

static void choose(Ui *ui, Choice choice)
{
    if (offers_can_take(&ui->game_view->game->run, choice.argument))
        flow_choose(ui, choice);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    const WildsState *wilds = &ui->game_view->game->run.state.wilds;
    const bool is_free = wilds->offer_source <= OFFER_TROPHY;
    const MenuItem nothing = {.label = wilds->offer_source == OFFER_WAY_OUT ? "Keep trying"
                                       : is_free                            ? "Take nothing"
                                                                            : "Leave",
                              .choose = choose,
                              .argument = GOODS_NOTHING,
                              .is_costly = is_free};
    if (!is_free)
        menu_add(menu, nothing);
    for (Goods goods = 0; goods < GOODS_NOTHING; goods++)
        if (wilds->offered & goods_bit(goods) && goods_kinds[goods].name)
            menu_add(menu, (MenuItem){.label = goods_kinds[goods].name,
                                      .choose = choose,
                                      .argument = (int)goods,
                                      .is_costly = true});
    if (is_free)
        menu_add(menu, nothing);
}

void offer_card_describe(Canvas *canvas, Rect area, Goods goods)
{
    const GoodsKind *kind = &goods_kinds[goods];
    const int rows = kind->effect ? draw_wrapped(canvas, area, ALIGN_LEFT,
                                                 style_of(INK_WHITE, INK_CARD), kind->effect)
                                  : 0;
    char price[96];
    text_format(price, sizeof price, "But: %s", kind->price ? kind->price : "");
    if (kind->price)
        draw_wrapped(canvas, rect_below(area, rows), ALIGN_LEFT, style_of(INK_LOSS, INK_CARD),
                     price);
}

static void draw_tag(const Run *run, Canvas *canvas, Rect row, Goods goods)
{
    const WildsState *wilds = &run->state.wilds;
    char tag[32];
    const char *sort = goods_is_thing(goods) ? "use once" : school_names[goods_kinds[goods].school];
    if (goods_is_thing(goods) && !things_has_room(wilds))
        text_format(tag, sizeof tag, "pack full");
    else if (wilds->offer_source == OFFER_SHRINE && !offers_can_take(run, (int)goods))
        text_format(tag, sizeof tag, "no life to spare");
    else if (wilds->offer_source == OFFER_PEDLAR)
        text_format(tag, sizeof tag, "%s  $ %d", sort, offers_price(wilds, goods));
    else
        text_format(tag, sizeof tag, "%s%s", goods_kinds[goods].is_rare ? "rare, " : "", sort);
    const Color color = offers_can_take(run, (int)goods) ? INK_GOLD : INK_LOSS;
    for (int x = row.x + row.width - KEY_WIDTH - text_width(tag), i = 0; tag[i]; i++) {
        const Cell *cell = canvas_cell(canvas, (Point){x + i, row.y});
        const bool is_lit = cell && cell->style.bg != INK_CARD;
        canvas_put(canvas, (Point){x + i, row.y}, (uint8_t)tag[i],
                   is_lit ? cell->style : style_of(color, INK_CARD));
    }
}

/* What the tag means, and how far the party has gone that way. */
static void draw_school(const WildsState *wilds, Canvas *canvas, Rect row, School school)
{
    static const char *const ways[SCHOOL_COUNT] = {
        [SCHOOL_CHAIN] = "fight with the hook", [SCHOOL_FIST] = "fight hand to hand",
        [SCHOOL_FLIGHT] = "fight by landing",   [SCHOOL_POWDER] = "let blasts fight",
        [SCHOOL_PURSE] = "turn coins to use",   [SCHOOL_LAMP] = "see, and last"};
    const int held = goods_count_school(wilds, school);
    canvas_format(canvas, rect_corner(row), style_of(INK_QUIET, INK_CARD),
                  held ? "%s: %s. You hold %d." : "%s: %s.", school_names[school], ways[school],
                  held);
}

static void draw(Ui *ui, Canvas *canvas)
{
    static const char *const titles[] = {[OFFER_CHEST] = "THE CHEST: TAKE ONE",
                                         [OFFER_VAULT] = "THE VAULT'S PRIZE: TAKE ONE",
                                         [OFFER_TROPHY] = "THE SPOILS: TAKE ONE",
                                         [OFFER_PEDLAR] = "THE PEDLAR",
                                         [OFFER_SHRINE] = "THE SHRINE: ONE, FOR A LIFE",
                                         [OFFER_WAY_OUT] = "GIVE UP THE VAULT?"};
    const Run *run = &ui->game_view->game->run;
    const Menu menu = scene_menu(ui);
    const int cursor = min_int(scene_top(ui)->cursor, menu.count - 1);
    const Rect map = scene_layout(ui, canvas).map;
    const Rect area = rect_below(draw_card(canvas,
                                           rect_centered(map, min_int(CARD_WIDTH, map.width),
                                                         menu.count + GOODS_TEXT_ROWS + 6),
                                           titles[run->state.wilds.offer_source]),
                                 1);
    menu_draw(&menu, cursor, canvas, (Rect){area.x, area.y, area.width, menu.count});
    for (int i = 0; i < menu.count; i++)
        if (menu.items[i].argument < GOODS_WAY_OUT)
            draw_tag(run, canvas, rect_row(area, i), (Goods)menu.items[i].argument);
    const Goods chosen = (Goods)menu.items[cursor].argument;
    if (chosen < RELIC_COUNT)
        draw_school(&run->state.wilds, canvas, rect_row(area, area.height - 1),
                    goods_kinds[chosen].school);
    offer_card_describe(canvas, rect_below(area, menu.count + 1), chosen);
}

/* What is free stands, and comes up again after a pause. */
static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE) &&
        ui->game_view->game->run.state.wilds.offer_source > OFFER_TROPHY) {
        flow_choose(ui, (Choice){.argument = GOODS_NOTHING});
        return true;
    }
    if (!key_is(key, 'p') && !key_is(key, KEYCODE_ESCAPE))
        return false;
    scene_pop(ui);
    return play_scene.key(ui, key);
}

const Scene offer_scene = {
    .is_overlay = true, .is_offer = true, .draw = draw, .key = take_key, .menu = build_menu};
