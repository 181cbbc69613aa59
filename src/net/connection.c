#include "net/connection.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system/platform.h"

#define PARTING_TIME SECOND

enum { READ_BYTES = 32 * 1024, LONGEST_BACKLOG = 2 * LONGEST_FROM_HOST };

Connection connection_open(int descriptor, size_t longest, Micros now)
{
    return (Connection){
        .state = CONNECTION_OPEN, .descriptor = descriptor, .longest = longest, .heard_at = now};
}

void connection_close(Connection *connection)
{
    if (connection->state != CONNECTION_CLOSED)
        close(connection->descriptor);
    bytes_free(&connection->in);
    bytes_free(&connection->out);
    *connection = (Connection){0};
}

static void fail(Connection *connection, ConnectionFault fault, const char *cause)
{
    if (connection->fault >= fault)
        return;
    connection->fault = fault;
    (void)FAIL(&connection->problem, "%s", cause);
}

void connection_part(Connection *connection, ByeReason reason, Micros now)
{
    if (connection->state != CONNECTION_OPEN)
        return;
    connection_send(connection, &(Message){.type = MESSAGE_BYE, .reason = reason});
    connection->state = CONNECTION_PARTING;
    connection->parted_at = now;
    connection_flush(connection, now);
}

/* Some systems say "not connected" of a connection that is on its way. */
static bool is_passing(int error)
{
    return error == EAGAIN || error == EINTR || error == ENOTCONN;
}

void connection_read(Connection *connection, Micros now)
{
    if (connection->state == CONNECTION_CLOSED || connection->fault)
        return;
    char bytes[READ_BYTES];
    const ssize_t count = recv(connection->descriptor, bytes, sizeof bytes, 0);
    if (count > 0 && connection->state == CONNECTION_OPEN) {
        if (connection->taken > 0)
            bytes_drop_front(&connection->in, connection->taken);
        connection->searched -= connection->taken;
        connection->taken = 0;
        bytes_append(&connection->in, bytes, (size_t)count);
        connection->heard_at = now;
    } else if (count == 0) {
        fail(connection, FAULT_LOST, "The connection was closed");
    } else if (count < 0 && !is_passing(errno)) {
        fail(connection, FAULT_LOST, strerror(errno));
    } else if (now - connection->heard_at >= LONGEST_SILENCE) {
        fail(connection, FAULT_LOST, "No answer");
    }
}

static void answer_pings(Connection *connection, const Message *message, Micros now)
{
    if (message->type == MESSAGE_PING)
        connection_send(connection, &(Message){.type = MESSAGE_PONG});
    if (message->type != MESSAGE_PONG || !connection->awaits_pong)
        return;
    Micros *times = connection->round_trips;
    memmove(times + 1, times, sizeof connection->round_trips - sizeof *times);
    *times = clock_later(1, now - connection->pinged_at);
    connection->awaits_pong = false;
}

bool connection_next(Connection *connection, Message *message, Micros now)
{
    const Bytes *in = &connection->in;
    if (connection->state != CONNECTION_OPEN || connection->fault == FAULT_NONSENSE ||
        connection->searched == in->length)
        return false;
    const char *line = in->data + connection->taken;
    const char *end =
        memchr(in->data + connection->searched, '\n', in->length - connection->searched);
    connection->searched = end ? (size_t)(end + 1 - in->data) : in->length;
    const size_t length = connection->searched - connection->taken;
    if (length > connection->longest)
        fail(connection, FAULT_NONSENSE, "a message is too long");
    if (!end || length > connection->longest)
        return false;
    connection->taken = connection->searched;
    Problem problem;
    if (!message_read(message, line, length, &problem)) {
        message_free(message);
        fail(connection, FAULT_NONSENSE, problem.text);
        return false;
    }
    answer_pings(connection, message, now);
    return true;
}

void connection_send(Connection *connection, const Message *message)
{
    if (connection->state == CONNECTION_OPEN)
        message_write(&connection->out, message);
}

void connection_send_line(Connection *connection, const Bytes *line)
{
    if (connection->state == CONNECTION_OPEN)
        bytes_append(&connection->out, line->data, line->length);
}

static Micros next_ping(const Connection *connection)
{
    const bool may_ping =
        connection->state == CONNECTION_OPEN && connection->pings && !connection->awaits_pong;
    /* The first few come close together, as the first may have waited for other work. */
    const bool is_early = !connection->round_trips[COUNT_OF(connection->round_trips) - 1];
    return may_ping ? connection->pinged_at + (is_early ? PING_INTERVAL / 10 : PING_INTERVAL)
                    : MICROS_NEVER;
}

void connection_flush(Connection *connection, Micros now)
{
    if (now >= next_ping(connection)) {
        connection_send(connection, &(Message){.type = MESSAGE_PING});
        connection->pinged_at = now;
        connection->awaits_pong = true;
    }
    Bytes *out = &connection->out;
    const ssize_t count =
        out->length ? send(connection->descriptor, out->data, out->length, MSG_NOSIGNAL) : 0;
    if (count > 0)
        bytes_drop_front(out, (size_t)count);
    /* The reads will tell why, once they have taken in the other end's last words. */
    if (count < 0 && !is_passing(errno))
        out->length = 0;
    if (out->length > LONGEST_BACKLOG)
        fail(connection, FAULT_LOST, "It reads too slowly");
    if (connection->state == CONNECTION_PARTING &&
        (connection->fault || now >= connection->parted_at + PARTING_TIME))
        connection_close(connection);
}

void connection_watch(const Connection *connection, Watchlist *list)
{
    if (connection->state == CONNECTION_CLOSED)
        return;
    watchlist_add(list, connection->descriptor, connection->out.length ? POLLIN | POLLOUT : POLLIN);
    watchlist_wake_by(list, next_ping(connection));
    watchlist_wake_by(list, connection->state == CONNECTION_PARTING
                                ? connection->parted_at + PARTING_TIME
                                : connection->heard_at + LONGEST_SILENCE);
}

Micros connection_round_trip(const Connection *connection)
{
    Micros least = connection->round_trips[0];
    for (int i = 1; i < COUNT_OF(connection->round_trips) && connection->round_trips[i]; i++)
        least = clock_earlier(least, connection->round_trips[i]);
    return least;
}
