#include <string.h>

#include "modes/wilds/wilds.h"

#include "modes/wilds/caves.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/relics.h"
#include "ui/modes/minimap.h"
#include "ui/modes/mode_ui.h"
#include "ui/modes/relic_choice.h"
#include "ui/view/pointer.h"
#include "ui/widgets.h"

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "cave mouth", "cave: walk in"},
    {TILE_CLIFF, ITEM_NONE, NULL, "cliff: holds the hook"},
    {TILE_TREE, ITEM_NONE, NULL, "tree: holds the hook"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "slick wall: no hold"},
    {TILE_EXIT, ITEM_NONE, NULL, "the way down"},
    {TILE_ROAD, ITEM_NONE, NULL, "road: quicker"},
    {TILE_LAVA, ITEM_NONE, NULL, "lava: -1 ♥"},
    {TILE_VENT, ITEM_NONE, NULL, "vent: glows, then burns"},
    {TILE_LEVER, ITEM_NONE, NULL, "lever: swaps bridges"},
    {TILE_CHEST, ITEM_NONE, NULL, "chest: choose a relic"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: +1 ♥"},
    {TILE_KEY, ITEM_NONE, NULL, "key: opens its door"},
    {TILE_FLOOR, ITEM_NONE, "bat", "bat: punch it"},
    {TILE_FLOOR, ITEM_NONE, "skeleton", "skeleton: kick it off"},
    {TILE_FLOOR, ITEM_NONE, "cat", "white cat: go to her"},
    {0},
};

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook",
                [CONTROL_PUNCH] = "punch",
                [CONTROL_KICK] = "kick",
                [CONTROL_SPIN] = "spin"},
    .rules = "Clear three caves on one set of lives; the arrows at the edge lead to them. The hook "
             "pulls you to the tile before its anchor. A kick knocks enemies back, and the spin "
             "hits all round but must recharge.",
    .legend = legend,
};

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
    if (*progress_of(&ui->menus.progress, CAT_MILESTONE).name)
        menu_add_value(menu,
                       (MenuItem){.label = "Hero",
                                  .choose = choose_hero,
                                  .hint = "Snowdrop the cat runs faster and hits harder."},
                       "%s", ui->launch.setup.as_cat ? "Snowdrop" : "Lidia");
}

/* A player's own map is neither above ground nor in a cave. */
static bool is_on_surface(const Run *run)
{
    return run->room_is_made && run->state.wilds.depth == 0;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    const Run *run = &game->run;
    int row = 0;
    for (ActorId seat = 0; seat < run->setup.players; seat++) {
        const Tick wait = wilds_part(&run->world.actors[seat])->spin_ready_at - run->world.tick;
        char label[16];
        text_format(label, sizeof label, "%dP spin", seat + 1);
        draw_gauge(canvas, rect_row(area, row++),
                   (Gauge){run->setup.players > 1 ? label : "spin", SPIN_RECHARGE_TICKS - wait,
                           SPIN_RECHARGE_TICKS,
                           wait > 0 ? INK_FAINT : game_kind(game, seat)->color});
    }
    char place[32];
    text_format(place, sizeof place, run->state.wilds.depth ? "depth %d" : "surface",
                run->state.wilds.depth);
    if (run->room_is_made)
        draw_reading(canvas, rect_row(area, row++), place, INK_TEXT, "caves %d/%d",
                     wilds_caves_cleared(&run->state.wilds), CAVES);

    /* Each goes by the last word of its name. */
    char relics[128] = "";
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        const char *space = strrchr(relic_texts[relic].name, ' ');
        const size_t length = strlen(relics);
        if (relics_has(run, relic))
            text_format(relics + length, sizeof relics - length, "%s ",
                        space ? space + 1 : relic_texts[relic].name);
    }
    row += draw_wrapped(canvas, rect_below(area, row), ALIGN_LEFT, style_of(INK_GOLD, INK_BLACK),
                        relics);
    return row +
           (!is_on_surface(run) ? 0 : minimap_draw(game, canvas, rect_below(area, row), render));
}

static void point_to_caves(const View *view)
{
    const Grid *grid = &view->world->grid;
    for (int i = 0; is_on_surface(&view->game->run) && i < grid->width * grid->height; i++)
        if (grid->squares[i].tile == TILE_EXIT)
            pointer_draw(view, view->world->actors[view->hero].at, grid_point(grid, i), "∩",
                         MINIMAP_CAVE_COLOR);
}

static const Scene *interruption(const Run *run)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (relics_on_offer(run, relic))
            return &relic_choice_scene;
    return NULL;
}

static Ending ending(const Game *game)
{
    const Run *run = &game->run;
    if (!run->room_is_made)
        return solo_ui.ending(game);
    if (run->status == RUN_WON)
        return (Ending){"VICTORY", "Three caves lie quiet, and the Wilds with them.",
                        "Set out again"};
    Ending ending = {.title = "THE WILDS KEEP YOU", .again = "Set out again"};
    char place[32];
    text_format(place, sizeof place, run->state.wilds.depth ? "at depth %d" : "above ground",
                run->state.wilds.depth);
    text_format(ending.line, sizeof ending.line,
                "%s%s, %s. Caves cleared: %d of %d. Give --seed the number below to "
                "play this world again.",
                *run->fate ? "Cause of death: " : "It ended", run->fate, place,
                wilds_caves_cleared(&run->state.wilds), CAVES);
    return ending;
}

const ModeUi wilds_ui = {
    .blurb = "A new world each time, and one set of lives.",
    .help = &help,
    .setup_menu = setup_menu,
    .draw_gauges = draw_gauges,
    .draw_over = point_to_caves,
    .interruption = interruption,

    .cleared = "THE WAY GOES ON",
    .ending = ending,
};
