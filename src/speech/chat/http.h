/* One POST at a time through libcurl's multi interface. No call here waits for the network. */
#pragma once

#include "base/problem.h"

enum { HTTP_MAX_REPLY = 64 * 1024 };

typedef struct Http Http;

typedef struct {
    const char *error; /* why no reply came; NULL if one did */
    long status;
    int retry_after;  /* seconds; 0 if the server did not say */
    const char *body; /* good until the next request */
} HttpReply;

/* For such a host, any proxy that the environment names is passed over. */
bool http_is_this_machine(const char *host);

/* `key` may be NULL. Redirects are never followed, so it goes nowhere but `url`. */
Http *http_new(const char *url, const char *key, Problem *problem);
void http_free(Http *http);

void http_post(Http *http, const char *json);

/* Lets the request get on. True, once, when it is over. */
bool http_poll(Http *http, HttpReply *reply);
void http_cancel(Http *http);
