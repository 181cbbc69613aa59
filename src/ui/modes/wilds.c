#include <string.h>

#include "modes/wilds/wilds.h"

#include "modes/wilds/biomes.h"
#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/things.h"
#include "ui/modes/fog.h"
#include "ui/modes/journal.h"
#include "ui/modes/minimap.h"
#include "ui/modes/mode_ui.h"
#include "ui/modes/offer_card.h"
#include "ui/modes/run_story.h"
#include "ui/modes/stranger_card.h"
#include "ui/view/pointer.h"
#include "ui/widgets.h"

enum { RELIC_ROWS = 2, SIGN_TILES = 7 };

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "cave mouth", "cave: walk in"},
    {TILE_CLIFF, ITEM_NONE, NULL, "cliff: holds the hook"},
    {TILE_TREE, ITEM_NONE, NULL, "tree or rock: hook it"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_FLOOR, ITEM_NONE, "vault door", "vault: a puzzle, a prize"},
    {TILE_EXIT, ITEM_NONE, NULL, "the way down"},

    {TILE_LAVA, ITEM_NONE, NULL, "lava: -1 ♥"},
    {TILE_VENT, ITEM_NONE, NULL, "vent: glows, then burns"},
    {TILE_ICE, ITEM_NONE, NULL, "ice: you slide"},
    {TILE_WATER, ITEM_NONE, NULL, "deep water: hook over"},
    {TILE_CHEST, ITEM_NONE, NULL, "chest: choose a relic"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: +1 ♥"},
    {TILE_FLOOR, ITEM_BOMB, NULL, "bomb: hook it"},
    {TILE_FLOOR, ITEM_NONE, "crack", "crack: walk into it"},
    {TILE_FLOOR, ITEM_NONE, "pedlar", "pedlar: step up to buy"},
    {TILE_FLOOR, ITEM_NONE, "shrine", "shrine: a life for a relic"},
    {TILE_FLOOR, ITEM_NONE, "blast", "lit charge: get clear"},
    {TILE_FLOOR, ITEM_NONE, "cat", "white cat: go to her"},
    {0},
};

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook",
                [CONTROL_PUNCH] = "punch",
                [CONTROL_KICK] = "kick",
                [CONTROL_SPIN] = "spin",
                [CONTROL_REWIND] = "use"},
    .rules = "Clear three caves on one set of lives, before the lamp runs dry on any floor. A kick "
             "knocks foes back. Arrows at the edge point to what you have seen.",
    .legend = legend,
};

static const ModeHelp cat_help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook",
                [CONTROL_PUNCH] = "swipe",
                [CONTROL_KICK] = "pounce",
                [CONTROL_SPIN] = "hiss",
                [CONTROL_REWIND] = "use"},
    .rules = "Clear three caves on one set of lives. A swipe rakes the three tiles ahead. A pounce "
             "leaps three tiles at a foe. A hiss scatters and stuns all round, and must recharge.",
    .legend = legend,
};

static const ModeHelp *help_for(const Run *run)
{
    return run->setup.as_cat ? &cat_help : &help;
}

static void choose_hero(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.as_cat = !ui->launch.setup.as_cat;
}

static void choose_world(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.is_daily = !ui->launch.setup.is_daily;
}

static void setup_menu(const Ui *ui, Menu *menu)
{
    mode_ui_add_players(ui, menu, "One who falls comes back on the other's life.");
    menu_add_value(menu,
                   (MenuItem){.label = "World",
                              .choose = choose_world,
                              .hint = "Today's is the same for everyone, until midnight UTC."},
                   "%s", ui->launch.setup.is_daily ? "today's" : "new");
    menu_add_value(
        menu,
        (MenuItem){.label = "Hero",
                   .choose = choose_hero,
                   .hint = "Snowdrop the cat runs faster, and swipes, pounces and hisses."},
        "%s", ui->launch.setup.as_cat ? "Snowdrop" : "Lidia");
    menu_add(menu, (MenuItem){.label = "Journal",
                              .choose = journal_choose,
                              .shortcut = 'j',
                              .hint = "What you have met and found, in any run."});
}

static void pause_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, (MenuItem){.label = "Journal",
                              .choose = journal_choose,
                              .argument = true,
                              .shortcut = 'j',
                              .hint = "Your relics, and all that you have met."});
}

/* Each goes by the last word of its name. */
static int draw_relics(const WildsState *wilds, Canvas *canvas, Rect area)
{
    char relics[512] = "";
    for (Goods relic = 0; relic < RELIC_COUNT; relic++) {
        const char *space = strrchr(goods_kinds[relic].name, ' ');
        const size_t length = strlen(relics);
        if (goods_holds(wilds, relic))
            text_format(relics + length, sizeof relics - length, "%s ",
                        space ? space + 1 : goods_kinds[relic].name);
    }
    area.height = max_int(RELIC_ROWS, area.height / 6);
    return draw_wrapped(canvas, area, ALIGN_LEFT, style_of(INK_GOLD, INK_BLACK), relics);
}

static int draw_pack(const WildsState *wilds, Canvas *canvas, Rect row)
{
    if (things_at(wilds, 0) == GOODS_NOTHING)
        return 0;
    const int more = (int)strlen(wilds->pack) - 1;
    draw_reading(canvas, row, "use", INK_GOOD, more ? "%s +%d" : "%s",
                 goods_kinds[things_at(wilds, 0)].name, more);
    return 1;
}

