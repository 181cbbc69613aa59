/* Which part of a large room is shown, and whether the players need a window each. */
#pragma once

#include "modes/run.h"
#include "ui/view/place.h"

typedef struct {
    Rect area;    /* of the canvas */
    Place origin; /* of tile 0,0 */
    ActorId hero; /* the first of those it follows */
} Window;

typedef struct {
    bool aimed, split;
    bool centred;    /* on one who moves too fast to be let near the edge */
    bool is_for_one; /* of the people, for as long as that hero stands */
    ActorId one;
    Point corners[MAX_PLAYERS]; /* the first tile in each window */
} Camera;

/* Follows the people's heroes within `area`. Fills in the
 * windows and returns how many there are. */
int camera_frame(Camera *camera, const Run *run, Rect area, TileSize size, bool paging,
                 Window windows[MAX_PLAYERS]);
