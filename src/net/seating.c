#include "net/seating.h"

#include <string.h>

/* A guest who has started the game again may be back before their old connection is missed. */
#define SILENCE_TO_REPLACE (2 * PING_INTERVAL)

enum { MOST_DECLINES = 2 }; /* so that one may ask, and then ask about another mode */

int seating_most(const Mode *mode)
{
    return mode->is_contest ? mode->max_players : min_int(mode->max_players, 2);
}

int seating_places_in(const Game *game)
{
    const Run *run = &game->run;
    int places = 1;
    for (ActorId seat = 1; seat < MAX_PLAYERS; seat++)
        if (run_takes_part(run, seat)
                ? seat < max_int(2, run->setup.players) || !game_is_computer(game, seat)
                : seat == 1 && game_mode(game)->is_drop_in)
            places = seat + 1;
    return run->players[HOST_SEAT].controller == CONTROLLER_PERSON ? places : 1;
}

static Peer *player_in(Host *host, ActorId seat)
{
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        if (peer_is(peer, PEER_PLAYER) && peer->seat == seat)
            return peer;
    return NULL;
}

static void sit(Host *host, Peer *peer, ActorId id)
{
    Seat *seat = &host->session.roster.seats[id];
    *seat = (Seat){.state = SEAT_TAKEN};
    text_format(seat->name, sizeof seat->name, "%s", peer->hello.name);
    peer->role = PEER_PLAYER;
    peer->seat = id;
    peer->needs_roster = true;
    host->listener->tickets[id] = peer->hello.ticket;
    /* Whatever they had given and the others had guessed since they went is void. */
    if (host->session.has_game)
        match_note_change(host->session.match, CHANGE_DETAIL);
}

/* With no gaps, since the people of a new game have its first seats. */
static void close_up(Host *host, int seats)
{
    ActorId next = HOST_SEAT + 1;
    for (ActorId seat = next; seat < MAX_PLAYERS; seat++)
        if (player_in(host, seat))
            sit(host, player_in(host, seat), next++);
    for (; next < MAX_PLAYERS; next++) {
        host->session.roster.seats[next] = (Seat){.state = next < seats ? SEAT_OPEN : SEAT_CLOSED};
        if (host->listener)
            host->listener->tickets[next] = (RandomToken){""};
    }
}

void seating_gather(Host *host, int seats)
{
    Session *session = &host->session;
    session->has_game = session->is_ready = false;
    session->match->is_shared = seats > 1;
    close_up(host, seats);
}

/* Where the computer has stood in, or nobody, a guest has the hero as soon as the rules allow. */
static void give_heroes(Host *host)
{
    Session *session = &host->session;
    Match *match = session->match;
    for (ActorId seat = HOST_SEAT + 1; seat < MAX_PLAYERS; seat++) {
        const Seat *place = &session->roster.seats[seat];
        text_format(match->persistence.names[seat], PROFILE_SIZE, "%s",
                    session->has_game ? place->name : "");
        const ActionType type =
            run_takes_part(&match->game->run, seat) ? ACTION_TAKE_OVER : ACTION_JOIN;
        const Action action = action_now(match->game, seat, type, 0);
        if (session->has_game && place->state == SEAT_TAKEN && game_allows(match->game, action))
            match_act(match, action, &(Problem){0});
    }
}

void seating_share(Host *host)
{
    Session *session = &host->session;
    for (ActorId seat = seating_places_in(session->match->game); seat < MAX_PLAYERS; seat++)
        if (session->roster.seats[seat].state == SEAT_OPEN)
            session->roster.seats[seat].state = SEAT_CLOSED;
    session->has_game = true;
    match_note_change(session->match, CHANGE_GAME);
    give_heroes(host);
    host_announce(host);
}

void seating_dismiss(Host *host, Micros now)
{
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        connection_part(&peer->connection, BYE_LEFT, now);
    seating_gather(host, 1);
}

void seating_remove(Host *host, Peer *peer, SeatState why)
{
    Roster *roster = &host->session.roster;
    if (!peer_is(peer, PEER_PLAYER))
        return;
    peer->role = PEER_ASKER;
    if (host->session.has_game)
        roster->seats[peer->seat].state = why;
    else
        close_up(host, MAX_PLAYERS - roster_count(roster, SEAT_CLOSED));
}

/* How good a claim the newcomer has to a seat; 0 for none. */
static int claim(Host *host, const Peer *newcomer, ActorId id, Micros now)
{
    const Seat *seat = &host->session.roster.seats[id];
    const Peer *sitter = player_in(host, id);
    const bool has_name = strcmp(seat->name, newcomer->hello.name) == 0;
    if (seat->state == SEAT_CLOSED || host->is_in_arcade)
        return seat->state != SEAT_CLOSED && has_name;
    if (*newcomer->hello.ticket.text &&
        strcmp(host->listener->tickets[id].text, newcomer->hello.ticket.text) == 0)
        return 4;
    if (sitter)
        return now - sitter->connection.heard_at >= SILENCE_TO_REPLACE;
    return has_name ? 3 : 2;
}