/* In a few steps, since each is a change to send. */
static int draw_lamp(const Run *run, Canvas *canvas, Rect row)
{
    const Tick left = lamp_ticks_left(run);
    if (left == TICK_NEVER)
        return 0;
    draw_gauge(canvas, row,
               (Gauge){"lamp", max_int(left, 0), left + run->world.tick,
                       left < GUTTERING_TICKS ? INK_LOSS : INK_GOLD});
    return 1;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    const Run *run = &game->run;
    int row = 0;
    for (ActorId seat = 0; seat < run->setup.players; seat++) {
        const Tick wait = wilds_part(&run->world.actors[seat])->spin_ready_at - run->world.tick;
        char label[16];
        const char *name = wilds_is_cat(run, seat) ? "hiss" : "spin";
        text_format(label, sizeof label, "%dP %s", seat + 1, name);
        draw_gauge(canvas, rect_row(area, row++),
                   (Gauge){run->setup.players > 1 ? label : name, SPIN_RECHARGE_TICKS - wait,
                           SPIN_RECHARGE_TICKS,
                           wait > 0 ? INK_FAINT : game_kind(game, seat)->color});
    }
    const WildsState *wilds = &run->state.wilds;
    row += draw_lamp(run, canvas, rect_row(area, row));
    char coins[32];
    text_format(coins, sizeof coins, "$ %d", wilds->coins);
    draw_reading(canvas, rect_row(area, row++), coins, INK_TEXT, "caves %d/%d",
                 wilds_caves_cleared(wilds), CAVES);
    row += draw_pack(wilds, canvas, rect_row(area, row));
    row += draw_relics(wilds, canvas, rect_below(area, row));
    return row + (!wilds_is_on_surface(run)
                      ? 0
                      : minimap_draw(game, canvas, rect_below(area, row), render));
}

/* Above ground a cave goes by its initial. Below, only what has been seen is pointed to. */
static void point_the_way(const View *view)
{
    const Run *run = &view->game->run;
    const Grid *grid = &view->world->grid;
    const Point hero = view->world->actors[view->hero].at;
    for (int i = 0; run->room_is_made && i < grid_area(grid); i++) {
        const Square square = grid->squares[i];
        if ((square.tile != TILE_EXIT && square.tile != TILE_CHEST) ||
            !lamp_has_shown(&run->state.wilds, grid_point(grid, i)))
            continue;
        char label[8] = "&";
        if (square.tile == TILE_EXIT && wilds_is_on_surface(run))
            text_format(label, sizeof label, "∩%c", *biomes[(square.letter - 'A') % CAVES].name);
        else if (square.tile == TILE_EXIT)
            text_format(label, sizeof label, square.letter == VAULT_LETTER ? "V" : "▼");
        pointer_draw(view, hero, grid_point(grid, i), label,
                     square.tile == TILE_EXIT ? MINIMAP_CAVE_COLOR : INK_GOLD);
    }
    FOR_EACH_CREATURE (id, view->world) {
        const Actor *actor = &view->world->actors[id];
        if (actor->talks && run->room_is_made && lamp_has_shown(&run->state.wilds, actor->at))
            pointer_draw(view, hero, actor->at, (char[]){game_kind(view->game, id)->ascii, '\0'},
                         game_kind(view->game, id)->color);
    }
}

static const char *sign(const Run *run, char *text, size_t size)
{
    const Grid *grid = &run->world.grid;
    const Point hero = run->world.actors[world_lead(&run->world)].at;
    enum { SIDE = 2 * SIGN_TILES + 1 };
    for (int i = 0; run->room_is_made && i < SIDE * SIDE; i++) {
        const Point at = {hero.x + i % SIDE - SIGN_TILES, hero.y + i / SIDE - SIGN_TILES};
        const Square square = grid_square(grid, at);
        if (square.tile == TILE_EXIT && wilds_is_on_surface(run)) {
            const Biome *biome = &biomes[(square.letter - 'A') % CAVES];
            text_format(text, size, "%s. %s", biome->name, biome->warning);
            return text;
        }
        if (square.tile == TILE_EXIT && square.letter == VAULT_LETTER && point_within(hero, at, 3))
            return "A vault: a puzzle with a rare prize. It leads on down, with no way back.";
    }
    return NULL;
}

static const char *member_status(const Game *game, ActorId id)
{
    const World *world = &game->run.world;
    const Tick wait = wilds_part(&world->actors[id])->hook_ready_at - world->tick;
    const bool is_usual =
        goods_holds(&game->run.state.wilds, RELIC_ANVIL) && wait <= TICKS_PER_SECOND;
    return wait > 0 && !is_usual ? "hook jammed" : NULL;
}

static const Scene *interruption(const Run *run)
{
    return run->state.wilds.offered ? &offer_scene : NULL;
}

static Ending ending(const Game *game)
{
    const Run *run = &game->run;
    if (!run->room_is_made)
        return solo_ui.ending(game);
    Ending ending = {.again = "Set out again"};
    text_format(ending.title, sizeof ending.title,
                run->status == RUN_WON ? "VICTORY" : "THE WILDS KEEP YOU");
    run_story_tell(game, ending.line, sizeof ending.line);
    return ending;
}

const ModeUi wilds_ui = {
    .gloss = "a roguelike, new each time",
    .blurb = "A new world each time, and one set of lives.",
    .help = &help,
    .help_for = help_for,
    .setup_menu = setup_menu,
    .draw_gauges = draw_gauges,
    .pause_menu = pause_menu,
    .member_status = member_status,
    .sign = sign,
    .draw_under = fog_draw,
    .draw_actor = fog_covers_actor,
    .draw_over = point_the_way,
    .after_tick = stranger_card_after_tick,
    .interruption = interruption,

    .cleared = "THE WAY GOES ON",
    .ending = ending,
};
