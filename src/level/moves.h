/* The safe ways to get from a tile to another, and the commands that make them. */
#pragma once

#include "world/command.h"
#include "world/rulebook.h"

typedef enum {
    MOVE_STEP,
    MOVE_SLIDE,
    MOVE_PULL,
    MOVE_TRIGGER, /* stand, and hook a key or a lever */
    MOVE_DRAG,
    MOVE_SWAP,
} MoveType;

typedef struct {
    MoveType type;
    Direction direction;
    RoomState from, to;
    /* Only level/par.c fills these in. */
    int32_t member; /* of the party */
    Point target;   /* of a shot */
} Move;

enum { MAX_MOVES = 2 * DIRECTION_COUNT };

static inline bool move_is_shot(const Move *move)
{
    return move->type >= MOVE_PULL;
}

static inline int move_tiles(const Move *move)
{
    return point_steps(move->from.at, move->to.at);
}

/* The tile `tiles` along it. */
static inline Point move_along(const Move *move, int tiles)
{
    return point_toward(move->from.at, move->direction, tiles);
}

/* Lists the steps and shots worth making in a room bare of items and creatures, as the rulebook
 * answers them; returns how many. None moves a piece. */
int moves_in(const Room *room, RoomState from, Move moves[MAX_MOVES]);

static inline int moves_from(const Grid *grid, RoomState from, Move moves[MAX_MOVES])
{
    return moves_in(&(Room){.grid = grid}, from, moves);
}

/* What a hero can also do, though no route should count on it: a slide that a bomb cuts short, or a
 * key or a lever hooked from where it is hard to aim or unsafe to stand. */
typedef struct {
    RoomState to;
    bool sinks; /* with the bridge underfoot */
} Mishap;

/* Lists them as the rulebook answers; returns how many. */
int moves_mishaps(const Grid *grid, RoomState from, Mishap mishaps[MAX_MOVES]);

/* False if there are surely none, which saves asking at every tile. */
bool moves_may_have_mishaps(const Grid *grid);

/* About how long a move takes. */
Tick move_duration(const Move *move);

/* Whether making it may mean standing on a vent. */
bool move_meets_vent(const Grid *grid, const Move *move);

/* The next command toward making `move`, which clears any bomb, item or enemy in the way first.
 * Facing a new way may take a step, so ask again until the actor has arrived. */
Command move_command(const World *world, ActorId id, const Move *move);
