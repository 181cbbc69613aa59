/* Where the light of a room falls. It fades with distance and stops at walls. */
#pragma once

#include "world/world.h"

enum { LIGHT_MAX = 5, SHORE_MAX = 3, MAX_LAMPS = 12 };

/* A light that moves or passes. */
typedef struct {
    Point at;
    int strength; /* up to LIGHT_MAX; it reaches about as many tiles */
    bool warm;
    uint8_t color; /* of a lantern, which the ground nearest it takes on */
} Lamp;

typedef struct {
    MechanismState mechanisms; /* of the room when it was surveyed */
    int liquid_tiles;
    int lamp_count;
    Lamp lamps[MAX_LAMPS];
    uint8_t warmth[GRID_MAX_TILES]; /* from lava and torches, 0 to LIGHT_MAX */
    uint8_t shore[GRID_MAX_TILES];  /* how far out into the lava, 0 to SHORE_MAX */
} Light;

/* All the light on one tile. */
typedef struct {
    int white, warm, shore;
    uint8_t tint; /* 0 unless a lantern is close */
} TileLight;

/* Works out the light that does not move. */
void light_survey(Light *light, const Grid *grid);
void light_add_lamp(Light *light, Lamp lamp);

/* Beyond the grid, it is that of open lava. */
TileLight light_at(const Light *light, const Grid *grid, Point at);
