#include "ui/modes/journal.h"

#include <string.h>

#include "ui/modes/offer_card.h"
#include "ui/scenes/scenes.h"
#include "ui/view/legend.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 60, CARD_HEIGHT = 20 };

/* An item's argument is one of the Goods, or this much more than a KindId. */
enum { FIRST_CREATURE = GOODS_COUNT };

static void add(Menu *menu, const char *label, int argument)
{
    menu_add(menu, (MenuItem){.label = label, .choose = scene_choose_back, .argument = argument});
}

/* What is held now comes first. */
static void build_menu(const Ui *ui, Menu *menu)
{
    const Journal *journal = &ui->menus.journal;
    for (int is_held = 1; is_held >= 0; is_held--) {
        for (KindId kind = 0; !is_held && kind < ui->bestiary->count; kind++)
            if (ui->bestiary->kinds[kind].page &&
                journal->met >> ui->bestiary->kinds[kind].page & 1)
                add(menu, ui->bestiary->kinds[kind].name, FIRST_CREATURE + kind);
        for (Goods goods = 0; goods <= LAST_THING; goods++)
            if (goods_kinds[goods].name && journal->found & goods_bit(goods) &&
                (ui->menus.held >> goods & 1) == (unsigned)is_held)
                add(menu, goods_kinds[goods].name, (int)goods);
    }
    add(menu, menu->count ? "Back" : "Nothing here yet", GOODS_NOTHING);
}

static void draw_tally(const Ui *ui, Canvas *canvas, Rect row)
{
    int pages = 0;
    for (KindId kind = 0; kind < ui->bestiary->count; kind++)
        pages += ui->bestiary->kinds[kind].page > 0;
    canvas_format(canvas, rect_corner(row), style_of(INK_GOLD, INK_CARD),
                  "met %d of %d   found %d of %d   held %d",
                  __builtin_popcountll(ui->menus.journal.met), pages,
                  __builtin_popcountll(ui->menus.journal.found),
                  RELIC_COUNT + LAST_THING + 1 - FIRST_THING, __builtin_popcountll(ui->menus.held));
}

void journal_draw_creature(const Ui *ui, Canvas *canvas, Rect area, const Kind *kind)
{
    char facts[96];
    text_format(facts, sizeof facts, "health %d%s", kind->health, kind->flies ? ", flies" : "");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const size_t length = strlen(facts);
        if (kind->traits & trait_bit(trait))
            text_format(facts + length, sizeof facts - length, ", %s", trait_names[trait]);
    }
    const Legend legend = {.bestiary = ui->bestiary,
                           .sprites = &ui->sprites,
                           .render = scene_render_options(ui),
                           .theme = THEME_KEEP,
                           .size = SIZE_SMALL,
                           .text = style_of(INK_GOLD, INK_CARD)};
    legend_draw_entry(&legend, canvas, rect_row(area, 0),
                      &(LegendEntry){TILE_FLOOR, ITEM_NONE, kind->id, facts});
    draw_wrapped(canvas, rect_below(area, 1), ALIGN_LEFT, style_of(INK_WHITE, INK_CARD),
                 kind->note);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Menu menu = scene_menu(ui);
    const Rect area =
        draw_card(canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, CARD_HEIGHT), "JOURNAL");
    const int rows = area.height - GOODS_TEXT_ROWS - 2;
    draw_tally(ui, canvas, area);
    menu_draw(&menu, scene_top(ui)->cursor, canvas, (Rect){area.x, area.y + 2, area.width, rows});
    const int chosen = menu.items[scene_top(ui)->cursor].argument;
    const Rect text = rect_below(area, rows + 3);
    if (chosen < FIRST_CREATURE)
        offer_card_describe(canvas, text, (Goods)chosen);
    else
        journal_draw_creature(ui, canvas, text, &ui->bestiary->kinds[chosen - FIRST_CREATURE]);
}

void journal_choose(Ui *ui, Choice choice)
{
    static const Scene scene = {
        .is_overlay = true, .draw = draw, .key = scene_key_escape, .menu = build_menu};
    Problem news = {0};
    progress_load(&ui->menus.progress, ui->profile.name, &news);
    profile_tell(&ui->profile, &news);
    const Journal kept = progress_journal(&ui->menus.progress);
    const Run *run = &ui->game_view->game->run;
    const Journal fresh = choice.argument ? wilds_mode.journal(run) : (Journal){0};
    ui->menus.journal = (Journal){kept.met | fresh.met, kept.found | fresh.found};
    ui->menus.held = choice.argument ? run->state.wilds.held : 0;
    scene_push(ui, &scene);
}
