/* Which part of a large room is shown, and whether two players need a window each. */
#pragma once

#include "term/canvas.h"
#include "world/world.h"

typedef struct {
    Rect area;    /* of the canvas */
    Point origin; /* the cell of tile 0,0 */
} Window;

typedef struct {
    bool aimed, split;
    bool centred;              /* on one who moves too fast to be let near the edge */
    Point corners[HERO_COUNT]; /* the first tile in each window */
} Camera;

/* Follows the first `followed` heroes within `area`, where a tile takes `tile` cells. Fills in the
 * windows and returns how many there are. */
int camera_frame(Camera *camera, const World *world, int followed, Rect area, Point tile,
                 bool paging, Window windows[HERO_COUNT]);
