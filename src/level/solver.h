/* Proves a room: what can be reached from a start, and whether the way out always stays open. */
#pragma once

#include "level/map.h"
#include "level/moves.h"

typedef enum {
    MARK_REACHED = 1 << 0,
    MARK_TRAP = 1 << 1,    /* reached, with no way on to an exit */
    MARK_MISSED = 1 << 2,  /* a chest, exit or boss out of reach */
    MARK_WALKED = 1 << 3,  /* the route stands here */
    MARK_STRANDS = 1 << 5, /* a trap only if someone else works the mechanisms */
    MARK_CROSSED = 1 << 4, /* the route's hook passes here */
} Mark;

typedef struct {
    bool solvable;
    bool has_boss_out_of_reach; /* and so is not solvable */
    int pulls;                  /* the fewest that reach an exit */
    int traps;
    int strandings; /* tiles marked MARK_STRANDS */
    int chests, chests_reachable;
    int exits, exits_reachable; /* letters, not tiles */
    Move *route;                /* fewest pulls, then fewest steps */
    int route_length;
    uint8_t *marks; /* Mark bits for each tile */
} Solution;

/* Creatures are ignored. Free the result with `solution_free`. */
Solution solver_solve(const Grid *grid, Point start);

/* The same, but the exits stay shut until the map's bosses are beaten. */
Solution solver_solve_map(const Map *map, Point start, const Bestiary *bestiary);
void solution_free(Solution *solution);

/* Solvable, free of traps and strandings, and with every chest and exit in reach. */
bool solution_is_sound(const Solution *solution);
