/* One terminal's part in a game for several, whether it hosts, plays or watches.
 *
 * Each player has a clock, and gives commands by it. A tick is sure once every clock has passed it.
 * To pause is to stop one's clock. Any other change to the match is the host's: it sends the whole
 * state, and every clock starts again from there. */
#pragma once

#include "match/rollback.h"
#include "net/connection.h"

/* Of what is sure. Beyond this the game waits for whoever is late. */
enum { MOST_TICKS_AHEAD = 30 };

#define REPORT_INTERVAL (30 * MILLISECOND)

typedef enum {
    WAIT_NONE,
    WAIT_CUT_OFF, /* from the host */
    WAIT_ABSENT,
    WAIT_PAUSED,
    WAIT_READING,
    WAIT_UNREADY,
    WAIT_LATE,
} WaitReason;

typedef struct {
    WaitReason reason;
    ActorId seat; /* for whom */
} Wait;

/* Each may be NULL, and none may end the session. */
typedef struct {
    void (*ticked)(void *context); /* the match, and so for sure */
    void (*changed)(void *context, MatchChange change);
    void (*told)(void *context, const char *news);
    void *context;
} Observer;

typedef struct Session Session;

/* What a host and a guest each do in their own way. */
typedef struct {
    void (*work)(Session *session, Micros now);
    void (*watch)(const Session *session, Watchlist *list);
    void (*send_command)(Session *session, const Message *command);
    void (*choose)(Session *session, int choice);
    void (*leave)(Session *session, Micros now);
    void (*free)(Session *session);
} SessionRole;

struct Session {
    const SessionRole *role;
    Observer observer;
    Match *match;
    Rollback *rollback;
    bool is_hurried; /* nobody is looking, so it keeps no pace */

    Roster roster;
    ActorId seat;  /* NO_ACTOR for one who watches */
    bool has_game; /* and the rollback's guess is to be shown */
    int32_t epoch;
    Hold hold; /* these two are the owner's to set */
    bool is_ready;

    Tick host_sure;
    ActorId late;
    int leads[MAX_PLAYERS]; /* ticks to give back, to come level with each */
    int ticks_since_slowing;
    bool is_cut_off;
    bool looks_different; /* for the owner to clear */
    int mends;

    bool has_ended, has_failed;
    Problem ending;
};

void session_init(Session *session, const SessionRole *role, Match *match, Observer observer);

/* Takes in and sends whatever is due. It never waits. */
void session_work(Session *session, Micros now);
void session_watch(const Session *session, Watchlist *list);
/* Says bye, waits a moment at most for that to arrive, and frees it. */
void session_close(Session *session);

Wait session_wait(const Session *session);
/* Whether this terminal gives commands now, and others wait for its clock. */
bool session_has_hero(const Session *session);
bool session_all_are_ready(const Session *session);
/* Whether the clock can run. */
bool session_can_tick(const Session *session);
/* Ask once for each tick of real time. Now and then it is false, to let a slower clock catch up. */
bool session_takes_tick(Session *session);
void session_tick(Session *session, Command command);
void session_choose(Session *session, int choice);

/* For the roles. */
void session_note_clock(Session *session, ActorId seat, Tick tick, Micros round_trip);
void session_confirm(Session *session);
void session_begin_epoch(Session *session, int32_t epoch, MatchChange change);
void session_tell_comings(const Session *session, const Roster *before);
