/* Who is in a game, as its host tells everyone. */
#pragma once

#include "modes/mode.h"
#include "store/files.h"

enum { HOST_SEAT = FIRST_PLAYER };

typedef enum {
    SEAT_CLOSED, /* to people */
    SEAT_OPEN,   /* and nobody has come yet */
    SEAT_TAKEN,
    SEAT_DROPPED,
    SEAT_LEFT,
    SEAT_STATE_COUNT
} SeatState;

/* Why a player's clock stands still. */
typedef enum {
    HOLD_NONE,
    HOLD_COUNTDOWN, /* nobody waits for it: they count down too */
    HOLD_READING,
    HOLD_PAUSED,
    HOLD_COUNT
} Hold;

typedef struct {
    SeatState state;
    char name[PROFILE_SIZE];
    Hold hold;
    bool is_ready;      /* to go on from a room or a game that is over */
    int32_t round_trip; /* to the host, in milliseconds */
} Seat;

typedef struct {
    bool has_game; /* or else they are still gathering */
    ModeId mode;
    int32_t speed; /* as a percentage */
    int32_t watchers;
    Seat seats[MAX_PLAYERS];
} Roster;

static inline int roster_count(const Roster *roster, SeatState state)
{
    int count = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        count += roster->seats[seat].state == state;
    return count;
}
