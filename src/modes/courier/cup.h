/* Places in a race, and points over the cup. */
#pragma once

#include "modes/courier/courier.h"

typedef struct {
    ActorId id;
    int number; /* in the state's `points` */
    int place;  /* in this race, from 1 */
    int points; /* that this race brings */
} Entrant;

typedef struct {
    int count;
    Entrant entrants[MAX_ENTRANTS];
} Order;

/* As the race stands. */
Order cup_race_order(const Run *run);

/* By points, once a race has been scored. The better place in it settles a tie. */
Order cup_standings(const Run *run);

/* When the skiff got home, or would at a usual pace. */
Tick cup_likely_time(const Run *run, const Actor *skiff);

/* From 1. */
int cup_place_of(const Order *order, ActorId id);

/* Ends the race once every hero is home or out, or the course has closed. */
void cup_judge(Run *run);
