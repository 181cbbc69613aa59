/* Asks level/par.c the way out of a room in play, a slice each tick so that no frame is late. It is
 * a cache: an answer and its time never depend on what was asked before. */
#pragma once

#include "level/par.h"
#include "world/world.h"

typedef struct {
    int count;
    ActorId ids[PAR_MEMBERS];
} Members;

/* Starts as {0}. */
typedef struct {
    Par *par;
    uint64_t question;
} Planner;

void planner_free(Planner *planner);

/* The first two of the party who are present. */
Members planner_pair(const World *world);

/* Those whom `id` must plan for: in a room for two the pair, and elsewhere only themselves. Of two
 * ways as good, the one in which the first member moves first is found. */
Members planner_members(const World *world, ActorId id);

/* The same members, with `id` first. */
Members planner_led_by(Members members, ActorId id);

/* Where they stand. */
Party planner_party(const World *world, Members members);

/* When one of them last moved, or the room changed. */
Tick planner_last_change(const World *world, Members members);

/* Whether none of them is in the middle of a shot or a slide. */
bool planner_can_ask(const World *world, Members members);

/* What it knows after that many slices of thought. The way is then in `planner->par`. */
ParStatus planner_think(Planner *planner, const World *world, Members members, int slices);
