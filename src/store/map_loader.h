/* Finds maps: the built-in campaign, and files. */
#pragma once

#include "game/game.h"

/* Where a game begins. Its later rooms are looked for beside the first, then in the campaign. */
typedef struct {
    const char *path; /* a map file, or NULL for the campaign */
    int level;        /* the number of a campaign room, or what the mode counts from 1 */
} Origin;

/* The campaign room of this file name or title, in any case; NO_ROOM if there is none. */
int map_find_level(const char *name, const Bestiary *bestiary);

bool map_load_file(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool map_load_built_in(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool map_load_level(Map *map, int level, const Bestiary *bestiary, Problem *problem);
/* Lets a game find its later rooms. `origin` must outlast it. */
MapFinder map_finder(const Origin *origin);

/* Starts the game in its first room, with that finder. */
bool map_load_and_start(Game *game, const Origin *origin, const Setup *setup, Problem *problem);

/* A game of the campaign saved in format 1 knows its room only by name, and its exits skip the
 * rooms added since. Does nothing to any other. */
void map_adopt_old_save(Game *game);
