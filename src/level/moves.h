/* The safe ways to get from a tile to another, and the commands that make them. */
#pragma once

#include "world/command.h"
#include "world/world.h"

typedef enum { MOVE_STEP, MOVE_PULL } MoveType;

typedef struct {
    MoveType type;
    Direction direction;
    Point from, to;
} Move;

enum { MAX_MOVES = 2 * DIRECTION_COUNT };

/* Lists the moves from a tile of a room bare of items and creatures; returns how many. */
int moves_from(const Grid *grid, Point from, Move moves[MAX_MOVES]);

/* About how long a move takes. */
Tick move_duration(const Move *move);

/* The next command toward making `move`, which clears any bomb, item or enemy in the way first.
 * Facing a new way may take a step, so ask again until the actor has arrived. */
Command move_command(const World *world, ActorId id, const Move *move);
