#include "net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "system/platform.h"

enum { HIGHEST_PORT = 65535, BACKLOG = 64 };

bool address_parse(Address *address, const char *text, bool needs_host, Problem *problem)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length >= ADDRESS_SIZE)
        return FAIL(problem, "that address is too long");
    *address = (Address){0};
    text_clean(address->text, ADDRESS_SIZE, text, length);
    text = address->text;

    const char *colon = strrchr(text, ':');
    const char *port = colon ? colon + 1 : text;
    const long number = strtol(port, NULL, 10);
    if (port[strspn(port, "0123456789")] || number < 1 || number > HIGHEST_PORT)
        return FAIL(problem, "'%s' does not end in a port from 1 to %d, as in example.org:7340",
                    text, HIGHEST_PORT);
    text_format(address->port, sizeof address->port, "%ld", number);

    const bool has_brackets = colon && *text == '[' && colon[-1] == ']';
    if (colon)
        text_clean(address->host, ADDRESS_SIZE, text + has_brackets,
                   (size_t)(colon - text) - (has_brackets ? 2 : 0));
    return *address->host || !needs_host ||
           FAIL(problem, "'%s' has no address before its port, as in example.org:7340", text);
}

static bool is_listed(const AddressList *list, const struct addrinfo *entry)
{
    for (int i = 0; i < list->count; i++)
        if (list->each[i].length == entry->ai_addrlen &&
            memcmp(&list->each[i].storage, entry->ai_addr, entry->ai_addrlen) == 0)
            return true;
    return false;
}

bool address_look_up(const Address *address, AddressList *found, Problem *problem)
{
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM,
                                    .ai_flags = AI_PASSIVE | AI_NUMERICSERV};
    struct addrinfo *entries;
    const int error =
        getaddrinfo(*address->host ? address->host : NULL, address->port, &wanted, &entries);
    if (error)
        return FAIL(problem, "cannot find %s: %s", address->host, gai_strerror(error));
    *found = (AddressList){0};
    for (const struct addrinfo *entry = entries; entry && found->count < MOST_ADDRESSES;
         entry = entry->ai_next) {
        if (is_listed(found, entry))
            continue;
        memcpy(&found->each[found->count].storage, entry->ai_addr, entry->ai_addrlen);
        found->each[found->count++].length = entry->ai_addrlen;
    }
    freeaddrinfo(entries);
    return true;
}

AddressList address_of_file(const char *name)
{
    struct sockaddr_un file = {.sun_family = AF_UNIX};
    text_format(file.sun_path, sizeof file.sun_path, "%s", name);
    AddressList list = {.count = 1, .each[0].length = sizeof file};
    memcpy(&list.each[0].storage, &file, sizeof file);
    return list;
}

/* An option that a family of sockets does not have is refused, and not missed. */
static void switch_on(int descriptor, int level, int option)
{
    setsockopt(descriptor, level, option, &(int){1}, sizeof(int));
}

static int prepare(int descriptor)
{
    if (descriptor < 0)
        return -1;
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    switch_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
    platform_forgo_sigpipe(descriptor);
    return descriptor;
}

static int abandon(int descriptor)
{
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

int socket_listen(const SocketAddress *address)
{
    const int descriptor = prepare(socket(address->storage.ss_family, SOCK_STREAM, 0));
    if (descriptor < 0)
        return -1;
    switch_on(descriptor, SOL_SOCKET, SO_REUSEADDR);
    switch_on(descriptor, IPPROTO_IPV6, IPV6_V6ONLY);
    const bool listens =
        bind(descriptor, (const struct sockaddr *)&address->storage, address->length) == 0 &&
        listen(descriptor, BACKLOG) == 0;
    return listens ? descriptor : abandon(descriptor);
}

int socket_connect(const SocketAddress *address)
{
    const int descriptor = prepare(socket(address->storage.ss_family, SOCK_STREAM, 0));
    if (descriptor < 0)
        return -1;
    const bool has_begun =
        connect(descriptor, (const struct sockaddr *)&address->storage, address->length) == 0 ||
        errno == EINPROGRESS;
    return has_begun ? descriptor : abandon(descriptor);
}

int socket_accept(int listener)
{
    return prepare(accept(listener, NULL, NULL));
}
