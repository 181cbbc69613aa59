#include "ui/together/waiting.h"

#include <string.h>

#include "ui/colors.h"
#include "ui/scenes/scenes.h"
#include "ui/together/direct.h"
#include "ui/together/gathering.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

/* A shorter wait is over before it could be read. */
#define SHORTEST_SHOWN (300 * MILLISECOND)
/* After a longer one, hands have left the keys. */
#define LONGEST_WITHOUT_COUNTDOWN SECOND

enum { CARD_WIDTH = 46 };

static const Scene absence_scene;

static Hold hold_of(const Ui *ui, bool is_cramped)
{
    for (int i = 0; i < ui->depth; i++)
        is_cramped |= ui->scenes[i].scene == &pause_scene || ui->scenes[i].scene == &help_scene;
    if (is_cramped)
        return HOLD_PAUSED;
    if (scene_is_top(ui, &countdown_scene))
        return HOLD_COUNTDOWN;
    return ui->depth == 1 || scene_is_top(ui, &absence_scene) ? HOLD_NONE : HOLD_READING;
}

void waiting_count_down(Ui *ui)
{
    if (!together_is_shared(ui) || !game_can_run(ui->match->game))
        return;
    if (scene_is_top(ui, &play_scene))
        scene_push(ui, &countdown_scene);
    else if (scene_is_top(ui, &countdown_scene))
        scene_top(ui)->age = 0;
}

void waiting_note_hold(Ui *ui, bool is_cramped)
{
    Session *session = together_session(ui);
    if (session->hold == HOLD_PAUSED && hold_of(ui, is_cramped) < HOLD_READING)
        waiting_count_down(ui);
    session->hold = hold_of(ui, is_cramped);
}

bool waiting_holds_countdown(const Ui *ui)
{
    return together_is_shared(ui) && ui->together.wait.reason &&
           ui->together.wait.reason != WAIT_LATE;
}

static Problem describe(const Ui *ui)
{
    static const char *const absences[SEAT_STATE_COUNT] = {
        [SEAT_OPEN] = "Waiting for one more player.",
        [SEAT_DROPPED] = "%s is cut off, and may be back.",
        [SEAT_LEFT] = "%s has left."};
    static const char *const reasons[] = {
        [WAIT_CUT_OFF] = "No link to %s. Calling again",
        [WAIT_PAUSED] = "%s has paused.",
        [WAIT_READING] = "%s is reading.",
        [WAIT_UNREADY] = "Waiting for %s to go on.",
        [WAIT_LATE] = "Waiting for %s, who is late…",
    };
    const Wait wait = ui->together.wait;
    const Seat *seat = &together_session(ui)->roster.seats[wait.seat];
    const char *words = wait.reason == WAIT_ABSENT ? absences[seat->state] : reasons[wait.reason];
    const int before = (int)strcspn(words, "%");
    Problem line;
    (void)FAIL(&line, "%.*s%s%s", before, words, words[before] ? seat->name : "",
               words[before] ? words + before + 2 : "");
    if (wait.reason == WAIT_CUT_OFF) {
        const Problem start = line;
        const Micros left = clock_later(0, ui->together.guest->gives_up_at - clock_now());
        (void)FAIL(&line, "%s for %d s.", start.text, (int)((left + SECOND - 1) / SECOND));
    }
    return line;
}

static void choose_stand_in(Ui *ui, Choice choice)
{
    (void)choice;
    ui->together.stood_in |= 1U << ui->together.wait.seat;
}

static void choose_without(Ui *ui, Choice choice)
{
    (void)choice;
    match_act(ui->match, action_now(ui->match->game, ui->together.wait.seat, ACTION_LEAVE, 0),
              &(Problem){0});
}

static void build_absence_menu(const Ui *ui, Menu *menu)
{
    const Game *game = ui->match->game;
    menu_add(menu, (MenuItem){
                       .label = "Let the computer stand in",
                       .choose = choose_stand_in,
                       .shortcut = 'c',
                       .is_costly = true,
                       .hint = "Or just wait. Either way, the seat is theirs when they are back."});
    if (!game_mode(game)->is_contest &&
        game_allows(game, action_now(game, ui->together.wait.seat, ACTION_LEAVE, 0)))
        menu_add(menu, (MenuItem){.label = "Go on without them",
                                  .choose = choose_without,
                                  .shortcut = 'g',
                                  .is_costly = true,
                                  .hint = "They can still come back."});
    menu_add(menu, (MenuItem){.label = "Another mode",
                              .choose = gathering_choose,
                              .shortcut = 'e',
                              .is_costly = true,
                              .hint = "This game is saved, and the seat stays open."});
    menu_add(menu, (MenuItem){.label = "Save and go to title",
                              .choose = title_choose,
                              .shortcut = 't',
                              .is_costly = true});
}

static void draw_absence(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, scene_layout(ui, canvas).map, CARD_WIDTH, describe(ui).text);
    direct_draw_invitation(ui, canvas);
}

static const Scene absence_scene = {
    .is_overlay = true, .draw = draw_absence, .menu = build_absence_menu};

