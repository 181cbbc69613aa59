/* A host and its guests in this one process, each guest behind a relay, on a clock of the test's.
 */
#pragma once

#include "net/autoplay.h"
#include "net/seating.h"
#include "play.h"
#include "relay.h"

#define CODE "open-sesame"

typedef struct {
    Match *match;
    Session *session; /* NULL once it has gone */
    Guest *guest;
    Relay *relay;
    Autoplay autoplay;
    bool is_frozen;
    bool is_idle; /* its clock runs, but it gives no commands */
    int ticks_heard;
    char news[256];
} Member;

typedef struct {
    Micros now;
    int port, count;
    Host *host;
    Member members[8]; /* the host first */
} Network;

extern Network network;

/* Each closes the one before. It starts once `setup.players` are seated. `map` may be NULL. */
void network_host(Setup setup, const char *map);
Member *network_join(const char *name, const char *code, Purpose purpose);
/* A host and one guest, who give no commands, and the game begun. */
Member *network_pair(ModeId mode, const char *map);
/* With no bye, as in a crash. */
void network_drop(Member *member);

/* A sixtieth of a second. */
void network_frame(void);
void network_run(Micros time);

#define network_run_until(condition, limit)                                            \
    for (const Micros deadline = network.now + (limit); !(condition); network_frame()) \
    assert_true(network.now < deadline)

static inline const Run *run_of(const Member *member)
{
    return &member->match->game->run;
}

static inline Session *host_session(void)
{
    return &network.host->session;
}

/* Stops every clock, lets all arrive, and compares each guest's game with the host's. */
void assert_in_step(void);
