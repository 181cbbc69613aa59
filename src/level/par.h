/* The fewest shots that get one hero or two out of a room, and of those ways the one with the
 * fewest steps. It asks the rulebook, ignores items and creatures, and can be run a slice at a
 * time. */
#pragma once

#include "level/moves.h"

enum { PAR_MEMBERS = 2 };

/* Who is looking for the way out. In a room for two both must stand on an exit; elsewhere either
 * may. */
typedef struct {
    int32_t count;
    Point at[PAR_MEMBERS];

} Party;

typedef enum { PAR_THINKING, PAR_FOUND, PAR_NONE, PAR_GAVE_UP } ParStatus;

/* In states: where the pieces lie, how the mechanisms stand and where the party is. */
enum { PAR_CHECK_BUDGET = 4000000, PAR_PLAY_BUDGET = 2000000 };

typedef struct Par Par;

Par *par_new(void);
void par_free(Par *par);

/* It copies the grid. */
void par_begin(Par *par, const Grid *grid, Party party, int32_t budget);

/* Goes on until it has an answer, or has looked at `states` since it began. */
ParStatus par_run(Par *par, int32_t states);

/* Goes on past the way it found, to the next state with the party on an exit. */
ParStatus par_run_on(Par *par);

int32_t par_states_seen(const Par *par);

/* These two describe the way last found. The moves last until the next search. */
int par_shots(const Par *par);
const Move *par_route(Par *par, int *length);

/* Whether anyone has stood on the tile in a state looked at so far. */
bool par_has_reached(const Par *par, int index);
