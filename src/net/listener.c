#include "net/listener.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPTS_AT_A_TIME = 4 };

Listener *listener_open(const AddressList *addresses, const char *code)
{
    Listener *listener = allocate(1, sizeof(Listener));
    int error = 0;
    bool is_fatal = false;
    for (int i = 0; i < addresses->count && !is_fatal; i++) {
        const int descriptor = socket_listen(&addresses->each[i]);
        if (descriptor >= 0) {
            listener->sockets[listener->count++] = descriptor;
            continue;
        }
        /* A name may have an address of a family that this machine lacks. */
        error = errno;
        is_fatal = error != EAFNOSUPPORT && error != EADDRNOTAVAIL;
    }
    if (is_fatal || listener->count == 0) {
        listener_close(listener);
        errno = error;
        return NULL;
    }
    listener->has_code = code;
    if (code) {
        listener->salt = code_random_token();
        listener->key = code_key(code, &listener->salt);
    }
    return listener;
}

Listener *listener_open_at(const Address *address, const char *code, Problem *problem)
{
    AddressList addresses;
    if (!address_look_up(address, &addresses, problem))
        return NULL;
    Listener *listener = listener_open(&addresses, code);
    if (!listener)
        (void)FAIL(problem, "cannot listen on %s: %s", address->text, strerror(errno));
    return listener;
}

void listener_close(Listener *listener)
{
    for (int i = 0; i < listener->count; i++)
        close(listener->sockets[i]);
    for (int i = 0; i < MOST_CALLERS; i++)
        connection_close(&listener->callers[i].connection);
    free(listener);
}

static bool is_waiting(const Caller *caller)
{
    return caller->connection.state == CONNECTION_OPEN && caller->has_spoken;
}

/* When there is none, the longest silent gives way, so that silence keeps nobody out. */
static Caller *free_place(Listener *listener)
{
    _Static_assert(MOST_WAITING_PROOFS < MOST_CALLERS, "somebody must be silent");
    Caller *oldest = NULL;
    for (Caller *caller = listener->callers; caller < listener->callers + MOST_CALLERS; caller++) {
        if (caller->connection.state == CONNECTION_CLOSED)
            return caller;
        if (!is_waiting(caller) && (!oldest || caller->came_at < oldest->came_at))
            oldest = caller;
    }
    return oldest;
}

static void accept_from(Listener *listener, int socket, Micros now)
{
    for (int i = 0; i < ACCEPTS_AT_A_TIME; i++) {
        Caller *caller = free_place(listener);
        const int descriptor = caller ? socket_accept(socket) : -1;
        if (descriptor < 0) {
            if (errno == EMFILE || errno == ENFILE)
                listener->deaf_until = now + SECOND;
            return;
        }
        connection_close(&caller->connection);
        *caller = (Caller){.connection = connection_open(descriptor, LONGEST_FROM_GUEST, now),
                           .challenge = code_random_token(),
                           .came_at = now};
        Message greeting = message_opening(MESSAGE_GREETING);
        greeting.salt = listener->salt;
        greeting.challenge = caller->challenge;
        connection_send(&caller->connection, &greeting);
    }
}

static bool is_known(const Listener *listener, const Caller *caller)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS && *caller->hello.ticket.text; seat++)
        if (strcmp(listener->tickets[seat].text, caller->hello.ticket.text) == 0)
            return true;
    return false;
}

static int count_waiting(const Listener *listener)
{
    int count = 0;
    for (int i = 0; i < MOST_CALLERS; i++)
        count += is_waiting(&listener->callers[i]);
    return count;
}

static void hear(Listener *listener, Caller *caller, Micros now)
{
    Connection *connection = &caller->connection;
    connection_read(connection, now);
    const bool speaks = !caller->has_spoken && connection_next(connection, &caller->hello, now);
    message_free(&caller->hello);
    /* Until it is let in, nothing but one hello is wanted of it. */
    if (connection->fault || connection->in.length > LONGEST_FROM_GUEST ||
        (speaks && caller->hello.type != MESSAGE_HELLO) ||
        (!speaks && !caller->has_spoken && now - caller->came_at >= HELLO_TIME))
        connection_close(connection);
    else if (speaks && !message_is_of_this_version(&caller->hello))
        connection_part(connection, BYE_VERSION, now);
    else if (speaks && count_waiting(listener) >= MOST_WAITING_PROOFS &&
             !is_known(listener, caller))
        connection_part(connection, BYE_BUSY, now);
    caller->has_spoken |= speaks;
    connection_flush(connection, now);
}

/* The right code waits its turn as well, or the wait itself would tell a guesser enough. */
static Caller *next_in_line(Listener *listener, Micros now)
{
    Caller *first = NULL;
    for (Caller *caller = listener->callers; caller < listener->callers + MOST_CALLERS; caller++) {
        if (is_waiting(caller) && is_known(listener, caller))
            return caller;
        if (is_waiting(caller) && (!first || caller->came_at < first->came_at))
            first = caller;
    }
    return now >= listener->next_proof_at ? first : NULL;
}

/* A ticket that has been overheard must not buy quick guesses. */
static void forget_ticket(Listener *listener, const RandomToken *ticket)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (strcmp(listener->tickets[seat].text, ticket->text) == 0)
            listener->tickets[seat] = (RandomToken){""};
}

bool listener_admit(Listener *listener, Connection *connection, Message *hello, Micros now)
{
    if (now >= listener->deaf_until)
        listener->deaf_until = 0;
    for (int i = 0; i < listener->count && !listener->deaf_until; i++)
        accept_from(listener, listener->sockets[i], now);
    for (int i = 0; i < MOST_CALLERS; i++)
        if (listener->callers[i].connection.state != CONNECTION_CLOSED)
            hear(listener, &listener->callers[i], now);
    Caller *caller = next_in_line(listener, now);
    if (!caller)
        return false;
    if (listener->has_code &&
        !code_is_proved(&listener->key, &caller->challenge, &caller->hello.proof)) {
        listener->next_proof_at = now + WRONG_CODE_DELAY;
        forget_ticket(listener, &caller->hello.ticket);
        connection_part(&caller->connection, BYE_WRONG_CODE, now);
        return false;
    }
    *connection = caller->connection;
    *hello = caller->hello;
    *caller = (Caller){0};
    return true;
}

void listener_watch(const Listener *listener, Watchlist *list)
{
    for (int i = 0; i < listener->count && !listener->deaf_until; i++)
        watchlist_add(list, listener->sockets[i], POLLIN);
    if (listener->deaf_until)
        watchlist_wake_by(list, listener->deaf_until);
    for (const Caller *caller = listener->callers; caller < listener->callers + MOST_CALLERS;
         caller++) {
        connection_watch(&caller->connection, list);
        if (caller->connection.state == CONNECTION_OPEN)
            watchlist_wake_by(list, caller->has_spoken ? listener->next_proof_at
                                                       : caller->came_at + HELLO_TIME);
    }
}
