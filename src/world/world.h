/* One room in play. Plain data with no pointers; game/snapshot.c copies the parts in use. */
#pragma once

#include "base/rng.h"
#include "world/actor.h"
#include "world/event.h"
#include "world/grid.h"
#include "world/schedule.h"

/* Enough for everyone to be removed at once, and for all the party can take. */
enum { MAX_CHANGES = MAX_ACTORS + 64, MAX_ARRIVALS = 16 };

typedef enum { CHANGE_SQUARE, CHANGE_REMOVAL, CHANGE_PIECE } ChangeType;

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
    bool hooks_stun_heroes; /* and do not pass through them */
    bool is_contested;      /* by rivals: the mode yanks in place of that stun, and gives no help */
    bool rounds_corners;    /* a hero who walks into one slides round it */
    bool is_wild;           /* chests hold no lives, and walls hide a hero from creatures */

    int32_t shots;   /* that count against par */
    Tick changed_at; /* by the last of them, or by a rewind */

    Tick exits_open_at; /* they are sealed until then */

    int32_t stage;  /* of an arena */
    Tick shifts_at; /* when its tiles change to match; 0 once they have */

    int32_t actor_count; /* ids in use are below this */
    int32_t bosses;      /* exits are sealed while there are any */
    int32_t change_count, arrival_count;
    MechanismState next_mechanisms;
    Schedule schedule;
    EventQueue events;
    Change changes[MAX_CHANGES];
    Actor arrivals[MAX_ARRIVALS];
    Actor actors[MAX_ACTORS];
    Grid grid;

    /* Who is on each tile: lists in order of id. */
    int16_t first_on_tile[GRID_MAX_TILES];
    int16_t next_on_tile[MAX_ACTORS];
} World;

/* Starts an empty room on a copy of `grid`. */
void world_reset(World *world, const Grid *grid, uint64_t seed);

/* Walks those present who are not of the party. */
#define FOR_EACH_CREATURE(id, world)                                           \
    for (ActorId id = world_next_present(world, PARTY_SIZE); (id) != NO_ACTOR; \
         (id) = world_next_present(world, (id) + 1))

ActorId world_next_present(const World *world, ActorId from);

/* Walks the players' heroes who are present. */
#define FOR_EACH_HERO(id, world)                               \
    for (ActorId id = world_next_present(world, FIRST_PLAYER); \
         (id) != NO_ACTOR && (id) < MAX_PLAYERS; (id) = world_next_present(world, (id) + 1))

/* Whether an actor is part of the room's state: one of the party is even after falling. */
static inline bool world_keeps_actor(const World *world, ActorId id)
{
    return world->actors[id].present || (actor_in_party(id) && world->actors[id].entered);
}

static inline bool world_exits_are_sealed(const World *world)
{
    return world->bosses > 0 || world->tick < world->exits_open_at;
}

int world_hero_count(const World *world);

/* The first hero who is present; with none left, the first who was. */
ActorId world_lead(const World *world);

/* Whether this is a room for two, and that one is among the first two of the party in it. */
bool world_is_of_pair(const World *world, ActorId id);

/* The earlier seat of two as near; the lead if there is none. */
ActorId world_nearest_hero(const World *world, Point to);

/* A new actor, not yet in any world. */
Actor actor_new(const Bestiary *bestiary, KindId kind, Point at);

/* Puts it in a seat of the party, or in the first free place after them (NO_ACTOR if there is
 * none). Both take effect at once. */
void world_seat(World *world, ActorId seat, Actor actor);
ActorId world_spawn(World *world, Actor actor);

/* Takes an actor out at once: for use between ticks. Its fields stay readable. */
void world_remove(World *world, ActorId id);

void world_move(World *world, ActorId id, Point to);
/* Moves one of the party there at a stroke, out of whatever they were doing. */
void world_place(World *world, ActorId id, Point at);
void world_wake_in(World *world, ActorId id, Tick ticks);

/* The first actor from id `from` whose wake tick this is, or NO_ACTOR. */
ActorId world_next_due(const World *world, ActorId from);

/* Walk the actors on a tile; both end with NO_ACTOR. */
ActorId world_first_at(const World *world, Point at);
ActorId world_next_at(const World *world, ActorId id);
ActorId world_find_at(const World *world, Point at, Layer layer);

/* Among the creatures; the nearest is NO_ACTOR if there is none. */
ActorId world_nearest_of_kind(const World *world, KindId kind, Point to);
int world_count_kind(const World *world, KindId kind);

void world_emit(World *world, Event event);

/* An event that happens where its actor is. */
void world_announce(World *world, EventType type, ActorId id);

/* Gives the event's actor the score and lives in it, and reports it. */
void world_award(World *world, Event event);

void world_queue_square(World *world, Point at, Square square);
void world_queue_removal(World *world, ActorId id);
/* Drags the crate `at` to `id`, or swaps them with the stone there. */
void world_queue_piece(World *world, ActorId id, Point at);
/* It first thinks `delay` ticks later. In a crowded tick or world it does not arrive at all. */
void world_queue_arrival(World *world, Actor actor, Tick delay);

/* Takes what one key or lever changes. Two blows to the levers in one tick count as one. */
void world_queue_mechanisms(World *world, MechanismState after);
void world_apply_changes(World *world);
