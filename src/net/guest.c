#include "net/guest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "net/guest_game.h"

#define CALL_INTERVAL (SECOND / 4)

/* The caller has written why. */
static void end(Guest *guest, bool has_failed)
{
    Session *session = &guest->session;
    session->has_ended = session->looks_different = true;
    session->has_failed = has_failed;
    session->is_cut_off = false;
    connection_close(&guest->connection);
}

static void take_bye(Guest *guest, ByeReason reason)
{
    static const char *const deeds[BYE_REASON_COUNT] = {
        [BYE_LEFT] = "has ended the game",
        [BYE_VERSION] = "has a different version of the game",
        [BYE_WRONG_CODE] = "says that the code is wrong",
        [BYE_FULL] = "has no free seat",
        [BYE_BUSY] = "is busy",
        [BYE_DECLINED] = "would rather not, just now",
        [BYE_TOO_SOON] = "has said no twice, and cannot be asked again for a minute",
        [BYE_UNANSWERED] = "has not answered",
        [BYE_REPLACED] = "has given your seat to another connection",
        [BYE_BROKE_RULES] = "has refused what this copy sent",
    };
    Session *session = &guest->session;
    guest_game_follow(guest, true);
    (void)FAIL(&session->ending, "%s %s",
               guest->has_been_in ? session->roster.seats[HOST_SEAT].name : guest->visit.label,
               deeds[reason]);
    guest->has_wrong_code = reason == BYE_WRONG_CODE;
    end(guest, reason != BYE_LEFT);
}

static void take_greeting(Guest *guest, const Message *greeting)
{
    const Visit *visit = &guest->visit;
    if (!message_is_of_this_version(greeting)) {
        (void)FAIL(
            &guest->session.ending,
            "%s has a different version of the game: %s (protocol %d), and this is " PACKAGE_VERSION
            " (protocol %d)",
            visit->label, greeting->version, greeting->protocol, PROTOCOL_VERSION);
        end(guest, true);
        return;
    }
    if (*visit->code && strcmp(guest->salt.text, greeting->salt.text) != 0) {
        guest->salt = greeting->salt;
        guest->key = code_key(visit->code, &guest->salt);
    }
    Message hello = message_opening(MESSAGE_HELLO);
    hello.proof = code_prove(&guest->key, &greeting->challenge);
    hello.ticket = guest->ticket;
    hello.purpose = visit->purpose;
    hello.mode = visit->mode;
    text_format(hello.name, sizeof hello.name, "%s", visit->name);
    connection_send(&guest->connection, &hello);
    guest->stage = GUEST_ASKING;
}

static void take_roster(Guest *guest, const Message *message)
{
    Session *session = &guest->session;
    const Roster before = session->roster;
    session->roster = message->roster;
    session->seat = message->seat;
    session->looks_different = true;
    guest->stage = GUEST_IN;
    guest->has_been_in = guest->connection.pings = true;
    if (guest->visit.purpose == PURPOSE_CHALLENGE)
        guest->visit.purpose = PURPOSE_PLAY;
    if (!session->roster.has_game)
        session->has_game = guest->has_state = session->is_cut_off = false;
    session_tell_comings(session, &before);
}

static bool take_message(Guest *guest, const Message *message, Problem *problem)
{
    const MessageType type = message->type;
    const bool is_of_game =
        type == MESSAGE_STATE || type == MESSAGE_COMMAND || type == MESSAGE_SURE;
    if (type == MESSAGE_BYE)
        take_bye(guest, message->reason);
    else if (type == MESSAGE_GREETING && guest->stage == GUEST_CALLING)
        take_greeting(guest, message);
    else if (type == MESSAGE_ROSTER && guest->stage != GUEST_CALLING)
        take_roster(guest, message);
    else if (is_of_game && guest->stage == GUEST_IN)
        return guest_game_take(guest, message, problem);
    else if (guest->stage == GUEST_CALLING || (type != MESSAGE_PING && type != MESSAGE_PONG))
        return FAIL(problem, "it speaks out of turn");
    return true;
}

/* Tries the next address, or the first again, for as long as there is hope. */
static void call_again(Guest *guest, const char *cause, Micros now)
{
    Session *session = &guest->session;
    const Visit *visit = &guest->visit;
    /* In the arcade, a socket that does not answer has nobody behind it. */
    if (guest->stage == GUEST_IN)
        guest->gives_up_at = now + (*visit->code ? REJOIN_PATIENCE : 0);
    const bool has_tried_all = guest->attempts % visit->addresses.count == 0;
    if (has_tried_all && now >= guest->gives_up_at) {
        (void)FAIL(&session->ending,
                   guest->has_been_in ? "lost touch with %s: %s" : "cannot reach %s: %s",
                   visit->label, cause);
        end(guest, true);
        return;
    }
    connection_close(&guest->connection);
    session->looks_different = true;
    session->is_cut_off = guest->has_been_in;
    guest->next_call_at = has_tried_all && guest->stage != GUEST_IN ? now + CALL_INTERVAL : now;
    guest->stage = GUEST_CALLING;
    guest->has_state = false;
    guest->status = (Message){0};
}

