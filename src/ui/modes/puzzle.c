#include "modes/puzzle/puzzle.h"

#include "ui/modes/mode_ui.h"
#include "ui/widgets.h"
#include "world/rules.h"

static const LegendEntry legend[] = {
    {TILE_POST, ITEM_NONE, NULL, "post: pulls you to it"},
    {TILE_EXIT, ITEM_NONE, NULL, "exit"},
    {TILE_LAVA, ITEM_NONE, NULL, "lava: puts you back"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "slick wall: no hold"},
    {0},
};

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook"},
    .rules = "Reach the exit. There is no clock, and nothing here costs a life. A puzzle scores "
             "100 times its grade, and half as much again in par. Shots that miss are free, and so "
             "are those you take back. The first hint is a free clue; the second shows the next "
             "shot. The grade rises every third puzzle.",
    .legend = legend,
};

static void choose_grade(Ui *ui, Choice choice)
{
    ui->launch.origin.level =
        1 + menu_cycle(ui->launch.origin.level - 1, choice.step, PUZZLE_GRADES);
}

static void choose_daily(Ui *ui, Choice choice)
{
    (void)choice;
    ui->launch.setup.is_daily = !ui->launch.setup.is_daily;
}

static void setup_menu(const Ui *ui, Menu *menu)
{
    static const char *const grades[PUZZLE_GRADES] = {
        "Two or three shots, to learn the pieces.", "Four or five shots, and a first wrong turn.",
        "Five to seven shots. Luck will not do.", "Seven to nine shots. Work back from the exit.",
        "Nine shots or more. Bring tea."};
    const int grade = ui->launch.origin.level;
    menu_add_value(menu,
                   (MenuItem){.label = "Play",
                              .choose = choose_daily,
                              .hint = "The daily puzzle is the same for everyone."},
                   "%s", ui->launch.setup.is_daily ? "daily puzzle" : "endless climb");
    if (!ui->launch.setup.is_daily)
        menu_add_value(
            menu,
            (MenuItem){.label = "From grade", .choose = choose_grade, .hint = grades[grade - 1]},
            "%d", grade);
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    const Run *run = &game->run;
    const PuzzleState *state = &run->state.puzzle;
    if (!puzzle_grade(run))
        return 0;
    draw_reading(canvas, area, run->setup.is_daily ? "today's, grade" : "grade", INK_EMBER,
                 "%d of %d", puzzle_grade(run), PUZZLE_GRADES);
    if (run->setup.is_daily)
        return 1;
    draw_reading(canvas, rect_row(area, 1), "puzzle", INK_TEXT, "%d", state->number);
    draw_reading(canvas, rect_row(area, 2), "solved in par", INK_GOLD, "%d", state->solved_in_par);
    return 3;
}

static bool share_line(const Game *game, char *line, size_t size)
{
    const Run *run = &game->run;
    if (!run->setup.is_daily || run->status != RUN_WON || !puzzle_grade(run))
        return false;
    const int day = (int)(run->setup.seed % 100000000);
    const int hints =
        (run->players[FIRST_PLAYER].hints_paid + run->players[FIRST_PLAYER].hint_debt) / HINT_COST;
    text_format(line, size,
                "Hookshot Heroes %04d-%02d-%02d: %d shots (par %d), %d rewind%s, %d hint%s",
                day / 10000, day / 100 % 100, day % 100, run->world.shots, run->state.puzzle.par,
                run->rewinds, text_plural(run->rewinds), hints, text_plural(hints));
    return true;
}

static Ending ending(const Game *game)
{
    char line[96];
    if (!share_line(game, line, sizeof line))
        return solo_ui.ending(game);
    Ending ending = {.title = "TODAY'S IS SOLVED", .again = "Play it again"};
    text_format(ending.line, sizeof ending.line,
                "%s. Quit, and that line is printed for you to paste.", line);
    return ending;
}

const ModeUi puzzle_ui = {
    .gloss = "endless rooms, no clock",
    .blurb = "Crates, stones and mirrors. No enemies, no clock, no end.",
    .help = &help,
    .setup_menu = setup_menu,
    .draw_gauges = draw_gauges,
    .hides_lives = true,
    .cleared = "SOLVED",
    .share_line = share_line,
    .ending = ending,
};
