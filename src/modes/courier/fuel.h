/* What a skiff burns, and which balloons it needs. */
#pragma once

#include "modes/courier/route.h"

/* In one tick. */
int fuel_burn(const Run *run, const Actor *skiff);

/* The stop of `route` to fly to next, on the shortest way to the finish that never runs dry. The
 * pilot counts on burning `thrift` percent of what full throttle burns. */
int fuel_next_stop(const Run *run, const Route *route, const Actor *skiff, int thrift);

/* How many more towers of `route` the skiff can reach without a balloon. */
int fuel_towers_in_range(const Run *run, const Route *route, const Actor *skiff);
