/* The terminal whose match counts. seating.c says who gets in, and broadcast.c what they are sent.
 */
#pragma once

#include "net/listener.h"
#include "net/session.h"

enum { MOST_WATCHERS = 32, MOST_PEERS = MOST_WATCHERS + 12 };

/* A guest may send this many messages at once, and earns more by time and by ticks of play. */
enum { MESSAGE_BURST = 400, MESSAGES_A_SECOND = 100, MESSAGES_A_TICK = 3 };

#define MEND_INTERVAL SECOND
#define ANSWER_TIME (60 * SECOND)

typedef enum { PEER_ASKER, PEER_PLAYER, PEER_WATCHER } PeerRole;

typedef struct {
    Connection connection;
    PeerRole role;
    Message hello;
    Micros came_at;
    ActorId seat;
    int allowance;
    Micros allowed_at;
    bool needs_roster, needs_state, wants_mend;
    Micros mended_at;
} Peer;

/* What the peers were last told. */
typedef struct {
    Roster roster;
    Tick now, sure, hashed;
    ActorId late;
    Micros at;
    int actions; /* of the match, while the host plays alone */
} Broadcast;

typedef struct {
    Session session;
    Listener *listener; /* NULL once it has left */
    /* There the host is asked before anyone sits down, a seat is kept by name, and any may watch.
     */
    bool is_in_arcade;
    bool is_busy;                /* and so is not asked */
    char declined[PROFILE_SIZE]; /* who was last, how often in a row, and when */
    int declines;
    Micros declined_at;
    Peer peers[MOST_PEERS];
    Tick clocks[MAX_PLAYERS];
    Broadcast sent;
} Host;

/* Takes the listener. No seat is open yet. */
Host *host_open(Listener *listener, const char *name, Match *match, Observer observer);

/* Passes on any change that has been made to the match. The next work would do it otherwise. */
void host_announce(Host *host);

static inline bool peer_is(const Peer *peer, PeerRole role)
{
    return peer->connection.state == CONNECTION_OPEN && peer->role == role;
}
