/* From a Map back to the text of its file. */
#pragma once

#include "base/bytes.h"
#include "level/map_legend.h"

void map_write(Bytes *out, const Map *map, const Bestiary *bestiary);

/* How a square is written, leaving aside who stands on it. */
char map_symbol(const MapLegend *legend, const Grid *grid, int index);
