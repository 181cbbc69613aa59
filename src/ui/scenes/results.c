/* The cards that close a room and a game. */
#include <inttypes.h>

#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "ui/game_flow.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/panel.h"
#include "ui/scenes/scenes.h"
#include "ui/together/gathering.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/widgets.h"
#include "world/rules.h"

enum {
    CARD_WIDTH = 39,
    FIGURES_WIDTH = 49,
    STORY_WIDTH = 64,
    LONGEST_LINE = 160, /* an ending with more to tell gets the wider card */

    AUTOPLAY_TICKS = 150,
    SETTLE_TICKS = 42, /* for the last effects to play out */
};

static int party_size(const Run *run)
{
    int count = 0;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        count += run_takes_part(run, id);
    return count;
}

/* The mode's own figures, or else the party. */
static int head_rows(const Ui *ui)
{
    const Game *game = ui->game_view->game;
    return mode_ui_of(game)->draw_figures ? mode_ui_of(game)->draw_figures(ui, NULL, (Rect){0})
                                          : party_size(&game->run);
}

static void draw_party(const Ui *ui, Canvas *canvas, Rect area)
{
    const Game *game = ui->game_view->game;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!run_takes_part(&game->run, id))
            continue;
        panel_draw_member(canvas, area, INK_CARD, game, id, ui->display->unicode);
        char gain[16];
        text_format(gain, sizeof gain, "%+d",
                    game->run.world.actors[id].score - game->run.on_entry[id].score);
        if (game->run.status == RUN_ROOM_OVER)
            draw_right_aligned(canvas, (Point){area.x + area.width - 8, area.y},
                               style_of(INK_GOLD, INK_CARD), gain);
        area = rect_below(area, 1);
    }
}

static int card_width(const Game *game)
{
    return mode_ui_of(game)->draw_figures ? FIGURES_WIDTH : CARD_WIDTH;
}

/* A card with its head, `rows` free below that, and the scene's menu. Returns the free rows. */
static Rect draw_scoreboard(Ui *ui, Canvas *canvas, const char *title, int rows, int width)
{
    const Game *game = ui->game_view->game;
    const Menu menu = scene_menu(ui);
    const int gap = rows > 0;
    const int height = head_rows(ui) + gap + rows + menu.count + 4;
    if (mode_ui_of(game)->fades_out && scene_render_options(ui).painted &&
        scene_render_options(ui).lively)
        draw_fade(canvas, scene_layout(ui, canvas).map,
                  max_int(55, 85 - (scene_age(ui) - APPEAR_TICKS) / BEAT_TICKS * 15));
    const Rect card = rect_centered(
        width == STORY_WIDTH ? canvas_bounds(canvas) : scene_layout(ui, canvas).map, width, height);
    Rect area = rect_below(draw_card(canvas, card, title), 1);
    if (mode_ui_of(game)->draw_figures)
        mode_ui_of(game)->draw_figures(ui, canvas, area);
    else
        draw_party(ui, canvas, area);
    area = rect_below(area, head_rows(ui));
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(area, gap + rows + 1));
    return (Rect){area.x, area.y + 1, area.width, rows};
}

