/* A link on loopback that delays, stalls and cuts, between guests and one host. */
#pragma once

#include <stdbool.h>

#include "term/clock.h"

typedef struct Relay Relay;

/* It is closed after the test, if not before. */
Relay *relay_open(int host_port);
void relay_close(Relay *relay);
int relay_port(const Relay *relay);

/* Each way. */
void relay_delay(Relay *relay, Micros delay);
/* Holds everything back until it is told otherwise. */
void relay_stall(Relay *relay, bool stalls);
/* Drops its connections and whatever is in them. With `stays_down`, new ones too. */
void relay_cut(Relay *relay, bool stays_down);
/* Every byte that guests have sent. */
const char *relay_overheard(Relay *relay);

/* Either call this with the test's own time, or let a thread do so with the real one. */
void relay_work(Relay *relay, Micros now);
void relay_start_thread(Relay *relay);

/* A connection to that port of loopback, which never blocks. It is closed after the test. */
int loopback_connect(int port);
