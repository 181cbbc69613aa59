/* The `key: value` lines at the top of a map file. */
#pragma once

#include "level/map_legend.h"
#include "level/map_lines.h"

/* What the header says that is needed only to read the grid. */
typedef struct {
    const char
        *exits[MAP_EXIT_LETTERS]; /* where each was declared, for reporting one the grid lacks */
    MapLegend legend;
    LineNotes lines;
} HeaderNotes;

/* Reads up to and including the line of dashes that comes before the grid. */
bool map_header_read(MapSource *source, const Bestiary *bestiary, Map *map, HeaderNotes *notes);
