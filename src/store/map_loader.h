/* Finds maps: the built-in campaign, files, and those a mode makes. */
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
bool map_load_first(Map *map, const Origin *origin, const Setup *setup, const Bestiary *bestiary,
                    Problem *problem);

/* The room after the one just finished. */
bool map_load_next(Map *map, const Origin *origin, const Game *game, Problem *problem);
