#include "ui/together/together.h"

#include "game/bots.h"
#include "net/seating.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/sound.h"
#include "ui/together/direct.h"
#include "ui/together/gathering.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/waiting.h"

enum { MOST_QUIET_TICKS = 2 }; /* another's command may be for any tick */

Session *together_session(const Ui *ui)
{
    const Together *together = &ui->together;
    if (together->guest)
        return &together->guest->session;
    return together->host ? &together->host->session : NULL;
}

bool together_is_shared(const Ui *ui)
{
    const Session *session = together_session(ui);
    return session && session->has_game;
}

bool together_is_watching(const Ui *ui)
{
    return together_is_shared(ui) && together_session(ui)->seat == NO_ACTOR;
}

bool together_is_ready(const Ui *ui)
{
    return together_is_shared(ui) && together_session(ui)->is_ready;
}

bool together_is_remote(const Ui *ui, ActorId seat)
{
    return together_is_shared(ui) && together_session(ui)->seat != seat;
}

int together_speed(const Ui *ui)
{
    return together_is_shared(ui) ? together_session(ui)->roster.speed
                                  : ui->profile.preferences.speed;
}

void together_label(const Ui *ui, Panel *panel)
{
    const Session *session = together_session(ui);
    if (ui->arcade && *ui->arcade->question)
        panel->pinned = ui->arcade->question;
    panel->watchers = session && ui->match->is_open ? session->roster.watchers : 0;
    for (ActorId id = 0; id < MAX_PLAYERS && together_is_shared(ui); id++) {
        const Seat *seat = &session->roster.seats[id];
        PlayerLabel *label = &panel->labels[id];
        if (seat->state < SEAT_TAKEN)
            continue;
        label->is_own = id == session->seat;
        label->name = label->is_own ? "you" : seat->name;
        if (seat->state != SEAT_TAKEN || (session->is_cut_off && label->is_own))
            text_format(label->link, sizeof label->link, "away");
        else if (id != HOST_SEAT)
            text_format(label->link, sizeof label->link, "%d ms", seat->round_trip);
    }
}

/* Words come only from what is sure, so none is ever taken back. */
static void hear_tick(void *context)
{
    Ui *ui = context;
    narrator_listen(&ui->narrator, ui->match->game);
    talk_hear(ui);
}

/* Effects and sounds cannot wait for that. */
static bool show_fresh_events(Ui *ui)
{
    Rollback *rollback = together_session(ui)->rollback;
    EventQueue *events = &rollback->guess->run.world.events;
    event_filter_take(&rollback->events, events);
    game_view_start_effects(ui->game_view);
    sound_hear(ui);
    return events->count > 0;
}

static void take_setup(Ui *ui)
{
    Setup *setup = &ui->launch.setup;
    const bool autoplay = setup->autoplay;
    *setup = ui->match->game->run.setup;
    setup->autoplay = autoplay;
    if (ui->together.guest)
        ui->launch.origin = (Origin){0};
}

static void show_change(void *context, MatchChange change)
{
    Ui *ui = context;
    Together *together = &ui->together;
    const Run *run = &ui->match->game->run;
    if (change == CHANGE_GAME)
        take_setup(ui);
    if (change >= CHANGE_RESTART)
        together->when_ready = NULL;
    const bool is_at_start = run->ticks == 0 && (run->room_is_made || run->map.number == 1);
    flow_show(ui, change, is_at_start && !together->has_had_story);
    together->has_had_story = true;
    if (change == CHANGE_GAME && run->world.tick > 0)
        waiting_count_down(ui);
}

static void tell(void *context, const char *news)
{
    Ui *ui = context;
    if (together_is_shared(ui))
        notes_announce(&ui->narrator.log, ui->match->game, "Players", news);
}

Observer together_observer(Ui *ui)
{
    return (Observer){hear_tick, show_change, tell, ui};
}

void together_visit(Ui *ui, const Visit *visit)
{
    Visit own = *visit;
    own.is_stored = visit->purpose != PURPOSE_WATCH && !ui->launch.setup.autoplay;
    together_leave(ui);
    ui->together.guest = guest_open(&own, ui->match, together_observer(ui), clock_now());
    gathering_open_as_guest(ui);
}

/* Without its session the guess stands still. */
static void close_session(Ui *ui, Session *session)
{
    ui->game_view->game = ui->match->game;
    session_close(session);
}

void together_end_visit(Ui *ui)
{
    if (!ui->together.guest)
        return;
    close_session(ui, &ui->together.guest->session);
    ui->together.guest = NULL;
    match_close(ui->match);
}

void together_leave(Ui *ui)
{
    Together *together = &ui->together;
    together_end_visit(ui);
    if (together->host && ui->arcade) {
        seating_dismiss(together->host, clock_now());
    } else if (together->host) {
        close_session(ui, &together->host->session);
        together->host = NULL;
    }
    together->is_from_command_line = together->has_had_story = together->shows_wait = false;
    together->wait = (Wait){0};
    together->stood_in = 0;
}

