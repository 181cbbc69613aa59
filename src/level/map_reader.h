/* From the bytes of a map file to a Map. */
#pragma once

#include "base/problem.h"
#include "level/map.h"

/* `path` names the map and its errors; nothing is opened. On failure `map` is not usable. */
bool map_read(Map *map, const char *path, const char *bytes, size_t length,
              const Bestiary *bestiary, Problem *problem);

/* The last part of a path. */
const char *map_file_name(const char *path);