static void call(Guest *guest, Micros now)
{
    const AddressList *addresses = &guest->visit.addresses;
    const int descriptor = socket_connect(&addresses->each[guest->attempts++ % addresses->count]);
    guest->called_at = now;
    if (descriptor >= 0)
        guest->connection = connection_open(descriptor, LONGEST_FROM_HOST, now);
    else
        call_again(guest, strerror(errno), now);
}

static void hear(Guest *guest, Micros now)
{
    Connection *connection = &guest->connection;
    connection_read(connection, now);
    Problem problem;
    bool is_sound = true;
    for (Message message; is_sound && connection_next(connection, &message, now);
         message_free(&message))
        is_sound = take_message(guest, &message, &problem);
    if (!is_sound || connection->fault == FAULT_NONSENSE) {
        (void)FAIL(&guest->session.ending, "%s is not a game that this copy can join: %s",
                   guest->visit.label, is_sound ? connection->problem.text : problem.text);
        end(guest, true);
    } else if (connection->fault) {
        problem = connection->problem;
        call_again(guest, problem.text, now);
    } else if (connection->state == CONNECTION_OPEN && guest->stage == GUEST_CALLING &&
               now >= guest->called_at + GREETING_TIME) {
        call_again(guest, "No answer", now);
    }
}

static void work(Session *session, Micros now)
{
    Guest *guest = (Guest *)session;
    Connection *connection = &guest->connection;
    if (connection->state == CONNECTION_CLOSED && !session->has_ended && now >= guest->next_call_at)
        call(guest, now);
    if (connection->state == CONNECTION_OPEN)
        hear(guest, now);
    else
        connection_read(connection, now);
    guest_game_follow(guest, false);
    guest_game_report(guest, now);
    if (connection->state != CONNECTION_CLOSED)
        connection_flush(connection, now);
}

static void watch(const Session *session, Watchlist *list)
{
    const Guest *guest = (const Guest *)session;
    connection_watch(&guest->connection, list);
    if (session->has_ended)
        return;
    if (guest->connection.state == CONNECTION_CLOSED)
        watchlist_wake_by(list, guest->next_call_at);
    else if (guest->stage == GUEST_CALLING)
        watchlist_wake_by(list, guest->called_at + GREETING_TIME);
    watchlist_wake_by(list, guest_game_next_report(guest));
}

static void send_command(Session *session, const Message *command)
{
    connection_send(&((Guest *)session)->connection, command);
}

static void choose(Session *session, int choice)
{
    Guest *guest = (Guest *)session;
    if (guest->has_state)
        connection_send(
            &guest->connection,
            &(Message){.type = MESSAGE_CHOOSE, .epoch = session->epoch, .choice = choice});
}

static void leave(Session *session, Micros now)
{
    Guest *guest = (Guest *)session;
    session->has_ended = true;
    if (guest->stage == GUEST_IN)
        connection_part(&guest->connection, BYE_LEFT, now);
    else
        connection_close(&guest->connection);
}

static void free_guest(Session *session)
{
    connection_close(&((Guest *)session)->connection);
    free(session);
}

bool visit_plan(Visit *visit, const Address *address, const char *code, const char *name,
                Problem *problem)
{
    *visit = (Visit){.purpose = PURPOSE_PLAY};
    text_format(visit->label, sizeof visit->label, "%s", address->text);
    text_format(visit->code, sizeof visit->code, "%s", code);
    text_format(visit->name, sizeof visit->name, "%s", name);
    return address_look_up(address, &visit->addresses, problem);
}

Guest *guest_open(const Visit *visit, Match *match, Observer observer, Micros now)
{
    static const SessionRole role = {work, watch, send_command, choose, leave, free_guest};
    Guest *guest = allocate(1, sizeof(Guest));
    session_init(&guest->session, &role, match, observer);
    guest->session.seat = NO_ACTOR;
    guest->visit = *visit;
    guest->ticket = code_random_token();
    guest->gives_up_at = now + (*visit->code ? FIRST_PATIENCE : 0);
    match_close(match);
    match->change = CHANGE_NONE;
    return guest;
}