static void draw_shots(const Ui *ui, Canvas *canvas, Rect row)
{
    const int shots = ui->game_view->game->run.world.shots;
    const int par = ui->game_view->watch.par;
    char line[64];
    if (ui->game_view->game->run.orders.has_helped) {
        draw_centered(canvas, row, style_of(INK_TEXT, INK_CARD), "No par: Avalon helped");
        return;
    }
    text_format(line, sizeof line, "%d shot%s, par %d%s", shots, shots == 1 ? "" : "s", par,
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
    const Rect rows = draw_scoreboard(
        ui, canvas, cleared ? cleared : "ROOM CLEARED",
        figure_rows + (onward ? 1 + text_line_count(onward, CARD_WIDTH - 6) : 0), card_width(game));
    if (time_rows > 0)
        draw_time(ui, canvas, rows);
    if (figure_rows > time_rows)
        draw_shots(ui, canvas, rect_row(rows, time_rows));
    if (onward)
        draw_wrapped(canvas, rect_below(rows, figure_rows + 1), ALIGN_CENTER,
                     style_of(INK_TITLE, INK_CARD), onward);
}

void results_draw_ending(Ui *ui, Canvas *canvas)
{
    const Game *game = ui->game_view->game;
    const Ending ending = mode_ui_ending(game);
    const bool is_story = text_width(ending.line) > LONGEST_LINE;
    const int width = is_story ? STORY_WIDTH : card_width(game);
    const int spare = canvas->height - head_rows(ui) - scene_menu(ui).count - 7;
    const int lines = clamp_int(text_line_count(ending.line, width - 6), 2, max_int(spare, 2));
    const Rect rows = draw_scoreboard(ui, canvas, ending.title, lines + 2, width);
    draw_wrapped(canvas, (Rect){rows.x, rows.y, rows.width, lines},
                 is_story ? ALIGN_LEFT : ALIGN_CENTER, style_of(INK_TEXT, INK_CARD), ending.line);
    char line[96];
    const JourneyState *journey = journey_of(&game->run);
    if (journey) {
        text_format(line, sizeof line, "freed %d   rivets %d/%d", journey_count_rescued(journey),
                    favours_count_rivets(journey), favours_count_all_rivets());
        draw_centered(canvas, rect_row(rows, lines), style_of(INK_GOLD, INK_CARD), line);
    }
    if (game_mode(game)->is_contest)
        standings_draw_series(ui, canvas, rect_row(rows, lines));
    text_format(line, sizeof line, "time %s   seed %" PRIu64,
                clock_seconds(run_clock(&game->run)).text, game->run.setup.seed);
    draw_centered(canvas, rect_row(rows, lines + 1), style_of(INK_QUIET, INK_CARD), line);
}

static void draw_ending(Ui *ui, Canvas *canvas)
{
    if (scene_age(ui) >= APPEAR_TICKS)
        results_draw_ending(ui, canvas);
}

static void choose_next_room(Ui *ui, Choice choice)
{
    (void)choice;
    flow_next_room(ui);
}

static void choose_again(Ui *ui, Choice choice)
{
    (void)choice;
    flow_begin_again(ui);
}

static void choose_retry(Ui *ui, Choice choice)
{
    (void)choice;
    flow_retry_room(ui);
}

static bool may_retry(const Ui *ui)
{
    const Game *game = ui->game_view->game;
    return !ui->match->is_copy &&
           game_allows(game,
                       action_now(game, key_set_seat(&game->run, KEYS_LEFT), ACTION_RETRY, 0));
}

enum { LEAVE_FOR_NEW_GAME, LEAVE_FOR_OTHER_MODE, LEAVE_FOR_LOBBY, LEAVE_FOR_TITLE, LEAVE_PROGRAM };

static void leave(Ui *ui, Choice choice)
{
    static void (*const ways[])(Ui *, Choice) = {[LEAVE_FOR_NEW_GAME] = choose_again,
                                                 [LEAVE_FOR_OTHER_MODE] = gathering_choose,
                                                 [LEAVE_FOR_LOBBY] = lobby_screen_choose,
                                                 [LEAVE_FOR_TITLE] = title_choose,
                                                 [LEAVE_PROGRAM] = scene_choose_quit};
    persistence_decline_retry(&ui->match->persistence);
    ways[choice.argument](ui, choice);
}

static void choose_leave(Ui *ui, Choice choice)
{
    if (ui->match->persistence.awaits_retry)
        scene_confirm(ui,
                      (Confirmation){"END THIS GAME?", "No, go back", "Yes, end it",
                                     "The room cannot be retried later.", leave, choice.argument});
    else
        leave(ui, choice);
}

static void build_results_menu(const Ui *ui, Menu *menu)
{
    menu_add(menu,
             (MenuItem){.label = mode_ui_of(ui->game_view->game)->cleared ? "Onward (Enter)"
                                                                          : "Next room (Enter)",
                        .choose = choose_next_room});
}

static void build_ending_menu(const Ui *ui, Menu *menu)
{
    const Game *game = ui->game_view->game;

    _Static_assert(RETRY_COST_PERCENT == 25, "the label gives the cost");
    if (may_retry(ui))
        menu_add(menu, (MenuItem){.label = "Retry room (score -25%)",
                                  .choose = choose_retry,
                                  .shortcut = 'r'});
    if (!together_is_shared(ui) || !together_session(ui)->has_ended)
        menu_add(menu, (MenuItem){.label = mode_ui_ending(game).again,
                                  .choose = choose_leave,
                                  .argument = LEAVE_FOR_NEW_GAME,
                                  .shortcut = may_retry(ui) ? 'n' : 'r',
                                  .is_costly = may_retry(ui)});
    if (ui->match->is_shared)
        menu_add(menu, (MenuItem){.label = "Another mode",
                                  .choose = choose_leave,
                                  .argument = LEAVE_FOR_OTHER_MODE,
                                  .shortcut = 'e',
                                  .is_costly = true});
    if (ui->arcade)
        menu_add(menu, (MenuItem){.label = "Lobby",
                                  .choose = choose_leave,
                                  .argument = LEAVE_FOR_LOBBY,
                                  .shortcut = 'l',
                                  .is_costly = true});
    menu_add(menu, (MenuItem){.label = "Title screen",
                              .choose = choose_leave,
                              .argument = LEAVE_FOR_TITLE,
                              .shortcut = 't',
                              .is_costly = true});
    menu_add(menu, (MenuItem){.label = "Quit",
                              .choose = choose_leave,
                              .argument = LEAVE_PROGRAM,
                              .shortcut = 'q',
                              .is_costly = true});
}

static bool moves_on_unasked(const Ui *ui)
{
    return ui->launch.setup.autoplay && scene_is_top(ui, &results_scene) && !together_is_ready(ui);
}

static void tick(Ui *ui)
{
    if (scene_age(ui) <= SETTLE_TICKS)
        game_view_pass_time(ui->game_view, scene_render_options(ui));
    if (moves_on_unasked(ui) && scene_age(ui) >= AUTOPLAY_TICKS)
        flow_next_room(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    if (scene_age(ui) < SETTLE_TICKS)
        return 0;
    return moves_on_unasked(ui) ? max_int(0, AUTOPLAY_TICKS - scene_age(ui)) : TICK_NEVER;
}

const Scene results_scene = {
    .is_overlay = true,
    .appears_late = true,
    .is_harmless = true,
    .draw = draw_results,
    .menu = build_results_menu,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
};

const Scene ending_scene = {
    .is_overlay = true,
    .appears_late = true,
    .draw = draw_ending,
    .menu = build_ending_menu,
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
    if (run->status == RUN_ROOM_OVER && run->world.hooks_yank_heroes)
        push(ui, &standings_scene);
    else if (run->status == RUN_ROOM_OVER && journey_is_in_camp(run) && !ui->launch.setup.autoplay)
        travel_choose(ui, (Choice){0});
    else
        push(ui, run->status == RUN_ROOM_OVER ? &results_scene : &ending_scene);
}
