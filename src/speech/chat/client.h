/* Asks an OpenAI-compatible server for one line at a time, politely. Its clock is time in play, so
 * a pause neither sends requests nor times one out. */
#pragma once

#include "base/problem.h"
#include "base/tick.h"
#include "speech/log.h"

#define CHAT_DEFAULT_MODEL "gpt-4o-mini"

enum { CLIENT_REQUESTS_PER_MINUTE = 6, CLIENT_TIMEOUT = 90 * TICKS_PER_SECOND };

typedef struct {
    const char *base_url, *key; /* either may be NULL or empty */
    const char *model;
} Endpoint;

typedef struct Client Client;

Client *client_new(const Endpoint *endpoint);
void client_free(Client *client);

bool client_is_ready(const Client *client, Tick now);
bool client_is_waiting(const Client *client);
void client_ask(Client *client, const char *character, const char *situation, Tick now);

/* Call often. True, with the line, when one has come. */
bool client_poll(Client *client, Tick now, char line[LOG_TEXT_SIZE]);

/* The cause of a lasting failure, the first time it is asked for; otherwise NULL. */
const char *client_take_complaint(Client *client);
