#include "net/host.h"

#include <stdlib.h>
#include <string.h>

#include "net/broadcast.h"
#include "net/seating.h"

void host_announce(Host *host)
{
    Session *session = &host->session;
    const MatchChange change = session->match->change;
    if (!change)
        return;
    session->match->change = CHANGE_NONE;
    session->epoch++;
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        Seat *seat = &session->roster.seats[id];
        host->clocks[id] = session->match->game->run.ticks;
        seat->is_ready &= change < CHANGE_RESTART;
        seat->hold = change < CHANGE_RESTART ? seat->hold : HOLD_NONE;
    }
    if (session->has_game)
        session_begin_epoch(session, session->epoch, change);
    broadcast_change(host, change);
}

static bool take_clock(Host *host, const Peer *peer, const Message *message)
{
    Session *session = &host->session;
    const bool is_command = message->type == MESSAGE_COMMAND;
    if ((is_command && message->seat != peer->seat) || message->tick < host->clocks[peer->seat] ||
        message->tick - session->rollback->sure >= ROLLBACK_TICKS)
        return false;
    if (session->match->game->run.players[peer->seat].controller != CONTROLLER_PERSON)
        return false;
    host->clocks[peer->seat] = message->tick + is_command;
    session_note_clock(session, peer->seat, host->clocks[peer->seat],
                       connection_round_trip(&peer->connection));
    if (is_command) {
        rollback_add(session->rollback, peer->seat, message->tick, message->command);
        broadcast_command(host, message);
    }
    return true;
}

static void choose_for(Session *session, ActorId seat, int choice)
{
    match_act(session->match, action_now(session->match->game, seat, ACTION_CHOOSE, choice),
              &(Problem){0});
}

/* False if the peer has no right to say it. */
static bool take_message(Host *host, Peer *peer, const Message *message)
{
    Session *session = &host->session;
    const MessageType type = message->type;
    peer->wants_mend |= type == MESSAGE_MEND;
    if (type == MESSAGE_PING || type == MESSAGE_PONG || type == MESSAGE_MEND)
        return true;
    if (peer->role != PEER_PLAYER || (type != MESSAGE_COMMAND && type != MESSAGE_CLOCK &&
                                      type != MESSAGE_STATUS && type != MESSAGE_CHOOSE))
        return false;
    if (!session->has_game || message->epoch != session->epoch || session->match->change)
        return true;
    if (type == MESSAGE_CHOOSE) {
        choose_for(session, peer->seat, message->choice);
    } else if (type == MESSAGE_STATUS) {
        session->roster.seats[peer->seat].hold = message->hold;
        session->roster.seats[peer->seat].is_ready = message->is_ready;
    } else {
        return take_clock(host, peer, message);
    }
    return true;
}

static void allow(Peer *peer, int64_t messages)
{
    peer->allowance = (int)(peer->allowance + messages < MESSAGE_BURST ? peer->allowance + messages
                                                                       : MESSAGE_BURST);
}

static void hear(Host *host, Peer *peer, Micros now)
{
    Connection *connection = &peer->connection;
    const int64_t earned = (now - peer->allowed_at) * MESSAGES_A_SECOND / SECOND;
    peer->allowed_at += earned * SECOND / MESSAGES_A_SECOND;
    allow(peer, earned);
    connection_read(connection, now);
    for (Message message; connection_next(connection, &message, now); message_free(&message)) {
        if (message.type == MESSAGE_BYE) {
            seating_remove(host, peer, SEAT_LEFT);
            connection_close(connection);
        } else if (--peer->allowance < 0 || !take_message(host, peer, &message)) {
            seating_remove(host, peer, SEAT_DROPPED);
            connection_part(connection, BYE_BROKE_RULES, now);
        }
    }
    if (connection->state == CONNECTION_OPEN && connection->fault) {
        seating_remove(host, peer, SEAT_DROPPED);
        if (connection->fault == FAULT_NONSENSE)
            connection_part(connection, BYE_BROKE_RULES, now);
        connection_close(connection);
    }
}

static void confirm(Host *host)
{
    Session *session = &host->session;
    const Game *game = session->match->game;
    Rollback *rollback = session->rollback;
    host->clocks[HOST_SEAT] = rollback->now;
    ActorId last = HOST_SEAT;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (game->run.players[seat].controller == CONTROLLER_PERSON &&
            host->clocks[seat] < host->clocks[last])
            last = seat;
    session->late = rollback->now - host->clocks[last] > MOST_TICKS_AHEAD / 2 ? last : HOST_SEAT;
    const Tick before = rollback->sure;
    while (rollback->sure < host->clocks[last] && game_can_run(game))
        session_confirm(session);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        allow(peer, (int64_t)(rollback->sure - before) * MESSAGES_A_TICK);
}

static void work(Session *session, Micros now)
{
    Host *host = (Host *)session;
    host_announce(host);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        if (peer->connection.state != CONNECTION_CLOSED)
            hear(host, peer, now);
    if (session->has_game && !session->match->change)
        confirm(host);
    seating_work(host, now);
    host_announce(host);
    broadcast_news(host, now);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        if (peer->connection.state != CONNECTION_CLOSED)
            connection_flush(&peer->connection, now);
}

static void watch(const Session *session, Watchlist *list)
{
    const Host *host = (const Host *)session;
    if (host->listener)
        listener_watch(host->listener, list);
    for (const Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        connection_watch(&peer->connection, list);
    watchlist_wake_by(list, broadcast_next_due(host));
}

static void send_command(Session *session, const Message *command)
{
    broadcast_command((Host *)session, command);
}

static void choose(Session *session, int choice)
{
    choose_for(session, HOST_SEAT, choice);
}

static void leave(Session *session, Micros now)
{
    Host *host = (Host *)session;
    seating_dismiss(host, now);
    if (host->listener)
        listener_close(host->listener);
    host->listener = NULL;
}

static void free_host(Session *session)
{
    Host *host = (Host *)session;
    for (int i = 0; i < MOST_PEERS; i++)
        connection_close(&host->peers[i].connection);
    free(host);
}

Host *host_open(Listener *listener, const char *name, Match *match, Observer observer)
{
    static const SessionRole role = {work, watch, send_command, choose, leave, free_host};
    Host *host = allocate(1, sizeof(Host));
    session_init(&host->session, &role, match, observer);
    host->listener = listener;
    Seat *own = &host->session.roster.seats[HOST_SEAT];
    own->state = SEAT_TAKEN;
    text_format(own->name, sizeof own->name, "%s", name);
    return host;
}
