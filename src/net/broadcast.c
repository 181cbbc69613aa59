#include "net/broadcast.h"

#include <string.h>

#include "game/hash.h"

enum { TICKS_PER_HASH = 30 };

static bool sees_game(const Host *host, const Peer *peer)
{
    return peer_is(peer, PEER_WATCHER) || (peer_is(peer, PEER_PLAYER) && host->session.has_game);
}

static bool has_viewers(const Host *host)
{
    for (const Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        if (sees_game(host, peer))
            return true;
    return false;
}

/* It is written once, however many there are. */
static void send_to_viewers(Host *host, const Message *message, ActorId except)
{
    Bytes line = {0};
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++) {
        if (!sees_game(host, peer) || peer->needs_state ||
            (peer->role == PEER_PLAYER && peer->seat == except))
            continue;
        if (!line.length)
            message_write(&line, message);
        connection_send_line(&peer->connection, &line);
    }
    bytes_free(&line);
}

void broadcast_command(Host *host, const Message *command)
{
    send_to_viewers(host, command, command->seat);
}

static bool seats_differ(const Seat *a, const Seat *b)
{
    return a->state != b->state || strcmp(a->name, b->name) != 0 || a->hold != b->hold ||
           a->is_ready != b->is_ready || a->round_trip != b->round_trip;
}

static bool rosters_differ(const Roster *a, const Roster *b)
{
    bool differ = a->has_game != b->has_game || a->mode != b->mode || a->speed != b->speed ||
                  a->watchers != b->watchers;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        differ |= seats_differ(&a->seats[seat], &b->seats[seat]);
    return differ;
}

static void send_roster(Host *host)
{
    Session *session = &host->session;
    Roster *roster = &session->roster;
    roster->has_game = session->has_game;
    roster->seats[HOST_SEAT].hold = session->hold;
    roster->seats[HOST_SEAT].is_ready = session->is_ready;
    roster->watchers = 0;
    for (const Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++) {
        roster->watchers += peer_is(peer, PEER_WATCHER);
        if (peer_is(peer, PEER_PLAYER))
            roster->seats[peer->seat].round_trip =
                (int32_t)(clock_earlier(connection_round_trip(&peer->connection), LONGEST_SILENCE) /
                          MILLISECOND);
    }
    const bool has_changed = rosters_differ(roster, &host->sent.roster);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++) {
        if (peer->connection.state != CONNECTION_OPEN || peer->role == PEER_ASKER ||
            !(has_changed || peer->needs_roster))
            continue;
        Message message = {.type = MESSAGE_ROSTER, .roster = *roster, .seat = peer->seat};
        message.roster.has_game = sees_game(host, peer);
        connection_send(&peer->connection, &message);
        peer->needs_roster = false;
    }
    session_tell_comings(session, &host->sent.roster);
    session->looks_different |= has_changed;
    host->sent.roster = *roster;
}

static Message state_message(const Host *host, MatchChange change)
{
    return (Message){.type = MESSAGE_STATE,
                     .epoch = host->session.epoch,
                     .change = change,
                     .game = host->session.match->game};
}

void broadcast_change(Host *host, MatchChange change)
{
    const Match *match = host->session.match;
    send_roster(host);
    for (int i = 0; i < MOST_PEERS; i++)
        host->peers[i].needs_state = host->peers[i].wants_mend = false;
    const Message state = state_message(host, change);
    send_to_viewers(host, &state, NO_ACTOR);
    host->sent.now = host->sent.sure = host->sent.hashed = match->game->run.ticks;
    host->sent.actions = match->action_count;
}

static Tick own_clock(const Host *host)
{
    return host->session.has_game ? host->session.rollback->now
                                  : host->session.match->game->run.ticks;
}

static bool has_ticks_to_tell(const Host *host)
{
    return own_clock(host) != host->sent.now ||
           host->session.match->game->run.ticks != host->sent.sure ||
           host->session.late != host->sent.late;
}

/* One who plays alone has no rollback, so their commands come from the match's own list. */
static void send_lone_commands(Host *host)
{
    const Match *match = host->session.match;
    for (int i = host->sent.actions; i < match->action_count && !host->session.has_game; i++) {
        const Action *action = &match->actions[i];
        broadcast_command(host, &(Message){.type = MESSAGE_COMMAND,
                                           .epoch = host->session.epoch,
                                           .tick = action->tick,
                                           .seat = action->player,
                                           .command = action->command});
    }
    host->sent.actions = match->action_count;
}

static void send_sure(Host *host, Micros now)
{
    const Game *game = host->session.match->game;
    Broadcast *sent = &host->sent;
    send_lone_commands(host);
    Message message = {.type = MESSAGE_SURE,
                       .tick = own_clock(host),
                       .sure = game->run.ticks,
                       .seat = host->session.late};
    if ((message.sure - sent->hashed >= TICKS_PER_HASH || !game_can_run(game)) &&
        has_viewers(host)) {
        message.hash = game_hash(game);
        sent->hashed = message.sure;
    }
    send_to_viewers(host, &message, NO_ACTOR);
    sent->now = message.tick;
    sent->sure = message.sure;
    sent->late = message.seat;
    sent->at = now;
}

/* With the commands that are not yet part of it. */
static void send_state(Host *host, Peer *peer)
{
    const Rollback *rollback = host->session.rollback;
    const Message state = state_message(host, CHANGE_DETAIL);
    connection_send(&peer->connection, &state);
    for (int i = 0; i < ROLLBACK_TICKS * MAX_PLAYERS && host->session.has_game && peer->needs_state;
         i++) {
        Message message = {.type = MESSAGE_COMMAND,
                           .epoch = state.epoch,
                           .tick = rollback->sure + i / MAX_PLAYERS,
                           .seat = i % MAX_PLAYERS};
        message.command = rollback_command(rollback, message.seat, message.tick);
        if (message.command.type != COMMAND_NONE)
            connection_send(&peer->connection, &message);
    }
    peer->needs_state = peer->wants_mend = false;
}

static Micros state_due_at(const Host *host, const Peer *peer)
{
    if (!sees_game(host, peer) || !(peer->needs_state || peer->wants_mend))
        return MICROS_NEVER;
    return peer->needs_state || !peer->mended_at ? 0 : peer->mended_at + MEND_INTERVAL;
}

static Micros sure_due_at(const Host *host)
{
    if (!has_ticks_to_tell(host))
        return MICROS_NEVER;
    const bool is_urgent =
        host->session.is_hurried || !game_can_run(host->session.match->game) || !has_viewers(host);
    return is_urgent ? 0 : host->sent.at + REPORT_INTERVAL;
}

void broadcast_news(Host *host, Micros now)
{
    send_roster(host);
    if (now >= sure_due_at(host))
        send_sure(host, now);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++) {
        if (now < state_due_at(host, peer))
            continue;
        send_sure(host, now);
        host->session.mends += peer->wants_mend;
        peer->mended_at = peer->wants_mend ? now : 0;
        send_state(host, peer);
    }
}

Micros broadcast_next_due(const Host *host)
{
    Micros due = sure_due_at(host);
    for (const Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        due = clock_earlier(due, state_due_at(host, peer));
    return due;
}
