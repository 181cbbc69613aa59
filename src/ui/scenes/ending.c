/* The card that closes a game. */
#include <inttypes.h>

#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/scenes/scoreboard.h"
#include "ui/together/gathering.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/widgets.h"
#include "world/rules.h"

enum { LONGEST_LINE = 160 /* an ending with more to tell gets the wider card */ };

enum { LEAVE_FOR_NEW_GAME, LEAVE_FOR_OTHER_MODE, LEAVE_FOR_LOBBY, LEAVE_FOR_TITLE, LEAVE_PROGRAM };

void ending_draw(Ui *ui, Canvas *canvas)
{
    const Game *game = ui->game_view->game;
    const Ending ending = mode_ui_ending(game);
    const bool is_story = text_width(ending.line) > LONGEST_LINE;
    const int width = is_story ? STORY_WIDTH : scoreboard_width(game);
    const int spare = canvas->height - scoreboard_head_rows(ui) - scene_menu(ui).count - 7;
    const int lines = clamp_int(text_line_count(ending.line, width - 6), 2, max_int(spare, 2));
    const Rect rows = scoreboard_draw(ui, canvas, ending.title, lines + 2, width);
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
        ending_draw(ui, canvas);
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

const Scene ending_scene = {
    .is_overlay = true,
    .appears_late = true,
    .draw = draw_ending,
    .menu = build_ending_menu,
    .tick = scoreboard_tick,
    .quiet_ticks = scoreboard_quiet_ticks,
};
