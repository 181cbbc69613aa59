/* Turns the solver's route into keys, by playing it in a real world with no creatures. */
#pragma once

#include "level/par.h"
#include "level/solution.h"

/* The letters of a key string, in the order of Direction, then the hook; and each player's key that
 * makes the next direction only turn. */
#define ROUTE_KEYS "dsawx"
#define ROUTE_PARTNER_KEYS ">v<^."
#define ROUTE_TURN_KEYS "q;"
enum { ROUTE_FIRE_KEY = DIRECTION_COUNT, ROUTE_WAIT_KEY = '_' };

/* `solution` must be solvable. NULL if the route crosses more vents in a row than can be outrun.
 * The caller frees the result. */
char *route_keys(const Grid *grid, Party party, const Solution *solution, const Bestiary *bestiary);
