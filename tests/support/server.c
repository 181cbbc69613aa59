#include "server.h"

#include <arpa/inet.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_REQUESTS = 32, REQUEST_SIZE = 4096, MAX_REPLIES = 8 };

struct Server {
    int listener, port;
    pthread_t thread;
    const char *replies[MAX_REPLIES];
    int reply_count;
    atomic_bool stopping;
    atomic_int request_count;
    char requests[MAX_REQUESTS][REQUEST_SIZE];
};

static int bind_loopback(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int bound = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(bound, (struct sockaddr *)&address, size), 0);
    getsockname(bound, (struct sockaddr *)&address, &size);
    *port = ntohs(address.sin_port);
    return bound;
}

int server_free_port(void)
{
    int port;
    close(bind_loopback(&port));
    return port;
}

static bool await(const Server *server, int descriptor)
{
    while (!server->stopping)
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 5) > 0)
            return true;
    return false;
}

static bool is_whole(const char *request)
{
    const char *body = strstr(request, "\r\n\r\n");
    const char *length = strstr(request, "Content-Length:");
    return body && (!length || (long)strlen(body + 4) >= strtol(strchr(length, ':') + 1, NULL, 10));
}

static void answer(Server *server, int client)
{
    char *request = server->requests[server->request_count];
    ssize_t count = 1;
    for (size_t length = 0; !is_whole(request); length += (size_t)count)
        if (!await(server, client) ||
            (count = read(client, request + length, REQUEST_SIZE - 1 - length)) <= 0)
            return;
    const char *reply = server->replies[min_int(server->request_count++, server->reply_count - 1)];
    if (!*reply) {
        await(server, client);
        return;
    }
    send(client, "HTTP/1.0 ", 9, MSG_NOSIGNAL);
    send(client, reply, strlen(reply), MSG_NOSIGNAL);
}

static void *serve(void *argument)
{
    Server *server = argument;
    while (server->request_count < MAX_REQUESTS && await(server, server->listener)) {
        const int client = accept4(server->listener, NULL, NULL, SOCK_CLOEXEC);
        answer(server, client);
        close(client);
    }
    return NULL;
}

static void stop(void *argument)
{
    Server *server = argument;
    server->stopping = true;
    pthread_join(server->thread, NULL);
    close(server->listener);
    free(server);
}

Server *server_start(const char *const replies[])
{
    /* A proxy named in the environment must not come between. */
    setenv("no_proxy", "*", 1);
    Server *server = allocate(1, sizeof(Server));
    for (; replies[server->reply_count]; server->reply_count++)
        server->replies[server->reply_count] = replies[server->reply_count];
    server->listener = bind_loopback(&server->port);
    assert_int_equal(listen(server->listener, 8), 0);
    assert_int_equal(pthread_create(&server->thread, NULL, serve, server), 0);
    testing_defer(stop, server);
    return server;
}

const char *server_url(const Server *server)
{
    return testing_format("http://127.0.0.1:%d/v1", server->port);
}

int server_request_count(const Server *server)
{
    return server->request_count;
}

const char *server_request(const Server *server, int index)
{
    assert_true(index < server->request_count);
    return server->requests[index];
}
