/* The `key: value` lines at the top of a map file. */
#pragma once

#include "level/map.h"
#include "level/map_source.h"

/* Where each exit was declared, for reporting one the grid lacks. */
typedef struct {
    const char *exits[MAP_EXIT_LETTERS];
} HeaderPlaces;

/* Reads up to and including the line of dashes that comes before the grid. */
bool map_header_read(MapSource *source, Map *map, HeaderPlaces *places);
