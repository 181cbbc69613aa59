#include "net/session.h"

#include "game/bots.h"

#include <string.h>

#define LONGEST_GOODBYE (SECOND / 2)

enum {
    LEAD_ALLOWED = 1,      /* a key runs a tick early, so clocks are never quite level */
    LEAD_AT_ONCE = 8,      /* more than this is given back by standing still */
    TICKS_PER_SLOWING = 5, /* and less a tick at a time, which is not noticed */
};

void session_init(Session *session, const SessionRole *role, Match *match, Observer observer)
{
    *session = (Session){.role = role,
                         .observer = observer,
                         .match = match,
                         .rollback = rollback_new(match),
                         .roster.speed = FULL_SPEED};
}

void session_work(Session *session, Micros now)
{
    session->role->work(session, now);
    session->looks_different |= session->has_game && rollback_correct(session->rollback);
}

void session_watch(const Session *session, Watchlist *list)
{
    session->role->watch(session, list);
}

void session_close(Session *session)
{
    const Micros end = clock_now() + LONGEST_GOODBYE;
    session->observer = (Observer){0};
    session->role->leave(session, clock_now());
    while (clock_now() < end) {
        Watchlist list = {.deadline = end};
        session_watch(session, &list);
        if (list.count == 0)
            break;
        watchlist_sleep(&list);
        session->role->work(session, clock_now());
    }
    rollback_free(session->rollback);
    session->role->free(session);
}

static bool is_person(const Session *session, ActorId seat)
{
    return session->match->game->run.players[seat].controller == CONTROLLER_PERSON;
}

bool session_has_hero(const Session *session)
{
    return session->has_game && session->seat != NO_ACTOR && is_person(session, session->seat);
}

static WaitReason reason_to_wait_for(const Session *session, ActorId seat)
{
    const Seat *other = &session->roster.seats[seat];
    if (seat == session->seat || !is_person(session, seat) || other->state == SEAT_CLOSED)
        return WAIT_NONE;
    if (other->state != SEAT_TAKEN)
        return WAIT_ABSENT;
    if (!game_can_run(session->match->game))
        return session->is_ready && !other->is_ready ? WAIT_UNREADY : WAIT_NONE;
    if (other->hold >= HOLD_READING)
        return other->hold == HOLD_PAUSED ? WAIT_PAUSED : WAIT_READING;
    return WAIT_NONE;
}

Wait session_wait(const Session *session)
{
    if (session->is_cut_off)
        return (Wait){WAIT_CUT_OFF, HOST_SEAT};
    Wait wait = {WAIT_NONE, HOST_SEAT};
    for (ActorId seat = 0; seat < MAX_PLAYERS && session->has_game; seat++) {
        const WaitReason reason = reason_to_wait_for(session, seat);
        if (reason && (!wait.reason || reason < wait.reason))
            wait = (Wait){reason, seat};
    }
    const Rollback *rollback = session->rollback;
    if (!wait.reason && session->has_game && rollback->now - rollback->sure >= MOST_TICKS_AHEAD &&
        game_can_run(session->match->game))
        return (Wait){WAIT_LATE, session->late == session->seat ? HOST_SEAT : session->late};
    return wait;
}

bool session_all_are_ready(const Session *session)
{
    return session->is_ready && session_wait(session).reason == WAIT_NONE;
}

bool session_can_tick(const Session *session)
{
    if (!session->has_game || session->has_ended)
        return false;
    /* With no commands to give it need not guess, and follows a little behind. */
    if (!session_has_hero(session))
        return session->rollback->now < session->host_sure;
    return !session->match->change && game_can_run(session->match->game) &&
           !session_wait(session).reason;
}

bool session_takes_tick(Session *session)
{
    if (!session_can_tick(session))
        return false;
    int lead = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        lead = max_int(lead, session->leads[seat]);
    if (lead == 0 || (lead <= LEAD_AT_ONCE && ++session->ticks_since_slowing < TICKS_PER_SLOWING))
        return true;
    session->ticks_since_slowing = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        session->leads[seat]--;
    return false;
}

static void give(Session *session, ActorId seat, Command command)
{
    const Tick tick = session->rollback->now;
    if (command.type != COMMAND_NONE && rollback_add(session->rollback, seat, tick, command))
        session->role->send_command(session, &(Message){.type = MESSAGE_COMMAND,
                                                        .epoch = session->epoch,
                                                        .tick = tick,
                                                        .seat = seat,
                                                        .command = command});
}

void session_tick(Session *session, Command command)
{
    Game *guess = session->rollback->guess;
    if (session_has_hero(session) && game_can_run(guess))
        give(session, session->seat, command);
    /* They think once, at the host, and so cost a correction nothing. */
    Action action;
    for (ActorId seat = 0; seat < MAX_PLAYERS && session->match->is_shared && game_can_run(guess);
         seat++)
        if (bots_choose(guess, seat, &action))
            give(session, seat, action.command);
    rollback_advance(session->rollback);
}

void session_choose(Session *session, int choice)
{
    session->role->choose(session, choice);
}

void session_note_clock(Session *session, ActorId seat, Tick tick, Micros round_trip)
{
    const Micros on_the_way = round_trip / 2 * session->roster.speed / FULL_SPEED;
    const Tick theirs = tick + (Tick)((on_the_way * TICKS_PER_SECOND + SECOND / 2) / SECOND);
    if (!session->is_hurried && session_has_hero(session))
        session->leads[seat] = session->rollback->now - theirs - LEAD_ALLOWED;
}

void session_confirm(Session *session)
{
    if (rollback_confirm(session->rollback) && session->observer.ticked)
        session->observer.ticked(session->observer.context);
    session->looks_different |= !game_can_run(session->match->game);
}

void session_begin_epoch(Session *session, int32_t epoch, MatchChange change)
{
    session->epoch = epoch;
    /* Those would be the last tick's, which have been heard. */
    if (change == CHANGE_DETAIL)
        session->match->game->run.world.events.count = 0;
    rollback_reset(session->rollback);
    session->host_sure = session->rollback->sure;
    session->late = HOST_SEAT;
    memset(session->leads, 0, sizeof session->leads);
    if (change >= CHANGE_RESTART) {
        session->is_ready = false;
        session->hold = HOLD_NONE;
    }
    session->looks_different = true;
    if (session->observer.changed)
        session->observer.changed(session->observer.context, change);
}

void session_tell_comings(const Session *session, const Roster *before)
{
    static const char *const deeds[SEAT_STATE_COUNT] = {
        [SEAT_TAKEN] = "is here", [SEAT_DROPPED] = "is cut off", [SEAT_LEFT] = "has left"};
    for (ActorId id = 0; id < MAX_PLAYERS && before->has_game && session->observer.told; id++) {
        const Seat *seat = &session->roster.seats[id];
        if (id == session->seat || seat->state == before->seats[id].state || !deeds[seat->state])
            continue;
        char news[PROFILE_SIZE + 32];
        text_format(news, sizeof news, "%s %s.", seat->name, deeds[seat->state]);
        session->observer.told(session->observer.context, news);
    }
}
