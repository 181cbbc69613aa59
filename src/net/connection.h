/* Messages over a socket, which never makes anyone wait. */
#pragma once

#include "net/message.h"
#include "term/watchlist.h"

#define PING_INTERVAL SECOND
#define LONGEST_SILENCE (10 * SECOND)

typedef enum {
    CONNECTION_CLOSED,
    CONNECTION_OPEN,
    CONNECTION_PARTING, /* has said bye, and stays a moment so that it arrives */
} ConnectionState;

typedef enum { FAULT_NONE, FAULT_LOST, FAULT_NONSENSE } ConnectionFault;

/* Starts as {0}. */
typedef struct {
    ConnectionState state;
    int descriptor;
    size_t longest; /* of a message that comes in */
    Bytes in, out;
    size_t taken, searched; /* of `in` */
    ConnectionFault fault;
    Problem problem;
    Micros heard_at, parted_at;
    bool pings; /* once the other end is known to be the game */
    bool awaits_pong;
    Micros pinged_at;
    Micros round_trips[3]; /* the latest first; 0 for none */
} Connection;

Connection connection_open(int descriptor, size_t longest, Micros now);
void connection_close(Connection *connection);
/* Says bye. It closes itself once the other end has, or soon in any case. */
void connection_part(Connection *connection, ByeReason reason, Micros now);

/* Takes in a bounded amount of what has come. */
void connection_read(Connection *connection, Micros now);
/* False when no whole message is left. Only then does a `fault` end the matter. Pings are answered
 * here, and handed on so that they can be counted. The caller frees the message. */
bool connection_next(Connection *connection, Message *message, Micros now);

void connection_send(Connection *connection, const Message *message);
void connection_send_line(Connection *connection, const Bytes *line);
/* Writes what it can of all that was sent. */
void connection_flush(Connection *connection, Micros now);

void connection_watch(const Connection *connection, Watchlist *list);
/* The least of the last few, since one that met a stall says nothing of the next. */
Micros connection_round_trip(const Connection *connection);
