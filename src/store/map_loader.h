/* Finds maps: the built-in campaign, and files. */
#pragma once

#include "game/game.h"

/* Where a game begins. Its later rooms are looked for beside the first, then in the campaign. */
typedef struct {
    const char *path; /* a map file, or NULL for the campaign */
    int level;        /* in the campaign, from 1 */
} Origin;

/* The levels after these are the arenas, the hidden room and the way home. */
enum { CAMPAIGN_DUNGEONS = 10 };

int campaign_level_count(void);

/* The number in a campaign room's name, or 0. */
int campaign_level_of(const Map *map);

bool map_load_file(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool map_load_built_in(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool map_load_level(Map *map, int level, const Bestiary *bestiary, Problem *problem);
/* Lets a game find its later rooms. `origin` must outlast it. */
MapFinder map_finder(const Origin *origin);

/* Starts the game in its first room, with that finder. */
bool map_load_and_start(Game *game, const Origin *origin, const Setup *setup, Problem *problem);