static void follow_host(Ui *ui)
{
    const Session *session = &ui->together.guest->session;
    const bool is_at_ending =
        session->has_game && session->seat != NO_ACTOR && ui->match->game->run.status >= RUN_WON;
    if (!session->has_ended) {
        if (!session->has_game && !scene_is_top(ui, &gathering_scene))
            gathering_open_as_guest(ui);
    } else if (session->has_failed && ui->together.is_from_command_line && !is_at_ending) {
        ui->failure = session->ending;
        scene_fail(ui);
    } else if (!is_at_ending && ui->together.guest->has_wrong_code) {
        direct_ask_again(ui);
    } else if (!is_at_ending) {
        const Problem ending = session->ending;
        (ui->arcade ? lobby_screen_open : title_open)(ui);
        (void)FAIL(&ui->profile.notice, "%s.", ending.text);
    }
}

/* A rematch has everyone who has a seat by then, and the computer again for those who are away. */
static void mind_seats(Ui *ui)
{
    Together *together = &ui->together;
    const Roster *roster = &together->host->session.roster;
    Setup *setup = &ui->launch.setup;
    const int people = MAX_PLAYERS - roster_count(roster, SEAT_CLOSED);
    setup->computers = max_int(0, setup->players + setup->computers - people);
    setup->players = people;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (roster->seats[seat].state == SEAT_TAKEN)
            together->stood_in &= ~(1U << seat);
        const Action action = action_now(ui->match->game, seat, ACTION_HAND_OVER, 0);
        if (together->stood_in >> seat & 1 && game_allows(ui->match->game, action))
            match_act(ui->match, action, &(Problem){0});
    }
}

static void lead(Ui *ui)
{
    Together *together = &ui->together;
    Session *session = &together->host->session;
    const Game *game = ui->match->game;
    session->roster.speed = ui->profile.preferences.speed;
    session->roster.mode = ui->launch.setup.mode;
    gathering_start_if_due(ui);
    if (session->has_game)
        mind_seats(ui);
    if (together->when_ready && session_all_are_ready(session))
        together->when_ready(ui, together->choice);
    if (session->has_game && ui->launch.setup.autoplay && game_due_choice(game) != NO_CHOICE)
        session_choose(session, game_due_choice(game));
}

static bool work(Session *session)
{
    session_work(session, clock_now());
    const bool looks_different = session->looks_different;
    session->looks_different = false;
    return looks_different;
}

bool together_exchange(Ui *ui, bool is_cramped)
{
    Together *together = &ui->together;
    if (!together_session(ui))
        return false;
    const Scene *top = scene_top(ui)->scene;
    waiting_note_hold(ui, is_cramped);
    bool has_changed = together->guest && work(&together->guest->session);
    has_changed |= together->host && work(&together->host->session);
    if (together->guest)
        follow_host(ui);
    else if (together->host)
        lead(ui);
    if (together_is_shared(ui))
        has_changed |= show_fresh_events(ui);
    has_changed |= waiting_follow(ui);
    /* What that has opened or begun must be told at once. */
    together->has_news = top != scene_top(ui)->scene || (together->host && ui->match->change) ||
                         (together_is_shared(ui) && together_session(ui)->looks_different);
    return has_changed || together->has_news;
}

void together_watch(const Ui *ui, Watchlist *list)
{
    const Together *together = &ui->together;
    if (together->guest)
        session_watch(&together->guest->session, list);
    if (together->host)
        session_watch(&together->host->session, list);
    if (together_session(ui))
        watchlist_wake_by(list, together->has_news ? 0 : waiting_next_look(ui));
}

void together_tick(Ui *ui)
{
    Session *session = together_session(ui);
    Game *guess = session->rollback->guess;
    game_view_pass_time(ui->game_view, scene_render_options(ui));
    if (!session_takes_tick(session))
        return;
    Action action = {0};
    if (session_has_hero(session) && ui->launch.setup.autoplay)
        action.command = bots_stand_in(guess, session->seat, ui->together.skill);
    else if (session_has_hero(session))
        keyboard_action(&ui->game_view->keyboard, guess, KEYS_LEFT, &action);
    session_tick(session, action.command);
    show_fresh_events(ui);
}

Tick together_quiet_ticks(const Ui *ui)
{
    if (!session_can_tick(together_session(ui)))
        return TICK_NEVER;
    const bool is_steered = !together_is_watching(ui) && !ui->launch.setup.autoplay;
    return is_steered ? min_int(game_view_quiet_ticks(ui->game_view), MOST_QUIET_TICKS) : 0;
}

bool together_waits_for_all(Ui *ui, Choose *choose, Choice choice)
{
    Together *together = &ui->together;
    Session *session = together_session(ui);
    if (!together_is_shared(ui) || ui->match->game->run.status == RUN_PLAYING)
        return together->guest;
    session->is_ready = true;
    const bool waits = together->guest || !session_all_are_ready(session);
    together->when_ready = waits ? choose : NULL;
    together->choice = choice;
    return waits;
}
