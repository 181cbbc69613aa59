/* Accepts connections, and lets through only those that are this game and know the code. */
#pragma once

#include "net/address.h"
#include "net/connection.h"

#define HELLO_TIME (5 * SECOND)
#define WRONG_CODE_DELAY SECOND /* before anyone's next proof is looked at */

enum { MOST_CALLERS = 16, MOST_WAITING_PROOFS = 8 };

typedef struct {
    Connection connection;
    RandomToken challenge;
    Micros came_at;
    bool has_spoken;
    Message hello;
} Caller;

typedef struct {
    int count;
    int sockets[MOST_ADDRESSES];
    bool has_code;
    RandomToken salt;
    CodeKey key;
    Micros next_proof_at;
    Micros deaf_until; /* after a failure to accept, which would otherwise wake the loop for ever */
    /* Those of the seated, who do not queue behind guessers when they come back. */
    RandomToken tickets[MAX_PLAYERS];
    Caller callers[MOST_CALLERS];
} Listener;

/* `code` is NULL where the socket's own permissions are the guard. On failure `errno` says why. */
Listener *listener_open(const AddressList *addresses, const char *code);
Listener *listener_open_at(const Address *address, const char *code, Problem *problem);
void listener_close(Listener *listener);

/* Call it until it is false. The connection is then the caller's to close. */
bool listener_admit(Listener *listener, Connection *connection, Message *hello, Micros now);
void listener_watch(const Listener *listener, Watchlist *list);
