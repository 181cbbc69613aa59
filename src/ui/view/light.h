/* Where the light of a room falls. It fades with distance and stops at walls. */
#pragma once

#include "world/world.h"

enum { LIGHT_MAX = 5, SHORE_MAX = 3 };

/* What does not move, worked out once a room. */
typedef struct {
    uint8_t warmth[GRID_MAX_TILES]; /* from lava, 0 to LIGHT_MAX */
    uint8_t shore[GRID_MAX_TILES];  /* how far out into the lava, 0 to SHORE_MAX */
    int lava_tiles;
} Light;

void light_survey(Light *light, const Grid *grid);

/* What the party's lanterns add at a tile, 0 to LIGHT_MAX. */
int light_from_party(const World *world, Point at);

bool light_is_blocked_by(Tile tile);
