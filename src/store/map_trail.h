/* The maps that one map leads to, exit after exit. */
#pragma once

#include "store/map_loader.h"

typedef struct {
    /* Called once for each map but the first. Returns whether it is sound. */
    bool (*visit)(const void *context, const Map *map);
    /* Called for each exit that names no readable map, and if a map never leads to the end. */
    void (*complain)(const Problem *problem);
    const void *context;
} TrailVisitor;

/* Finds maps as a game begun at `path` would. True if all is well. */
bool map_trail_follow(const Map *first, const char *path, const Bestiary *bestiary,
                      const TrailVisitor *visitor);
