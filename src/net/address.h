/* Where a game listens or is found: reading that, looking it up, and opening sockets. */
#pragma once

#include <stdbool.h>
#include <sys/socket.h>

#include "base/problem.h"

enum { MOST_ADDRESSES = 8, ADDRESS_SIZE = 272 };

/* As it was typed. */
typedef struct {
    char text[ADDRESS_SIZE];
    char host[ADDRESS_SIZE]; /* empty for every address of this machine */
    char port[8];
} Address;

typedef struct {
    struct sockaddr_storage storage;
    socklen_t length;
} SocketAddress;

typedef struct {
    int count;
    SocketAddress each[MOST_ADDRESSES];
} AddressList;

/* Reads "[ADDRESS:]PORT". An IPv6 address may be in square brackets. */
bool address_parse(Address *address, const char *text, bool needs_host, Problem *problem);
/* It waits for the resolver. */
bool address_look_up(const Address *address, AddressList *found, Problem *problem);
/* Of a Unix socket, whose name must be short. */
AddressList address_of_file(const char *name);

/* Each gives a socket that never blocks, or -1 with `errno` set. The connection may still be on its
 * way, and then the first read tells how it went. */
int socket_listen(const SocketAddress *address);
int socket_connect(const SocketAddress *address);
int socket_accept(int listener);
