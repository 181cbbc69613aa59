/* A terminal that plays in another's game, or watches it. */
#pragma once

#include "net/address.h"
#include "net/session.h"

#define GREETING_TIME (4 * SECOND)  /* for each address */
#define FIRST_PATIENCE (2 * SECOND) /* with a host that may only just be starting */
#define REJOIN_PATIENCE (30 * SECOND)

typedef struct {
    char label[ADDRESS_SIZE]; /* what messages call the host, until it has a name */
    AddressList addresses;
    char code[CODE_SIZE]; /* empty in the arcade */
    char name[PROFILE_SIZE];
    Purpose purpose;
    ModeId mode;    /* of a challenge */
    bool is_stored; /* in the profile, as far as a copy ever is */
} Visit;

typedef enum { GUEST_CALLING, GUEST_ASKING, GUEST_IN } GuestStage;

typedef struct {
    Session session;
    Visit visit;
    Connection connection;
    GuestStage stage;
    RandomToken ticket, salt;
    CodeKey key;
    int attempts;
    Micros called_at, next_call_at, gives_up_at;
    bool has_been_in, has_wrong_code;
    bool has_state; /* over this connection */

    Tick hash_tick;
    uint64_t hash; /* the host's for that tick; 0 once it is compared */
    int hashes_matched;
    bool awaits_mend;
    Message status; /* as last sent */
    Tick reported;
    Micros reported_at;
} Guest;

/* To play, at an address that is looked up here. */
bool visit_plan(Visit *visit, const Address *address, const char *code, const char *name,
                Problem *problem);

Guest *guest_open(const Visit *visit, Match *match, Observer observer, Micros now);