static void ask_about_absence(Ui *ui)
{
    const Together *together = &ui->together;
    const bool is_due =
        together->wait.reason == WAIT_ABSENT && together->shows_wait && !together->guest &&
        (ui->match->game->run.status == RUN_PLAYING || together_session(ui)->is_ready);
    if (is_due && !scene_is_top(ui, &absence_scene)) {
        keyboard_let_go(&ui->game_view->keyboard);
        scene_push_unasked(ui, &absence_scene);
    } else if (!is_due && scene_is_top(ui, &absence_scene)) {
        scene_pop(ui);
    }
}

static bool other_counts_down(const Session *session)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (seat != session->seat && session->roster.seats[seat].hold == HOLD_COUNTDOWN)
            return true;
    return false;
}

bool waiting_follow(Ui *ui)
{
    Together *together = &ui->together;
    const Micros now = clock_now();
    const Wait before = together->wait;
    const bool showed = together->shows_wait;
    const bool is_shared = together_is_shared(ui);
    together->wait = is_shared ? session_wait(together_session(ui)) : (Wait){0};
    const WaitReason reason = together->wait.reason;
    const bool was_long = now - together->wait_since >= LONGEST_WITHOUT_COUNTDOWN;
    if (!before.reason)
        together->wait_since = now;
    together->shows_wait =
        reason && (reason == WAIT_PAUSED || now - together->wait_since >= SHORTEST_SHOWN);
    ask_about_absence(ui);
    if (!is_shared)
        return showed;
    /* Nobody should come back to a hero who is still running. */
    if (together->shows_wait && !showed)
        keyboard_let_go(&ui->game_view->keyboard);
    if (before.reason && before.reason != WAIT_LATE && scene_is_top(ui, &countdown_scene))
        waiting_count_down(ui);
    const bool counts_down = other_counts_down(together_session(ui));
    const bool has_resumed = before.reason && !reason && before.reason != WAIT_READING && was_long;
    if ((has_resumed || (counts_down && !together->other_counts_down)) &&
        scene_is_top(ui, &play_scene))
        waiting_count_down(ui);
    together->other_counts_down = counts_down;
    return showed != together->shows_wait ||
           (showed && (before.reason != reason || before.seat != together->wait.seat));
}

Micros waiting_next_look(const Ui *ui)
{
    const Together *together = &ui->together;
    return together->wait.reason && !together->shows_wait ? together->wait_since + SHORTEST_SHOWN
                                                          : MICROS_NEVER;
}

static bool may_pause(const Ui *ui)
{
    return together_is_ready(ui) && ui->match->game->run.status == RUN_ROOM_OVER &&
           hold_of(ui, false) == HOLD_READING;
}

bool waiting_key(Ui *ui, Key key)
{
    const bool pauses = may_pause(ui) && (key_is(key, 'p') || key_is(key, KEYCODE_ESCAPE));
    if (pauses)
        scene_push(ui, &pause_scene);
    return pauses;
}

static void draw_others_readiness(const Session *session, Canvas *canvas)
{
    for (ActorId id = 0; id < MAX_PLAYERS && !session->is_ready; id++) {
        char line[PROFILE_SIZE + 32];
        text_format(line, sizeof line, "%s is ready to go on.", session->roster.seats[id].name);
        if (id != session->seat && session->roster.seats[id].is_ready)
            draw_banner(canvas, canvas_bounds(canvas), INK_GOOD, line);
    }
}

void waiting_draw(Ui *ui, Canvas *canvas)
{
    if (!together_is_shared(ui) || scene_is_top(ui, &absence_scene))
        return;
    const Session *session = together_session(ui);
    const bool is_in_play = (ui->depth == 1 || scene_is_top(ui, &countdown_scene)) &&
                            ui->match->game->run.status == RUN_PLAYING;
    if (session->has_ended) {
        draw_banner(canvas, canvas_bounds(canvas), INK_GOLD, session->ending.text);
    } else if (ui->depth == 1 && session->seat != NO_ACTOR &&
               !run_takes_part(&ui->match->game->run, session->seat)) {
        draw_banner(canvas, canvas_bounds(canvas), INK_GOOD, "You play from the next round.");
    } else if (!ui->together.shows_wait) {
        if (!together_is_watching(ui))
            draw_others_readiness(session, canvas);
    } else if (is_in_play) {
        const Problem line = describe(ui);
        Rect place = scene_layout(ui, canvas).map;
        const int width = min_int(text_width(line.text) + 6, place.width);
        place.height = 2 + text_line_count(line.text, width - 6);
        draw_wrapped(canvas, draw_card(canvas, rect_centered(place, width, place.height), NULL),
                     ALIGN_CENTER, style_bold(INK_GOLD, INK_CARD), line.text);
    } else if (ui->together.wait.reason != WAIT_READING) {
        Problem line;
        (void)FAIL(&line, "%s%s", describe(ui).text, may_pause(ui) ? " P has the menu." : "");
        draw_banner(canvas, canvas_bounds(canvas), INK_GOLD, line.text);
    }
}
