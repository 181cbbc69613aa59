#include "modes/versus/stakes.h"
#include "ui/modes/contest.h"
#include "ui/widgets.h"

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_COIN, NULL, "coin: +10"},
    {TILE_CHEST, ITEM_NONE, NULL, "chest: walk in, +50"},
    {TILE_EXIT, ITEM_NONE, NULL, "exit: takes the bonus"},
    {TILE_LAVA, ITEM_NONE, NULL, "lava: spills coins"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "slick wall: no hold"},
    {TILE_LEVER, ITEM_NONE, NULL, "lever: swaps bridges"},
    {TILE_BRIDGE, ITEM_NONE, NULL, "bridge"},
    {TILE_ICE, ITEM_NONE, NULL, "ice: you slide"},
    {TILE_VENT, ITEM_NONE, NULL, "vent: glows, then burns"},
    {TILE_FLOOR, ITEM_BOMB, NULL, "bomb: hook it, +10"},
    {TILE_KEY, ITEM_NONE, NULL, "key: opens its door"},
    {0},
};

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook"},
    .rules = "The higher score wins. Hook a rival to yank them to you and spill their coins. Coins "
             "and the chest come back every 10 s. The exit, once it opens, ends the room and pays "
             "a bonus that "
             "grows as you wait. Whoever is well behind runs faster, and the last room counts "
             "double.",
    .legend = legend,
};

static const ModeHelp *help_for(const Run *run)
{
    return run->world.is_contested ? &help : &campaign_help;
}

static void choose_length(Ui *ui, Choice choice)
{
    static const int limits[] = {3, 5, 0};
    int index = 0;
    while (index < COUNT_OF(limits) - 1 && limits[index] != ui->launch.setup.room_limit)
        index++;
    ui->launch.setup.room_limit = limits[menu_cycle(index, choice.step, COUNT_OF(limits))];
}

static void setup_menu(const Ui *ui, Menu *menu)
{
    contest_add_choices(ui, menu, "One player always runs faster, and spills half as much.");
    const MenuItem length = {.label = "Rooms",
                             .choose = choose_length,
                             .hint = "The higher score after the last room wins."};
    if (ui->launch.setup.room_limit)
        menu_add_value(menu, length, "%d", ui->launch.setup.room_limit);
    else
        menu_add_value(menu, length, "all");
}

static const char *member_status(const Game *game, ActorId id)
{
    const char *status = solo_ui.member_status(game, id);
    if (!status && game->run.world.is_contested && stakes_has_second_wind(&game->run, id))
        return "second wind: faster";
    if (!status)
        status = contest_computer_status(game, id);
    /* The row is kept, so that the panel does not jump. */
    return !status && game->run.world.is_contested ? "" : status;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    const Run *run = &game->run;
    if (!run->world.is_contested)
        return 0;
    const Tick now = run->world.tick;
    draw_gauge(canvas, area, (Gauge){"restock", now % RESTOCK_TICKS, RESTOCK_TICKS, INK_GOLD});
    const bool is_ending = run->room_is_made && now >= LONGEST_ROOM_TICKS - RESTOCK_TICKS;
    const Tick sealed_for = run->world.exits_open_at - now;
    if (sealed_for > 0)
        draw_reading(canvas, rect_row(area, 1), "the exit opens in", INK_TEXT, "%d",
                     (sealed_for + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else if (is_ending)
        draw_reading(canvas, rect_row(area, 1), "bonus is lost in", INK_LOSS, "%d",
                     (LONGEST_ROOM_TICKS - now + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else
        draw_reading(canvas, rect_row(area, 1), "the exit pays", INK_GOOD, "%d", stakes_pot(run));
    if (stakes_multiple(run) == 1)
        return 2;
    draw_centered(canvas, rect_row(area, 2), style_bold(INK_BLACK, INK_GOLD),
                  " LAST ROOM: DOUBLE ");
    return 3;
}

static Standings standings(const Game *game)
{
    const Run *run = &game->run;
    Standings standings = {.title = "NOBODY LEFT IN TIME", .ticks = 4 * TICKS_PER_SECOND};
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (run->world.actors[id].present &&
            grid_tile(&run->world.grid, run->world.actors[id].at) == TILE_EXIT)
            mode_ui_name_in_title(standings.title, sizeof standings.title, game, id,
                                  "ENDS THE ROOM");
    const int left = run->setup.room_limit - run->rooms_entered;
    if (left > 0)
        text_format(standings.line, sizeof standings.line,
                    left == 1 ? "One room to go, and it counts double." : "%d rooms to go.", left);
    return standings;
}

const ModeUi versus_ui = {
    .gloss = "race a friend for points",
    .blurb = "Race a friend or the computer for the higher score.",
    .setup_menu = setup_menu,
    .help = &help,
    .help_for = help_for,
    .member_status = member_status,
    .draw_gauges = draw_gauges,
    .standings = standings,
    .ending = contest_ending,
};
