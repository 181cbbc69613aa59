/* The dungeons of the campaign, and the part that each of maps/campaign/ plays in them. */
#pragma once

#include <stdbool.h>

#include "content/tiles.h"

/* Saves hold a bit for each, so the order is fixed. */
typedef enum {
    DUNGEON_CAMP,
    DUNGEON_GATEHOUSE,
    DUNGEON_CELLARS,
    DUNGEON_BARRACKS,
    DUNGEON_STAIR,
    DUNGEON_FORGE,
    DUNGEON_CISTERN,
    DUNGEON_PIT,
    DUNGEON_RIMEHALL,
    DUNGEON_ROOKERY,
    DUNGEON_CLOCKWORK,
    DUNGEON_DESCENT,
    DUNGEON_HOME,
    DUNGEON_COUNT
} DungeonId;

typedef struct {
    const char *name;
    const char *first_room;
    int number;          /* as the player knows it; 0 for a place that is not one of the ten */
    int depth;           /* two at one depth are the sides of a fork */
    const char *captive; /* a trade, or NULL */
} Dungeon;

extern const Dungeon dungeons[DUNGEON_COUNT];

typedef enum { ROLE_WAY, ROLE_VAULT, ROLE_HIDDEN } RoomRole;

typedef struct {
    const char *id;
    DungeonId dungeon;
    RoomRole role;
    int par; /* of a puzzle with nobody in it; 0 for a room that is scored by the clock */
} CampaignRoom;

/* Rooms are numbered from 1. The first fifteen have their number in their file's name. */
enum { NO_ROOM, NUMBERED_ROOMS = 15, CAMP_ROOM, MOST_CAMPAIGN_ROOMS = 120 };

int campaign_room_count(void);

/* NULL for a number that no room has. */
const CampaignRoom *campaign_room(int number);

/* NO_ROOM if there is none. */
int campaign_number_of(const char *id);
