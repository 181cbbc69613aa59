#include "ui/together/arcade.h"

#include <stdlib.h>
#include <string.h>

#include "net/seating.h"
#include "ui/colors.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/together/challenge.h"
#include "ui/together/gathering.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

#define IDLE_WARNING (60 * SECOND)

static bool enter(Ui *ui, const char *name, Problem *problem)
{
    Listener *listener = lobby_enter(&ui->arcade->lobby, name, problem);
    if (!listener)
        return false;
    ui->arcade->is_entered = true;
    ui->together.host = host_open(listener, name, ui->match, together_observer(ui));
    ui->together.host->is_in_arcade = true;
    profile_use(ui, name);
    return true;
}

bool arcade_prepare(Ui *ui, Problem *problem)
{
    char *name = ui->launch.profile;
    ui->arcade = allocate(1, sizeof(Arcade));
    ui->arcade->key_at = clock_now();
    if (!*name && !(guest_book_key_in_use(&ui->arcade->key, problem) &&
                    guest_book_find(&ui->arcade->key, name, problem)))
        return false;
    return !*name || enter(ui, name, problem);
}

static void sign(Ui *ui, const char *typed)
{
    char name[PROFILE_SIZE];
    if (!guest_book_sign(&ui->arcade->key, typed, name, &ui->profile.notice))
        return;
    if (enter(ui, name, &ui->failure))
        lobby_screen_open(ui);
    else
        scene_fail(ui);
}

void arcade_begin(Ui *ui)
{
    if (ui->arcade->is_entered) {
        lobby_screen_open(ui);
        return;
    }
    title_show_backdrop(ui);
    question_ask(
        ui,
        (Question){
            .title = "WELCOME TO THE ARCADE",
            .label = "Your name",
            .is_for_name = true,
            .answer = sign,
            .refuse = scene_choose_quit,
            .advice =
                "It goes on the score tables, and is how the others will know you. It stays with "
                "your ssh key, and so do your games."},
        "");
}

void arcade_close(Ui *ui)
{
    if (ui->arcade && ui->arcade->is_entered)
        lobby_leave(&ui->arcade->lobby);
    free(ui->arcade);
}

void arcade_note_key(Ui *ui)
{
    if (!ui->arcade)
        return;
    ui->arcade->key_at = clock_now();
    ui->arcade->is_warned = false;
}

static Micros next_idle_step(const Ui *ui)
{
    const Micros limit = ui->launch.network.longest_idle;
    return ui->arcade->key_at + limit -
           (ui->arcade->is_warned ? 0 : clock_earlier(IDLE_WARNING, limit / 2));
}

static bool mind_idleness(Ui *ui)
{
    /* Waiting for another is not idling, and their own idleness sets a limit to it. */
    const WaitReason reason = ui->together.wait.reason;
    const bool is_kept_waiting =
        reason == WAIT_UNREADY || ((reason == WAIT_PAUSED || reason == WAIT_READING) &&
                                   together_session(ui)->hold < HOLD_READING);
    if (is_kept_waiting || ui->arcade->was_kept_waiting)
        arcade_note_key(ui);
    ui->arcade->was_kept_waiting = is_kept_waiting;
    if (clock_now() < next_idle_step(ui))
        return false;
    const bool has_save =
        ui->match->is_open && !ui->match->is_copy && ui->match->game->run.status < RUN_WON;
    ui->done |= ui->arcade->is_warned;
    if (ui->done)
        text_format(ui->parting_line, sizeof ui->parting_line,
                    "You were idle for a while. %sCome back soon.",
                    has_save ? "Your game is saved. " : "");
    ui->arcade->is_warned = ui->bell_due = true;
    return true;
}

bool arcade_exchange(Ui *ui)
{
    if (!ui->arcade)
        return false;
    bool has_changed = mind_idleness(ui);
    if (ui->arcade->is_entered) {
        ui->together.host->is_busy =
            ui->together.guest && ui->together.guest->visit.purpose != PURPOSE_WATCH;
        has_changed |= challenge_follow(ui);
        has_changed |= lobby_screen_refresh(ui);
    }
    return has_changed;
}

static void list_partners(const Session *session, char *text, size_t size)
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const size_t length = strlen(text);
        if (id != session->seat && session->roster.seats[id].state >= SEAT_TAKEN)
            text_format(text + length, size - length, "%s%s", length ? ", " : "",
                        session->roster.seats[id].name);
    }
}

static Doing doing(const Ui *ui)
{
    if (together_is_watching(ui))
        return DOING_WATCHING;
    if (ui->match->is_open)
        return DOING_PLAYING;
    return together_session(ui)->seat != NO_ACTOR && scene_is_top(ui, &gathering_scene)
               ? DOING_GATHERING
               : DOING_NOTHING;
}

void arcade_after_frame(Ui *ui)
{
    if (!ui->arcade || !ui->arcade->is_entered)
        return;
    const Session *session = together_session(ui);
    const Run *run = &ui->match->game->run;
    Presence presence = {.doing = doing(ui)};
    memcpy(presence.name, ui->arcade->lobby.own.name, PROFILE_SIZE);
    if (presence.doing)
        text_format(presence.host, PROFILE_SIZE, "%s", session->roster.seats[HOST_SEAT].name);
    if (presence.doing == DOING_GATHERING || presence.doing == DOING_PLAYING) {
        presence.mode = ui->match->is_open ? run->setup.mode : session->roster.mode;
        text_format(presence.room, sizeof presence.room, "%s",
                    ui->match->is_open ? run->map.name : "");
        list_partners(session, presence.partners, sizeof presence.partners);
        presence.has_place = seating_spare_seat(ui->together.host) != NO_ACTOR;
    }
    lobby_publish(&ui->arcade->lobby, &presence);
}

void arcade_draw(const Ui *ui, Canvas *canvas)
{
    if (ui->arcade && ui->arcade->is_warned)
        draw_banner(canvas, canvas_bounds(canvas), INK_GOLD,
                    "Still there? Press a key, or the arcade will let you go.");
}

Micros arcade_next_look(const Ui *ui)
{
    return ui->arcade ? clock_earlier(next_idle_step(ui), lobby_screen_next_look(ui))
                      : MICROS_NEVER;
}
