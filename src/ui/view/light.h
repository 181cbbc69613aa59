/* Where the light of a room falls. It fades with distance and stops at walls. */
#pragma once

#include "world/world.h"

enum { LIGHT_FULL = 255, MAX_LAMPS = 12 };

/* A light that moves or passes. */
typedef struct {
    Vector at;
    int radius; /* in tiles */
} Lamp;

typedef struct {
    MechanismState mechanisms; /* of the room when it was surveyed */
    uint32_t version;          /* likewise */
    int liquid_tiles;
    int lamp_count;
    Lamp lamps[MAX_LAMPS];
    /* For each tile, up to LIGHT_FULL. */
    uint8_t warm[GRID_MAX_TILES];  /* from lava and torches */
    uint8_t white[GRID_MAX_TILES]; /* from lamps */
} Light;

typedef struct {
    int white, warm;
} Lighting;

/* Works out the light that does not move, and puts out the lamps. */
void light_survey(Light *light, const Grid *grid);

void light_clear_lamps(Light *light, const Grid *grid);
void light_add_lamp(Light *light, const Grid *grid, Lamp lamp);

/* Beyond the grid there is none. */
Lighting light_at(const Light *light, const Grid *grid, Point at);

/* Between the middles of tiles. */
Lighting light_between(const Light *light, const Grid *grid, Vector at);
