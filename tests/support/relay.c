#include "relay.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "net/address.h"
#include "net/connection.h"
#include "server.h"
#include "testing.h"

enum { MOST_LINKS = 8, MOST_CHUNKS = 1024 };

/* One direction of one connection. */
typedef struct {
    int from;
    Bytes bytes;
    struct {
        Micros at;
        size_t length; /* 0 for the end */
    } chunks[MOST_CHUNKS];
    unsigned first, next;
    bool has_ended;
} Flow;

typedef struct {
    bool is_open;
    Flow flows[2];
} Link;

struct Relay {
    int listener, port, host_port;
    Micros delay;
    bool stalls, is_down, has_thread;
    atomic_bool is_closed;
    pthread_t thread;
    pthread_mutex_t lock;
    Bytes overheard;
    Link links[MOST_LINKS];
};

static SocketAddress loopback(int port)
{
    Address address = {.host = "127.0.0.1"};
    AddressList list;
    text_format(address.port, sizeof address.port, "%d", port);
    if (!address_look_up(&address, &list, &(Problem){0}))
        abort();
    return list.each[0];
}

static int connect_to(int port)
{
    const SocketAddress address = loopback(port);
    const int descriptor = socket_connect(&address);
    poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, 1000);
    return descriptor;
}

static void close_descriptor(void *descriptor)
{
    close(*(int *)descriptor);
    free(descriptor);
}

int loopback_connect(int port)
{
    int *descriptor = allocate(1, sizeof(int));
    *descriptor = connect_to(port);
    testing_defer(close_descriptor, descriptor);
    return *descriptor;
}

static void close_link(Link *link)
{
    for (int i = 0; i < 2 && link->is_open; i++) {
        close(link->flows[i].from);
        bytes_free(&link->flows[i].bytes);
    }
    link->is_open = false;
}

void relay_close(Relay *relay)
{
    if (atomic_exchange(&relay->is_closed, true))
        return;
    if (relay->has_thread)
        pthread_join(relay->thread, NULL);
    relay_cut(relay, true);
    close(relay->listener);
    bytes_free(&relay->overheard);
}

static void release(void *relay)
{
    relay_close(relay);
    free(relay);
}

Relay *relay_open(int host_port)
{
    Relay *relay = allocate(1, sizeof(Relay));
    pthread_mutex_init(&relay->lock, NULL);
    relay->host_port = host_port;
    do
        relay->port = server_free_port();
    while (relay->port == host_port);
    const SocketAddress address = loopback(relay->port);
    relay->listener = socket_listen(&address);
    testing_defer(release, relay);
    assert_true(relay->listener >= 0);
    return relay;
}

int relay_port(const Relay *relay)
{
    return relay->port;
}

void relay_delay(Relay *relay, Micros delay)
{
    pthread_mutex_lock(&relay->lock);
    relay->delay = delay;
    pthread_mutex_unlock(&relay->lock);
}

void relay_stall(Relay *relay, bool stalls)
{
    pthread_mutex_lock(&relay->lock);
    relay->stalls = stalls;
    pthread_mutex_unlock(&relay->lock);
}

void relay_cut(Relay *relay, bool stays_down)
{
    pthread_mutex_lock(&relay->lock);
    for (int i = 0; i < MOST_LINKS; i++)
        close_link(&relay->links[i]);
    relay->is_down = stays_down;
    pthread_mutex_unlock(&relay->lock);
}

const char *relay_overheard(Relay *relay)
{
    pthread_mutex_lock(&relay->lock);
    const char *text = testing_format("%s", relay->overheard.length ? relay->overheard.data : "");
    pthread_mutex_unlock(&relay->lock);
    return text;
}

static void take_in(Relay *relay, Flow *flow, bool is_from_guest, Micros now)
{
    char bytes[16384];
    if (flow->has_ended || flow->next - flow->first == MOST_CHUNKS)
        return;
    const ssize_t count = recv(flow->from, bytes, sizeof bytes, 0);
    if (count < 0 && errno == EAGAIN)
        return;
    flow->has_ended = count <= 0;
    const size_t length = count > 0 ? (size_t)count : 0;
    bytes_append(&flow->bytes, bytes, length);
    if (is_from_guest)
        bytes_append(&relay->overheard, bytes, length);
    flow->chunks[flow->next % MOST_CHUNKS].at = now + relay->delay;
    flow->chunks[flow->next++ % MOST_CHUNKS].length = length;
}

/* False once the end has come through. */
static bool pass_on(Flow *flow, int to, Micros now)
{
    for (; flow->first != flow->next && flow->chunks[flow->first % MOST_CHUNKS].at <= now;
         flow->first++) {
        size_t *length = &flow->chunks[flow->first % MOST_CHUNKS].length;
        if (*length == 0)
            return false;
        const ssize_t count = send(to, flow->bytes.data, *length, MSG_NOSIGNAL);
        if (count < 0)
            return true;
        bytes_drop_front(&flow->bytes, (size_t)count);
        *length -= (size_t)count;
        if (*length > 0)
            break;
    }
    return true;
}

static void accept_guest(Relay *relay)
{
    const int guest = socket_accept(relay->listener);
    if (guest < 0)
        return;
    Link *link = relay->links;
    while (link < relay->links + MOST_LINKS && link->is_open)
        link++;
    if (relay->is_down || link == relay->links + MOST_LINKS)
        close(guest);
    else
        *link = (Link){true, {{.from = guest}, {.from = connect_to(relay->host_port)}}};
}

void relay_work(Relay *relay, Micros now)
{
    pthread_mutex_lock(&relay->lock);
    accept_guest(relay);
    for (Link *link = relay->links; link < relay->links + MOST_LINKS; link++) {
        for (int i = 0; i < 2 && link->is_open; i++) {
            take_in(relay, &link->flows[i], i == 0, now);
            if (!relay->stalls && !pass_on(&link->flows[i], link->flows[!i].from, now))
                close_link(link);
        }
    }
    pthread_mutex_unlock(&relay->lock);
}

static void *run(void *argument)
{
    Relay *relay = argument;
    while (!relay->is_closed) {
        relay_work(relay, clock_now());
        poll(NULL, 0, 1);
    }
    return NULL;
}

void relay_start_thread(Relay *relay)
{
    relay->has_thread = pthread_create(&relay->thread, NULL, run, relay) == 0;
    assert_true(relay->has_thread);
}
