/* The dialogue that a map's `say` lines hold. */
#pragma once

#include "level/map.h"
#include "level/map_legend.h"

/* Who tells each line is known only once the legend and the grid have been read. */
typedef struct {
    char letters[MAP_LINES]; /* 0 for a line said on entering */
    const char *starts[MAP_LINES];
} LineNotes;

/* `letter` is what follows "say" in the key. */
bool map_lines_read(const MapSource *source, Span line, const char *letter,
                    const Bestiary *bestiary, Map *map, LineNotes *notes);
bool map_lines_find_tellers(const MapSource *source, const LineNotes *notes,
                            const MapLegend *legend, const Bestiary *bestiary, Map *map);
bool map_lines_has_teller(const Map *map, KindId kind);
/* Splits "Lidia: Well." into the one it names, or NO_KIND, and the words. */
MapLine map_line_of(const char *text, const Bestiary *bestiary);
