/* What a solver has found out about a room. */
#pragma once

#include "level/moves.h"

typedef enum {
    MARK_REACHED = 1 << 0,
    MARK_TRAP = 1 << 1,    /* reached, with no way on to an exit */
    MARK_MISSED = 1 << 2,  /* a chest, exit or boss out of reach */
    MARK_WALKED = 1 << 3,  /* the route stands here */
    MARK_CROSSED = 1 << 4, /* the route's hook passes here */
    MARK_STRANDS = 1 << 5, /* a trap only if someone else works the mechanisms */
} Mark;

enum { NO_PAR = -1 };

typedef struct {
    bool solvable;
    bool has_boss_out_of_reach; /* and so is not solvable */
    bool gave_up;               /* so what it has not found may yet be there */
    int pulls;                  /* on the route */
    int par;                    /* NO_PAR if there is none, or it was not asked for */
    int traps;
    int strandings; /* tiles marked MARK_STRANDS */
    int chests, chests_reachable;
    int exits, exits_reachable; /* letters, not tiles */
    Move *route;                /* fewest pulls, or with pieces fewest shots; then fewest steps */
    int route_length;
    uint8_t *marks; /* Mark bits for each tile */
} Solution;

/* Free it with `solution_free`. */
Solution solution_new(const Grid *grid);
void solution_free(Solution *solution);

void solution_mark(Solution *solution, const Grid *grid, Point at, Mark bits);

/* Counts the chests and exits in reach of the tiles marked as reached, and marks the rest. Returns
 * whether all are. */
bool solution_count_goals(Solution *solution, const Grid *grid);

/* Solvable, free of traps and strandings, and with every chest and exit in reach. */
bool solution_is_sound(const Solution *solution);
