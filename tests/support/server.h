/* A scripted HTTP server on loopback, in a thread of the test. */
#pragma once

#include "testing.h"

typedef struct Server Server;

/* Answers the nth request with the nth reply, and all later ones with the last. A reply is a status
 * line's tail with any headers, a blank line and a body; an empty one is silence. The list ends
 * with NULL. The server stops after the test. */
Server *server_start(const char *const replies[]);

/* Such as "http://127.0.0.1:1234/v1". */
const char *server_url(const Server *server);

int server_request_count(const Server *server);

/* Headers and body. */
const char *server_request(const Server *server, int index);

/* A loopback port that nothing listens on. */
int server_free_port(void);
