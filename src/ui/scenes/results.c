/* The card that closes a room, and the choice of which card to show. */
#include "modes/journey/journey.h"
#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/scenes/scoreboard.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

enum { AUTOPLAY_TICKS = 150 };

static const Scene results_scene;

static void draw_shots(const Ui *ui, Canvas *canvas, Rect row)
{
    const int shots = ui->game_view->game->run.world.shots;
    const int par = ui->game_view->watch.par;
    char line[64];
    if (ui->game_view->game->run.orders.has_helped) {
        draw_centered(canvas, row, style_of(INK_TEXT, INK_CARD), "No par: Avalon helped");
        return;
    }
    text_format(line, sizeof line, "%d shot%s, par %d%s", shots, text_plural(shots), par,
                shots <= par ? " ★" : "");
    draw_centered(canvas, row, style_of(shots <= par ? INK_GOOD : INK_TEXT, INK_CARD), line);
}

static void draw_time(const Ui *ui, Canvas *canvas, Rect rows)
{
    const Game *game = ui->game_view->game;
    const Run *run = &game->run;
    const char *cleared = mode_ui_of(game)->cleared;
    ActorId first = FIRST_PLAYER;
    int finishers = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (run->players[seat].exit_bonus && finishers++ == 0)
            first = seat;
    const char *together = finishers == 2 ? "Both" : "They";
    char line[96];
    text_format(line, sizeof line, cleared ? "%s took %s" : "%s out in %s",
                finishers > 1 ? together : game_kind(game, first)->name,
                clock_tenths(run->world.tick).text);
    const Tick lead = ui->match->persistence.best.ticks - run->world.tick;
    if (ui->match->persistence.best.ticks)
        text_format(line, sizeof line, "%s, %s %s", clock_tenths(run->world.tick).text,
                    clock_tenths(abs(lead)).text, lead >= 0 ? "under your best" : "over your best");
    draw_centered(canvas, rows, style_of(lead > 0 ? INK_GOOD : INK_TEXT, INK_CARD), line);
    const int chests = grid_count(&run->map.grid, TILE_CHEST);
    const int opened = grid_count(&run->world.grid, TILE_OPEN_CHEST);
    text_format(line, sizeof line, "exit bonus +%d", run->players[first].exit_bonus);
    if (chests)
        text_format(line, sizeof line, "exit bonus +%d   chests %d/%d",
                    run->players[first].exit_bonus, opened, chests);
    draw_centered(canvas, rect_row(rows, 1), style_of(INK_GOLD, INK_CARD), line);
}

static const char *words_onward(const Ui *ui)
{
    const Run *run = &ui->game_view->game->run;
    const JourneyState *journey = journey_of(run);
    if (journey && !journey->is_revisit && journey_room(run)->role == ROLE_VAULT)
        return "Set in the door is a rivet as long as your forearm. You take it.";
    const bool camps = journey_camps_before(run, campaign_number_of(run->next_room));
    return story_page(&ui->story, "before", camps ? "camp" : run->next_room, 0);
}

static void draw_results(Ui *ui, Canvas *canvas)
{
    if (scene_age(ui) < APPEAR_TICKS)
        return;
    const Game *game = ui->game_view->game;
    const Run *run = &game->run;
    const char *cleared = mode_ui_of(game)->cleared;
    const char *onward = words_onward(ui);
    const int time_rows = game_has_clock(game) && !mode_ui_of(game)->draw_figures ? 2 : 0;
    if (run->map.is_peaceful)
        cleared = "ONWARD";
    const int figure_rows = time_rows + (ui->game_view->watch.par > 0);
    const Rect rows =
        scoreboard_draw(ui, canvas, cleared ? cleared : "ROOM CLEARED",
                        figure_rows + (onward ? 1 + text_line_count(onward, CARD_WIDTH - 6) : 0),
                        scoreboard_width(game));
    if (time_rows > 0)
        draw_time(ui, canvas, rows);
    if (figure_rows > time_rows)
        draw_shots(ui, canvas, rect_row(rows, time_rows));
    if (onward)
        draw_wrapped(canvas, rect_below(rows, figure_rows + 1), ALIGN_CENTER,
                     style_of(INK_TITLE, INK_CARD), onward);
}

static void choose_next_room(Ui *ui, Choice choice)
{
    (void)choice;
    flow_next_room(ui);
}

static void build_results_menu(const Ui *ui, Menu *menu)
{
    menu_add(menu,
             (MenuItem){.label = mode_ui_of(ui->game_view->game)->cleared ? "Onward (Enter)"
                                                                          : "Next room (Enter)",
                        .choose = choose_next_room});
}

static bool moves_on_unasked(const Ui *ui)
{
    return ui->launch.setup.autoplay && scene_is_top(ui, &results_scene) && !together_is_ready(ui);
}

static void tick(Ui *ui)
{
    scoreboard_tick(ui);
    if (moves_on_unasked(ui) && scene_age(ui) >= AUTOPLAY_TICKS)
        flow_next_room(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    return min_int(scoreboard_quiet_ticks(ui),
                   moves_on_unasked(ui) ? max_int(0, AUTOPLAY_TICKS - scene_age(ui)) : TICK_NEVER);
}

static const Scene results_scene = {
    .is_overlay = true,
    .appears_late = true,
    .is_harmless = true,
    .draw = draw_results,
    .menu = build_results_menu,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
};

void results_open(Ui *ui, void (*push)(Ui *ui, const Scene *scene))
{
    const Game *game = ui->game_view->game;
    if (game_mode(game)->is_contest && game->run.status == RUN_WON) {
        ui->series.matches++;
        if (run_leader(&game->run) != NO_ACTOR)
            ui->series.wins[run_leader(&game->run)]++;
    }
    if (mode_ui_of(game)->has_encore && ui->match->knows_room)
        encore_open(ui);
    else
        results_show(ui, push);
}

void results_show(Ui *ui, void (*push)(Ui *ui, const Scene *scene))
{
    const Run *run = &ui->game_view->game->run;
    ui->is_held_at_standings = push == scene_push;
    if (run->status == RUN_ROOM_OVER && run->world.is_contested)
        push(ui, &standings_scene);
    else if (run->status == RUN_ROOM_OVER && journey_is_in_camp(run) && !ui->launch.setup.autoplay)
        travel_choose(ui, (Choice){0});
    else
        push(ui, run->status == RUN_ROOM_OVER ? &results_scene : &ending_scene);
}
