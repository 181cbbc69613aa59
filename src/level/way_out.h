/* A way to an exit, found with bounded work however large the room. */
#pragma once

#include "level/search.h"

typedef enum { WAY_FOUND, WAY_NONE, WAY_UNKNOWN } Way;

/* If one is found, it is the path to `search_last`. It has the fewest pulls in any room with no
 * more states than a screenful of tiles can have. */
Way way_out_find(Search *search, const Grid *grid, RoomState from);
