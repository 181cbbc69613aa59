/* One room in play. Plain data with no pointers: a copy is a snapshot. */
#pragma once

#include "base/rng.h"
#include "world/actor.h"
#include "world/event.h"
#include "world/grid.h"
#include "world/schedule.h"

enum { MAX_CHANGES = 64 };

typedef enum { CHANGE_SQUARE, CHANGE_REMOVAL } ChangeType;

/* Put off to the end of the tick, so that everyone acting in it meets the same room and a tie
 * favours nobody. */
typedef struct {
    ChangeType type;
    ActorId actor;
    Point at;
    Square square;
} Change;

typedef struct {
    Tick tick; /* the one being run, or next to be */
    Rng rng;
    bool rivalry; /* a hero's hook stuns the other */

    int32_t actor_count; /* ids in use are below this */
    int32_t change_count;
    Change changes[MAX_CHANGES];
    Schedule schedule;
    EventQueue events;
    Actor actors[MAX_ACTORS];
    Grid grid;

    /* Who is on each tile: lists in order of id. */
    int16_t first_on_tile[GRID_MAX_TILES];
    int16_t next_on_tile[MAX_ACTORS];
} World;

/* Starts an empty room on a copy of `grid`. */
void world_reset(World *world, const Grid *grid, uint64_t seed);

/* Puts a new actor in a seat of the party, or in the first free place after them (NO_ACTOR if
 * there is none). */
void world_seat(World *world, ActorId seat, const Bestiary *bestiary, KindId kind, Point at);
ActorId world_spawn(World *world, const Bestiary *bestiary, KindId kind, Point at);

/* Takes an actor out at once: for use between ticks. Its fields stay readable. */
void world_remove(World *world, ActorId id);

void world_move(World *world, ActorId id, Point to);
void world_wake_in(World *world, ActorId id, Tick ticks);

/* The first actor from id `from` whose wake tick this is, or NO_ACTOR. */
ActorId world_next_due(const World *world, ActorId from);

/* Walk the actors on a tile; both end with NO_ACTOR. */
ActorId world_first_at(const World *world, Point at);
ActorId world_next_at(const World *world, ActorId id);
ActorId world_find_at(const World *world, Point at, Layer layer);

void world_emit(World *world, Event event);

void world_queue_square(World *world, Point at, Square square);
void world_queue_removal(World *world, ActorId id);
void world_apply_changes(World *world);
