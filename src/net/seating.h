/* Who gets into a host's game, and where they sit. */
#pragma once

#include "net/host.h"

/* Puts any shared game aside, and opens this many seats in all. Those who are in stay in. */
void seating_gather(Host *host, int seats);
/* Shares the match, which must be open, with those who have gathered. */
void seating_share(Host *host);
/* Says bye to everyone, and closes every seat. */
void seating_dismiss(Host *host, Micros now);

/* How many seats a game in progress has for people, the host's included. */
int seating_places_in(const Game *game);
/* And a new one. */
int seating_most(const Mode *mode);

/* In the arcade: the seat that one more would get, or NO_ACTOR. */
ActorId seating_spare_seat(const Host *host);
/* The one who has waited longest for an answer, or NULL. */
const Peer *seating_asker(const Host *host);
/* A challenger who is accepted has gathered for a new game; anyone else is in the one there is. */
void seating_answer(Host *host, bool accepts, Micros now);

/* For host.c. */
void seating_work(Host *host, Micros now);
void seating_remove(Host *host, Peer *peer, SeatState why);
