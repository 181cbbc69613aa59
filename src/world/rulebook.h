/* What a step or a shot does. The game animates the answer, and the solver, hints, Avalon and the
 * computer player search with it, so they cannot disagree. */
#pragma once

#include "world/rules.h"
#include "world/world.h"

/* All that steps and shots change about the way through a room, besides where its pieces are. */
typedef struct {
    Point at;
    MechanismState mechanisms;
} RoomState;

/* All that they leave as it is. */
typedef struct {
    const Grid *grid;   /* its mechanisms may be in any state with no more keys taken */
    const World *world; /* for items and actors; NULL leaves them out */
    ActorId mover;
    bool keeps_items;     /* even with no world */
    const Point *partner; /* where there is no world: the other of two, or NULL */
} Room;

typedef enum {
    INTENT_STEP,
    INTENT_PLUNGE, /* a step that does not stop at the brink */
    INTENT_SHOT,
} IntentType;

typedef struct {
    IntentType type;
    Direction direction;
    int passed; /* tiles that a hook already in flight has left behind */
} Intent;

typedef enum {
    OUTCOME_BLOCKED,
    OUTCOME_BRINK,
    OUTCOME_MOVES, /* by more than a tile, over ice */

    OUTCOME_MISSES,
    OUTCOME_BITES,
    OUTCOME_SLIPS,
    OUTCOME_TRIGGERS, /* a key or a lever */
    OUTCOME_FETCHES,  /* an item */
    OUTCOME_HITS_ENEMY,
    OUTCOME_HITS_HERO,
    OUTCOME_DRAGS, /* the crate at the target */
    OUTCOME_SWAPS, /* with the stone there */
} OutcomeType;

typedef struct {
    OutcomeType type;
    RoomState after;
    bool falls;     /* into the lava or water at `after.at` */
    Point target;   /* where the hook or the step ends, or what stops it */
    int distance;   /* to the target */
    ActorId actor;  /* who is hit */
    Point piece_to; /* where the crate or the stone goes */
} Outcome;

/* Pure: it changes nothing, and reads only its arguments. */
Outcome rulebook_apply(const Room *room, RoomState state, Intent intent);

/* Whether it is a shot that moves a hero, a piece or a mechanism. Only these count against par. */
static inline bool outcome_counts(const Outcome *outcome)
{
    if (outcome->type == OUTCOME_BITES)
        return outcome->distance > 1 && !outcome->falls;
    return outcome->type == OUTCOME_TRIGGERS || outcome->type == OUTCOME_DRAGS ||
           outcome->type == OUTCOME_SWAPS;
}

/* False if a shot in a room with nobody else in it surely comes to nothing. It is much quicker to
 * ask than the rulebook. */
static inline bool rulebook_shot_may_count(const Grid *grid, Point from, Direction direction)
{
    for (int tiles = 0; tiles < HOOK_RANGE; tiles++) {
        from = point_next(from, direction);
        const Tile tile = grid_tile(grid, from);
        if (tile_kinds[tile].hook != HOOK_PASSES)
            return tile_kinds[tile].hook != HOOK_SLIPS || tile == TILE_GATE || tile == TILE_DOOR;
    }
    return false;
}

static inline bool room_state_equal(RoomState a, RoomState b)
{
    return point_equal(a.at, b.at) && a.mechanisms == b.mechanisms;
}

static inline RoomState room_state_of(const World *world, ActorId id)
{
    return (RoomState){world->actors[id].at, world->grid.mechanisms};
}

/* For one of the party, from where they stand now. */
static inline Outcome rulebook_try(const World *world, ActorId id, Intent intent)
{
    return rulebook_apply(&(Room){.grid = &world->grid, .world = world, .mover = id},
                          room_state_of(world, id), intent);
}

/* Their shot from any tile, if nothing moved meanwhile. */
static inline Outcome rulebook_shot(const World *world, ActorId id, Point from, Direction direction)
{
    return rulebook_apply(&(Room){.grid = &world->grid, .world = world, .mover = id},
                          (RoomState){from, world->grid.mechanisms},
                          (Intent){INTENT_SHOT, direction, 0});
}

/* With the room bare of items and actors. */
static inline Outcome rulebook_bare_shot(const Grid *grid, Point from, Direction direction)
{
    return rulebook_apply(&(Room){.grid = grid}, (RoomState){from, grid->mechanisms},
                          (Intent){INTENT_SHOT, direction, 0});
}

static inline Outcome rulebook_bare_step(const Grid *grid, Point from, Direction direction)
{
    return rulebook_apply(&(Room){.grid = grid}, (RoomState){from, grid->mechanisms},
                          (Intent){INTENT_STEP, direction, 0});
}
