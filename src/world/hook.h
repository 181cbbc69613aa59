/* The hook rule. The game, the solver and every computer player ask it here. */
#pragma once

#include "world/world.h"

typedef enum {
    CATCH_NOTHING,
    CATCH_ANCHOR,
    CATCH_SLIP,
    CATCH_TRIGGER, /* a key or a lever */
    CATCH_ITEM,
    CATCH_ENEMY,
    CATCH_RIVAL,
} CatchType;

typedef struct {
    CatchType type;
    int distance;
    Point at;
    Point landing; /* for an anchor */
    ActorId actor; /* for an enemy or the rival */
} Catch;

/* What stops `owner`'s hook `distance` tiles from `from`, if anything does there. */
Catch hook_meets(const World *world, ActorId owner, Point from, Direction direction, int distance);

/* What a shot would catch if nothing moved meanwhile. */
Catch hook_aim(const World *world, ActorId owner, Point from, Direction direction);

/* The same with the room bare of items and creatures. */
Catch hook_aim_bare(const Grid *grid, Point from, Direction direction);