static bool find_seat(Host *host, Peer *peer, Micros now)
{
    ActorId best = HOST_SEAT + 1;
    for (ActorId seat = best; seat < MAX_PLAYERS; seat++)
        if (claim(host, peer, seat, now) > claim(host, peer, best, now))
            best = seat;
    if (!claim(host, peer, best, now))
        return false;
    if (player_in(host, best))
        connection_part(&player_in(host, best)->connection, BYE_REPLACED, now);
    sit(host, peer, best);
    return true;
}

static bool can_be_watched(const Host *host)
{
    return host->is_in_arcade && host->session.match->is_open && !host->session.match->is_copy;
}

ActorId seating_spare_seat(const Host *host)
{
    const Session *session = &host->session;
    const Game *game = session->match->game;
    const bool is_gathering = session->match->is_shared && !session->has_game;
    int places = 0;
    if (!is_gathering && can_be_watched(host) && game->run.status < RUN_WON)
        places = game_mode(game)->is_contest ? MAX_PLAYERS : seating_places_in(game);
    for (ActorId seat = HOST_SEAT + 1; seat < MAX_PLAYERS; seat++) {
        const SeatState state = session->roster.seats[seat].state;
        if (state == SEAT_OPEN || (state == SEAT_CLOSED && seat < places))
            return seat;
    }
    return NO_ACTOR;
}

static bool can_be_asked(const Host *host, const Peer *peer)
{
    if (host->is_busy)
        return false;
    if (peer->hello.purpose == PURPOSE_CHALLENGE)
        return !host->session.match->is_shared && seating_most(mode_get(peer->hello.mode)) > 1;
    return seating_spare_seat(host) != NO_ACTOR;
}

static int recent_declines(const Host *host, const Peer *peer, Micros now)
{
    return strcmp(host->declined, peer->hello.name) == 0 && now - host->declined_at < ANSWER_TIME
               ? host->declines
               : 0;
}

static void receive(Host *host, Peer *peer, Micros now)
{
    const Purpose purpose = peer->hello.purpose;
    const bool pesters = recent_declines(host, peer, now) >= MOST_DECLINES;
    if (purpose == PURPOSE_PLAY && find_seat(host, peer, now))
        return;
    if (purpose == PURPOSE_WATCH && can_be_watched(host) &&
        host->session.roster.watchers < MOST_WATCHERS) {
        peer->role = PEER_WATCHER;
        peer->needs_roster = peer->needs_state = true;
        host->session.roster.watchers++;
    } else if (!host->is_in_arcade) {
        connection_part(&peer->connection, BYE_FULL, now);
    } else if (purpose == PURPOSE_WATCH || pesters) {
        connection_part(&peer->connection, purpose == PURPOSE_WATCH ? BYE_BUSY : BYE_TOO_SOON, now);
    }
}

static void admit(Host *host, Connection *connection, const Message *hello, Micros now)
{
    Peer *peer = host->peers;
    while (peer < host->peers + MOST_PEERS && peer->connection.state != CONNECTION_CLOSED)
        peer++;
    if (peer == host->peers + MOST_PEERS) {
        connection_part(connection, BYE_BUSY, now);
        connection_close(connection);
        return;
    }
    *peer = (Peer){.connection = *connection,
                   .hello = *hello,
                   .came_at = now,
                   .seat = NO_ACTOR,
                   .allowance = MESSAGE_BURST,
                   .allowed_at = now};
    peer->connection.pings = true;
    if (!*peer->hello.name)
        text_format(peer->hello.name, sizeof peer->hello.name, "guest");
    receive(host, peer, now);
}

void seating_work(Host *host, Micros now)
{
    Connection connection;
    Message hello;
    while (host->listener && listener_admit(host->listener, &connection, &hello, now))
        admit(host, &connection, &hello, now);
    for (Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++) {
        if (peer_is(peer, PEER_WATCHER) && !can_be_watched(host))
            connection_part(&peer->connection, BYE_LEFT, now);
        else if (peer_is(peer, PEER_ASKER) && !can_be_asked(host, peer))
            connection_part(&peer->connection, BYE_BUSY, now);
        else if (peer_is(peer, PEER_ASKER) && now - peer->came_at >= ANSWER_TIME)
            connection_part(&peer->connection, BYE_UNANSWERED, now);
    }
    give_heroes(host);
}

const Peer *seating_asker(const Host *host)
{
    const Peer *first = NULL;
    for (const Peer *peer = host->peers; peer < host->peers + MOST_PEERS; peer++)
        if (peer_is(peer, PEER_ASKER) && can_be_asked(host, peer) &&
            (!first || peer->came_at < first->came_at))
            first = peer;
    return first;
}

void seating_answer(Host *host, bool accepts, Micros now)
{
    Peer *peer = &host->peers[seating_asker(host) - host->peers];
    if (accepts && peer->hello.purpose == PURPOSE_CHALLENGE)
        seating_gather(host, 2);
    if (accepts) {
        const bool was_alone = !host->session.match->is_shared;
        sit(host, peer, seating_spare_seat(host));
        host->session.match->is_shared = true;
        if (was_alone)
            seating_share(host);
        return;
    }
    host->declines = recent_declines(host, peer, now) + 1;
    text_format(host->declined, sizeof host->declined, "%s", peer->hello.name);
    host->declined_at = now;
    connection_part(&peer->connection, BYE_DECLINED, now);
}
