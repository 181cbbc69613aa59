/* Where each room of the campaign lies on the world map, worked out from the maps' exits. */
#pragma once

#include "level/map.h"

/* A dungeon is a band of three lanes, with the way through in the middle. */
typedef enum { LANE_ABOVE, LANE_WAY, LANE_BELOW, LANE_COUNT } Lane;

enum { ATLAS_COLUMNS = 9 };

typedef struct {
    char name[MAP_NAME_SIZE];
    Theme theme;
    int chests;
    bool is_for_two, has_captive;
    int column;
    Lane lane;
    int from; /* the room with an exit to it; NO_ROOM for a dungeon's first */
} AtlasRoom;

typedef struct {
    bool is_read;
    AtlasRoom rooms[MOST_CAMPAIGN_ROOMS + 1]; /* by number */
} Atlas;

/* Does nothing the second time. */
void atlas_read(Atlas *atlas, const Bestiary *bestiary);

/* In columns, and in rows down through all the bands. */
Point atlas_place(const Atlas *atlas, int room);
