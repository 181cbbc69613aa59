/* Finds maps: the built-in campaign, files, and those a mode makes. */
#pragma once

#include "game/game.h"

/* Where a game begins. Its later rooms are looked for beside the first, then in the campaign. */
typedef struct {
    const char *path; /* a map file, or NULL for the campaign */
    int level;        /* in the campaign, from 1 */
} Origin;

/* The levels after these are the arenas, the hidden room and the way home. */
enum { ATLAS_DUNGEONS = 10 };

int atlas_level_count(void);

/* The number in a campaign room's name, or 0. */
int atlas_level_of(const Map *map);

bool atlas_read_file(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool atlas_read_built_in(Map *map, const char *path, const Bestiary *bestiary, Problem *problem);
bool atlas_read_level(Map *map, int level, const Bestiary *bestiary, Problem *problem);
bool atlas_first_room(Map *map, const Origin *origin, const Setup *setup, const Bestiary *bestiary,
                      Problem *problem);

/* The room after the one just finished. */
bool atlas_next_room(Map *map, const Origin *origin, const Game *game, Problem *problem);
